// What the kernel knows of its rule, beyond the taps and the bands. src/engines/ranged works it out.

export let reachX: i32 = 0;
export let reachY: i32 = 0;
/** How many columns and rows outside the box around the live cells a cell can be born. */
export let birthReachX: i32 = 0;
export let birthReachY: i32 = 0;
/** No cell is born with fewer live cells in sight than this. */
export let fewestParents: i32 = 0;

export let laneBytes: i32 = 2;
export let hasStateWeights = false;
/** The directions to sum along, as a step across and a step down for each. */
export let directions: usize = 0;
export let directionCount: i32 = 0;
/** Whether those are along the rows and down the columns, for which there is a quicker way. */
export let sumsBoxes = false;

export function setReach(x: i32, y: i32, birthX: i32, birthY: i32, parents: i32): void {
  reachX = x;
  reachY = y;
  birthReachX = birthX;
  birthReachY = birthY;
  fewestParents = parents;
}

export function setSums(bytes: i32, isWeighted: bool, list: usize, count: i32, areBoxes: bool): void {
  laneBytes = bytes;
  hasStateWeights = isWeighted;
  directions = list;
  directionCount = count;
  sumsBoxes = areBoxes;
}
