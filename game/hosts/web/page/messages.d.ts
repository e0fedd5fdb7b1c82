// What the page and the Python say to each other. Places and sizes are in the canvas's pixels.

export type Area = [left: number, top: number, right: number, bottom: number];
export type Colour = [number, number, number];
export type Pair = [number, number];
export type Marker = [
  shape: [reaches: number[], first: number],
  radius: number,
  fill: Colour | null,
  edge: Colour | null,
  outer: number,
];

/** The marks of game/ui/kit/marks.py. Bytes are in base64. */
export type Mark =
  | ["Box", Area, sides: Area, Colour, corner: number, edge: number]
  | ["Tint", Area, Colour, adds: boolean]
  | ["Path", Area, points: string, Colour, width: number, dash: number, gap: number]
  | ["Polygon", Area, points: string, Colour]
  | ["Markers", Area, places: string, Marker]
  | ["Glow", Area, at: Pair, radius: number, Colour]
  | ["Text", Area, at: Pair, text: string, pixels: number, bold: boolean, Colour, upright: boolean]
  | ["Image", Area, sides: Area, bitmap: [number, number, string], opacity: number];

/** The name of a class in game/ui/kit/events.py, and its fields. Or else "Copied". */
export type GameEvent = [string, ...unknown[]];

export interface Run {
  kind: "run";
  source: string;
  link: string;
  command: string;
  memory: string | null;
  afresh: boolean;
}

export interface Ran {
  started?: boolean;
  error?: string;
  line?: number | null;
}

export interface Frame {
  kind: "frame";
  dt: number;
  size: Pair;
  events: GameEvent[];
  finger: number;
  calm: boolean;
  repaint: boolean;
}

export interface Field {
  name: string;
  label: string;
  text: string;
  rect: [number, number, number, number];
  focused: boolean;
  fresh: boolean;
  steers: boolean;
  /** Whether Ctrl+Z is the input's own. */
  undoes: boolean;
}

export interface RealButton {
  kind: "choose" | "copy" | "fullscreen";
  rect: [number, number, number, number];
  focused: boolean;
}

export interface State {
  fields: Field[];
  buttons: RealButton[];
  ends: [first: boolean, last: boolean];
  theme: string;
  /** How many times Back would do something. */
  depth: number;
  unsaved: boolean;
  /** Of the link to what is on screen. */
  fragment: string;
}

export interface Download {
  kind: "download";
  name: string;
  files: Record<string, string | [Pair, Mark[]]>;
}

export type Wish = Download | { kind: "edit" | RealButton["kind"] };

export interface Drawn {
  moving: boolean;
  requests: Wish[];
  size?: Pair;
  patches?: [Area, Mark[]][];
  state?: State;
  say?: string;
  memory?: string;
}
