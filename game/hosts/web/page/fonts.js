// The page paints text and the worker measures it, so both need the same fonts and settings.

/**
 * @param {FontFaceSet} fonts
 * @param {ArrayBuffer[]} files regular, then bold
 */
export async function addFonts(fonts, files) {
  const faces = files.map((file, i) => new FontFace("Game", file, { weight: i ? "700" : "400" }));
  for (const face of faces) fonts.add(await face.load());
}

/**
 * @param {CanvasTextDrawingStyles} context
 * @param {number} pixels
 * @param {boolean} bold
 */
export function useFont(context, pixels, bold) {
  context.font = `${bold ? 700 : 400} ${pixels}px Game, sans-serif`;
}
