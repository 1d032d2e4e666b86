// The obvious step, a cell at a time, for every rule and grid: what the engines are tested against.

import type { Grid } from '../grids/grid';
import { type Pattern, toParsed } from '../pattern/pattern';
import type { BitTransition, ParsedRule, RangedTransition } from '../rules/parsed-rule';

export type CellList = [x: number, y: number, state: number][];

export function listCells({ cells }: Pick<Pattern, 'cells'>): CellList {
  return [...cells].map(([x, y, state]) => [Number(x), Number(y), state]);
}

function wrap(value: number, length: number): number {
  return length === 0 ? value : ((value % length) + length) % length;
}

/** The cell seen at a place on the grid or one step outside it, both counted from the grid's corner. */
function seenAt({ topology, width: w, height: h, edges, shift }: Grid, x: number, y: number): number[] | undefined {
  const beside = w > 0 && (x < 0 || x >= w);
  const beyond = h > 0 && (y < 0 || y >= h);
  if (!beside && !beyond) return [x, y];
  if (topology === 'plane') return undefined;
  if (topology === 'torus') {
    if (edges === 'horizontal') return [wrap(x + (beyond ? Math.sign(y) * shift : 0), w), wrap(y, h)];
    return [wrap(x, w), wrap(y + (beside ? Math.sign(x) * shift : 0), h)];
  }
  if (topology === 'klein') {
    if (edges === 'horizontal') return [wrap(beyond ? w - 1 - x - shift : x, w), wrap(y, h)];
    return [wrap(x, w), wrap(beside ? h - 1 - y - shift : y, h)];
  }
  if (beside && beyond) return [x < 0 ? 0 : w - 1, y < 0 ? 0 : h - 1];
  if (topology === 'cross-surface') return beside ? [wrap(x, w), h - 1 - y] : [w - 1 - x, wrap(y, h)];
  return beside ? [y, x < 0 ? 0 : w - 1] : [y < 0 ? 0 : w - 1, x];
}

/** The state of the cell at some distance from the one being stepped. */
type Look = (dx: number, dy: number) => number;

/** Whether a cell in state 0 or 1 is alive next. */
function isAliveNext(transition: BitTransition | RangedTransition, look: Look, isOdd: boolean): boolean {
  if (transition.kind === 'bits') {
    let around = 0;
    for (let bit = 0; bit < 9; bit++) around |= Number(look((bit % 3) - 1, Math.floor(bit / 3) - 1) === 1) << bit;
    return transition.table[around] === 1;
  }
  const { reachX, reachY, weights, stateWeights, isTriangular, birth, survival } = transition;
  let count = 0;
  for (let dy = -reachY, place = 0; dy <= reachY; dy++) {
    for (let dx = -reachX; dx <= reachX; dx++)
      count += weights[place++] * stateWeights[look(dx, isTriangular && isOdd ? -dy : dy)];
  }
  return (look(0, 0) === 1 ? survival : birth).some(({ low, high }) => count >= low && count <= high);
}

function nextState({ transition, states }: ParsedRule, look: Look, isOdd: boolean): number {
  if (transition.kind === 'lookup') {
    return transition.next(new Uint8Array(9).map((_, place) => look((place % 3) - 1, Math.floor(place / 3) - 1)));
  }
  const state = look(0, 0);
  if (state < 2 && isAliveNext(transition, look, isOdd)) return 1;
  return state && (state + 1) % states;
}

/** The true state of empty space. Under a B0 rule, what is stored is how a cell differs from that. */
function backgroundAt(rule: ParsedRule, generation: number): number {
  const afterDead = nextState(rule, () => 0, false);
  return afterDead && (nextState(rule, () => 1, false) || generation % 2);
}

/** The next states of a few cells, for patterns on the plane that are too large to step whole. The rule is not a B0 one. */
export function plainNextStates(pattern: Pattern, places: [x: number, y: number][]): number[] {
  const { rule } = toParsed(pattern);
  const { range } = rule;
  const side = 2 * range + 1;
  return places.map(([x, y]) => {
    const around = pattern.cells.window({ x: x - range, y: y - range, width: side, height: side });
    return nextState(rule, (dx, dy) => around[(dy + range) * side + dx + range], (x + y) % 2 !== 0);
  });
}

/** A pattern's cells some generations later, in reading order. */
export function plainAdvance(pattern: Pattern, generations: number): CellList {
  const { rule } = toParsed(pattern);
  const { grid } = rule;
  const start = listCells(pattern);
  const span = (side: number | undefined, axis: number): number[] => {
    if (side) return [-Math.floor(side / 2), side];
    const places = start.length > 0 ? start.map((cell) => cell[axis]) : [0];
    const first = Math.min(...places) - generations * rule.range;
    return [first, Math.max(...places) + generations * rule.range + 1 - first];
  };
  const [left, width] = span(grid?.width, 0);
  const [top, height] = span(grid?.height, 1);
  let cells = new Uint8Array(width * height);
  for (const [x, y, state] of start) cells[(y - top) * width + x - left] = state;

  const isInside = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const storedAt = (x: number, y: number): number => {
    if (isInside(x, y)) return cells[y * width + x];
    const [column, row] = (grid && seenAt(grid, x, y)) || [-1, -1];
    return isInside(column, row) ? cells[row * width + column] : 0;
  };
  for (let step = 0; step < generations; step++) {
    const generation = Number(pattern.generation % 2n) + step;
    const background = backgroundAt(rule, generation);
    const nextBackground = backgroundAt(rule, generation + 1);
    cells = cells.map((_, index) => {
      const x = index % width;
      const y = Math.floor(index / width);
      const isOdd = (x + y + (grid ? 0 : left + top)) % 2 !== 0;
      return nextState(rule, (dx, dy) => storedAt(x + dx, y + dy) ^ background, isOdd) ^ nextBackground;
    });
  }
  const list: CellList = [];
  for (const [index, state] of cells.entries()) {
    if (state) list.push([left + (index % width), top + Math.floor(index / width), state]);
  }
  return list;
}
