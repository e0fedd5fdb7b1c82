/**
 * Unpacks as it is read, so that WebAssembly can be compiled meanwhile.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {string} [type]
 */
export function fromGzip(packed, type = "application/octet-stream") {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
