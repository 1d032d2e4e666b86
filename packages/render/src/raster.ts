/** A rectangle of pixels; `right` and `bottom` lie just outside it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The pixels of a frame, as indexes into its colours. What repeats is stored once, so that later steps can skip it. */
export interface Raster {
  /** In pixels. */
  width: number;
  /** How many pixels across each byte of a line stands for. It divides the width. */
  unit: number;
  /** The distinct lines, one after another. */
  lines: Uint8Array;
  /** For each row of pixels, where its line starts. */
  starts: Int32Array;
}

/** A picture of the same size, all in the first colour. */
export function blankLike({ width, unit, starts }: Raster): Raster {
  return { width, unit, lines: new Uint8Array(width / unit), starts: new Int32Array(starts.length) };
}

/** The same picture with a byte for each pixel across. */
export function inPixels(raster: Raster): Raster {
  const { width, unit, lines, starts } = raster;
  if (unit === 1) return raster;
  const pixels = new Uint8Array(lines.length * unit);
  for (let from = 0, to = 0; from < lines.length; from++) {
    for (const end = to + unit; to < end; to++) pixels[to] = lines[from];
  }
  return { width, unit: 1, lines: pixels, starts: starts.map((start) => start * unit) };
}
