// The neighbourhoods of Larger than Life and HROT, by what follows the N in a rule.
import { RuleMistake } from '../../family';
import type { RangedTransition } from '../../parsed-rule';

export interface Shape extends Pick<RangedTransition, 'reachX' | 'reachY' | 'weights' | 'isTriangular'> {
  /** The canonical spelling. */
  name: string;
  /** Given only by a weighted neighbourhood. */
  stateWeights?: Uint8Array;
}

const MAX_RANGE = 500;
const MAX_TRIANGULAR_RANGE = 250;
const MAX_GAUSSIAN_RANGE = 50;
const { abs } = Math;

type Test = (x: number, y: number, range: number) => boolean;

/** Which places of the square around a cell are its neighbours. */
const TESTS: Record<string, Test> = {
  M: (): boolean => true,
  N: (x: number, y: number, range: number): boolean => abs(x) + abs(y) <= range,
  C: (x: number, y: number, range: number): boolean => x * x + y * y <= range * range + range,
  2: (x: number, y: number, range: number): boolean => x * x + y * y <= range * range,
  B: (x: number, y: number): boolean => (x + y) % 2 !== 0,
  D: (x: number, y: number): boolean => (x + y) % 2 === 0,
  '+': (x: number, y: number): boolean => x === 0 || y === 0,
  X: (x: number, y: number): boolean => abs(x) === abs(y),
  '*': (x: number, y: number): boolean => x === 0 || y === 0 || abs(x) === abs(y),
  '#': (x: number, y: number): boolean => abs(x) === 1 || abs(y) === 1,
  H: (x: number, y: number, range: number): boolean => abs(x - y) <= range,
  A: (x: number, y: number): boolean => x === 0 || y === 0 || x === y,
  3: (x: number, y: number): boolean => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
};

function tabulate(reachX: number, reachY: number, weightAt: (x: number, y: number) => number): Int32Array {
  const weights = new Int32Array((2 * reachX + 1) * (2 * reachY + 1));
  let index = 0;
  for (let y = -reachY; y <= reachY; y++) {
    for (let x = -reachX; x <= reachX; x++) weights[index++] = weightAt(x, y);
  }
  return weights;
}

function square(name: string, range: number, weights: Int32Array, isTriangular: boolean = false): Shape {
  return { name, reachX: range, reachY: range, weights, isTriangular };
}

function checkRange(range: number, most: number, of: string): void {
  if (range < 1 || range > most) throw new RuleMistake(`the range of ${of} is 1 to ${most}`);
}

function triangular(range: number): Shape {
  checkRange(range, MAX_TRIANGULAR_RANGE, 'a triangular neighbourhood');
  const weights = tabulate(2 * range, range, (x, y) => Number(abs(x) <= 2 * range - abs(y) + (y < 0 ? 1 : 0)));
  return { name: 'L', reachX: 2 * range, reachY: range, weights, isTriangular: true };
}

/** `@` and a hexadecimal digit for every four places of the square but its centre. */
function custom(spelling: string, range: number): Shape {
  const [, digits = '', grid] = /^@([\dA-F]+)([HL]?)$/.exec(spelling) ?? [];
  if (digits.length !== range * (range + 1)) {
    throw new RuleMistake(`at range ${range}, N@ is followed by ${range * (range + 1)} hexadecimal digits`);
  }
  const bits = [...digits].flatMap((digit) => [8, 4, 2, 1].map((bit) => (Number.parseInt(digit, 16) & bit ? 1 : 0)));
  const weights = Int32Array.from(bits.toSpliced(bits.length / 2, 0, 0));
  return square(`@${digits}${grid}`, range, weights, grid === 'L');
}

/** `W`, a weight of one or two digits for each place of the square, and perhaps a digit for each state. */
function weighted(spelling: string, range: number, states: number): Shape {
  const [, digits = '', gridBefore, byState, gridAfter] =
    /^W([\dA-F]+)([HL]?)(?:,([\dA-F]+))?([HL]?)$/.exec(spelling) ?? [];
  const places = (2 * range + 1) ** 2;
  const width = digits.length / places;
  if (width !== 1 && width !== 2) {
    throw new RuleMistake(`at range ${range}, NW is followed by ${places} or ${2 * places} hexadecimal digits`);
  }
  if (byState && byState.length !== states) throw new RuleMistake(`give a weight for each of its ${states} states`);
  const sign = width === 1 ? 0x8 : 0x80;
  const weights = new Int32Array(places).map((_, place) => {
    const value = Number.parseInt(digits.slice(place * width, (place + 1) * width), 16);
    return value & sign ? sign - value : value;
  });
  const grid = gridBefore || gridAfter;
  const name = `W${digits}${byState ? `,${byState}` : ''}${grid}`;
  const stateWeights = byState ? Uint8Array.from(byState, (digit) => Number.parseInt(digit, 16)) : undefined;
  return { ...square(name, range, weights, grid === 'L'), stateWeights };
}

function unweighted(spelling: string, range: number): Shape {
  if (spelling === 'L') return triangular(range);
  if (spelling.startsWith('@')) return custom(spelling, range);
  if (!Object.hasOwn(TESTS, spelling)) {
    throw new RuleMistake(`N is followed by one of ${Object.keys(TESTS).join(' ')} L G, or by @ or W and digits`);
  }
  const test = TESTS[spelling];
  return square(
    spelling,
    range,
    tabulate(range, range, (x, y) => Number(test(x, y, range))),
  );
}

/** `spelling` is in capitals. `middle` is 1 if a cell counts itself, and else 0. */
export function readShape(spelling: string, range: number, middle: number, states: number): Shape {
  checkRange(range, MAX_RANGE, 'a neighbourhood');
  if (spelling.startsWith('W')) return weighted(spelling, range, states);
  if (spelling === 'G') {
    checkRange(range, MAX_GAUSSIAN_RANGE, 'a Gaussian neighbourhood');
    const weights = tabulate(range, range, (x, y) => (range + 1 - abs(x)) * (range + 1 - abs(y)));
    weights[weights.length >> 1] += middle;
    return square('G', range, weights);
  }
  const shape = unweighted(spelling, range);
  shape.weights[shape.weights.length >> 1] = middle;
  return shape;
}
