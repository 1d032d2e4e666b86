/** Rows of equal length in the classic box: a frame of `+`, `-` and `|`. */
export function inBox(rows: string[]): string {
  const edge = `+${'-'.repeat(rows[0].length)}+`;
  return [edge, ...rows.map((row) => `|${row}|`), edge].join('\n');
}
