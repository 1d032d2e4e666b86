import { LabError } from '@lab/core';
import { union, widen } from '../cells/bounds';
import { generations } from '../generations';
import { frameOf, type Pattern } from '../pattern';
import { parseRule } from '../rules/rule';

export interface AnimationOptions {
  frames?: number;
  cell?: number;
}

export interface Animation {
  style: { palette: string[]; cellSize: number; gridColor?: string };
  frames(): Iterable<{ width: number; height: number; cells: Uint8Array }>;
}

/** Frames for @lab/render, in a view that holds them all. */
export function animate(pattern: Pattern, { frames = 120, cell }: AnimationOptions = {}): Animation {
  if (!pattern.cells.bounds) throw new LabError('empty-pattern', 'the pattern has no live cells to show');
  let view = frameOf(pattern);
  for (const next of generations(pattern, frames)) if (next.cells.bounds) view = union(view, frameOf(next));
  if (!parseRule(pattern.rule).grid) view = widen(view, 2n);
  const [width, height] = [Number(view.width), Number(view.height)];
  const cellSize = cell ?? Math.max(1, Math.floor(480 / Math.max(width, height)));
  return {
    style: { palette: ['#fff', '#000'], cellSize, gridColor: cellSize >= 6 ? '#ddd' : undefined },
    *frames(): ReturnType<Animation['frames']> {
      for (const { cells } of generations(pattern, frames)) yield { width, height, cells: cells.window(view) };
    },
  };
}
