import { LabError } from '@lab/core';
import type { Mask } from '../puzzle';

/** A built-in outline for a grid. */
export type ShapeName = 'rectangle' | 'circle' | 'diamond' | 'triangle' | 'heart' | 'star' | 'cross' | 'ring';

export interface Size {
  width: number;
  height: number;
}

/** Whether a point is inside. Both x and y run from -1 to 1, and y runs down. */
type Outline = (x: number, y: number) => boolean;

/** The right half of a five-pointed star, with arms wide enough for words. */
const STAR: [x: number, y: number][] = [
  [0, -1.12],
  [0.36, -0.42],
  [1.12, -0.3],
  [0.58, 0.28],
  [0.7, 1.08],
  [0, 0.68],
];

/** A point is inside if a line from it to the right crosses the outline an odd number of times. */
function isInStar(x: number, y: number): boolean {
  const edgesToTheRight = STAR.slice(1).filter(([x2, y2], index) => {
    const [x1, y1] = STAR[index];
    const spansY = Math.min(y1, y2) <= y && y < Math.max(y1, y2);
    return spansY && Math.abs(x) < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  });
  return edgesToTheRight.length % 2 === 1;
}

function isInHeart(x: number, y: number): boolean {
  const across = Math.abs(x) - 0.48;
  const down = y + 0.45;
  const isInLobe = across * across + down * down <= 0.3;
  const isInPoint = y > -0.2 && Math.abs(x) <= 0.82 * (1.04 - y);
  return isInLobe || isInPoint;
}

const OUTLINES: Readonly<Record<ShapeName, Outline>> = {
  rectangle: (): boolean => true,
  circle: (x: number, y: number): boolean => x * x + y * y <= 1,
  diamond: (x: number, y: number): boolean => Math.abs(x) + Math.abs(y) <= 1.001,
  triangle: (x: number, y: number): boolean => 2 * Math.abs(x) <= y + 1.1,
  heart: isInHeart,
  star: isInStar,
  cross: (x: number, y: number): boolean => Math.min(Math.abs(x), Math.abs(y)) <= 0.4,
  ring: (x: number, y: number): boolean => x * x + y * y <= 1 && x * x + y * y >= 0.16,
};

/** The names of the built-in outlines. */
export const SHAPES: readonly ShapeName[] = Object.keys(OUTLINES) as ShapeName[];

function outlineOf(mask: Mask): Outline {
  if (!mask.some((flags) => flags.includes(true)))
    throw new LabError('empty-mask', 'the mask has no cells', { option: 'shape' });
  const { width, height } = sizeOf(mask);
  return (x: number, y: number): boolean =>
    Boolean(mask[Math.floor(((y + 1) / 2) * height)][Math.floor(((x + 1) / 2) * width)]);
}

export function sizeOf(mask: Mask): Size {
  return { width: mask.reduce((most, flags) => Math.max(most, flags.length), 0), height: mask.length };
}

/** A built-in shape or a mask, stretched to a size. */
export function drawShape(shape: ShapeName | Mask, { width, height }: Size): Mask {
  const isInside = typeof shape === 'string' ? OUTLINES[shape] : outlineOf(shape);
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      isInside((2 * column + 1 - width) / width, (2 * row + 1 - height) / height),
    ),
  );
}
