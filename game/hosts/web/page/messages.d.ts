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
  | ["Text", Area, at: Pair, text: string, pixels: number, bold: boolean, Colour]
  | [
      "Image",
      Area,
      sides: Area,
      bitmap: [number, number, string],
      opacity: number,
      outline: string,
    ];

/** The name of a class in game/ui/kit/events.py, and its fields. Or else "Copied". */
export type GameEvent = [string, ...unknown[]];

export interface Run {
  kind: "run";
  source: string;
  link: string;
  command: string;
  memory: string | null;
  afresh: boolean;
  /** The browser's, best first. */
  languages: readonly string[];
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
  density: number;
  zoom: number;
  calm: boolean;
  repaint: boolean;
  /** The page's, up to the #. A file has none. */
  address: string;
}

export type Box = [x: number, y: number, width: number, height: number];

/** One of the real elements that lie over the canvas: see game/hosts/web/elements.py. */
export interface Described {
  role: string;
  text: string;
  box: Box;
  inside?: Described[];
  /** How much of it, from its top, is not hidden behind the foot of the page. */
  seen?: number;
  /** The rest are for controls. */
  name?: string;
  enabled?: boolean;
  tabs?: boolean;
  chosen?: boolean;
  value?: string | number;
  step?: number;
  pixels?: number;
  wish?: Gesture;
}

/** What a browser allows only during the press itself. */
export type Gesture = "choose" | "copy" | "fullscreen";

export interface State {
  elements: Described[];
  focus: string | null;
  /** Whether nothing has been typed since the focus moved. */
  fresh: boolean;
  /** Where the keys go to a sheet's cells: see InCells in game/ui/kit/scene.py. */
  cells: { mode: "ready" | "typing" | "editing"; caret: number; selected: string } | null;
  /** Whether Ctrl+Z is an input's own. */
  undoes: boolean;
  theme: string;
  /** A code, such as "de". */
  language: string;
  /** How many times Back would do something. */
  depth: number;
  unsaved: boolean;
  /** The one that Share is showing. */
  link: string;
}

export interface Download {
  kind: "download";
  name: string;
  files: Record<string, string | [Pair, Mark[]]>;
}

export type Wish = Download | { kind: "clipboard"; text: string } | { kind: "edit" | Gesture };

export interface Drawn {
  moving: boolean;
  requests: Wish[];
  size?: Pair;
  patches?: [Area, Mark[]][];
  state?: State;
  say?: string;
  memory?: string;
}
