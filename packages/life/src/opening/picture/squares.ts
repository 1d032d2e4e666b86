// Finds the squares of pixel art that was enlarged, perhaps with grid lines as in Lab's own pictures.
import { gcd } from '../../numbers';
import { type Ink, tonesOf } from './ink';

/** Smaller squares could be chance, so they have to fill the picture exactly. */
const LEAST_CUT_SQUARE = 4;
const LEAST_LINED_SQUARE = 3;

/** The columns that differ from the one to their left, and the rows that differ from the one above. */
function edgesOf({ width, height, amounts }: Ink): number[] {
  const isEdge = new Uint8Array(Math.max(width, height));
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (x > 0 && amounts[pixel] !== amounts[pixel - 1]) isEdge[x] = 1;
      if (y > 0 && amounts[pixel] !== amounts[pixel - width]) isEdge[y] = 1;
    }
  }
  return [...isEdge.keys()].filter((place) => isEdge[place]);
}

/** The side of squares that have a line of one pixel above and to the left, in a tone of its own. */
function linedSide(ink: Ink, edges: number[]): number | undefined {
  const side = edges[1];
  const isLined =
    side >= LEAST_LINED_SQUARE &&
    edges.length >= 4 &&
    edges.every((edge, index) => edge === side * Math.ceil(index / 2) + 1 - (index % 2));
  return isLined && tonesOf(ink).size > 2 ? side : undefined;
}

function plainSide({ width, height }: Ink, edges: number[]): number {
  const side = edges.reduce(gcd, 0);
  if (side === 0) return 1;
  return side >= LEAST_CUT_SQUARE ? side : gcd(side, gcd(width, height));
}

/** The picture with one pixel for each square. A picture that has no larger squares than its pixels stays as it is. */
export function reducedToSquares(ink: Ink): Ink {
  const edges = edgesOf(ink);
  const lined = linedSide(ink, edges);
  const side = lined ?? plainSide(ink, edges);
  if (side === 1) return ink;
  const line = lined ? 1 : 0;
  const [width, height] = [ink.width, ink.height].map((pixels) => Math.ceil((pixels - line) / side));
  const amounts = new Uint8Array(width * height).map(
    (_, square) => ink.amounts[(Math.floor(square / width) * side + line) * ink.width + (square % width) * side + line],
  );
  return { width, height, amounts };
}
