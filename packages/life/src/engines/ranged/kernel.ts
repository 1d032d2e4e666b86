/** The exports of assembly/ranged. Places in the memory, strides and distances are in bytes. */
export interface RangedKernel {
  transfer: WebAssembly.Global;
  boxes: WebAssembly.Global;
  stateWeights: WebAssembly.Global;
  reset(tileSide: number, laneBytes: number, hasStateWeights: boolean): void;
  firstFreeByte(): number;
  reserve(end: number): number;
  setTaps(taps: number, upsideDownTaps: number, count: number): void;
  setWindow(firstColumn: number, stride: number, rows: number): void;
  setBands(states: number, bands: number, count: number): void;
  clear(start: number, bytes: number): void;
  gather(from: number, to: number, stride: number, width: number, height: number): void;
  sum(start: number, end: number, distance: number): void;
  sumBoxes(start: number, end: number, stride: number, first: number, last: number): void;
  step(now: number, next: number, width: number, height: number, firstRow: number, parity: number): void;
  copy(from: number, to: number, width: number, height: number): void;
  countCells(tile: number): number;
  takeBlock(corner: number, planes: number): number;
}
