import { LabError, portion, type Work } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { areaBounds, type Cells } from '../cells/cells';
import type { Gait } from '../engines/engine';
import { nearOrigin } from '../identify/fate-finder';
import { greatest } from '../numbers';
import { type Direction, directionOf } from '../pattern/direction';
import { withoutMarks } from '../pattern/live-cells';
import { frameOf, type ParsedPattern } from '../pattern/pattern';
import type { Script } from '../script/script';
import { Run } from '../simulation/run';
import type { Camera } from './camera';
import { OLDEST } from './drawing/lifetimes';
import { movedBy, type Point } from './geometry';
import { type Lattice, latticeOf } from './lattice';
import { labelHeightIn, layOut } from './layout';
import type { AnimationOptions } from './options';
import { reaching, type Sample } from './samples';
import type { Schedule } from './schedule';

/** What is to be shown. Its coordinates may differ from the given pattern's by a shift. */
export interface Scene {
  /** At the generation `options.from`. */
  pattern: ParsedPattern;
  /** The generations just before it, the latest last, if ages are to be shown. */
  past: Cells[];
  /** The pattern without marks such as History's. What it does is told from this, as `classify` tells it. */
  live: ParsedPattern;
  lattice: Lattice;
  /** The grid is bounded both ways. */
  isBoard: boolean;
  /** The part of the picture that the options or a board dictate, if they do. */
  view: Bounds | undefined;
  /** Their size is that of the cells' part of the picture. */
  options: AnimationOptions;
  /** What the pattern itself asks for. */
  direction: Direction;
  /** The pattern that was given, moved as `pattern` was. */
  given: ParsedPattern;
  /** What was added to its coordinates. */
  shift: Point;
  /** Its LifeViewer script, less what the options overrule. */
  script?: Script;
  /** What the label takes of the size that was asked for. */
  labelHeight: number;
}

/** All that is decided before the first frame is drawn. */
export interface Plan {
  /** The first frame's generation. */
  start: ParsedPattern;
  schedule: Schedule;
  camera: Camera;
  /** Some of the generations, by which to choose shades for a picture that is zoomed out. */
  samples: Sample[];
  /**
   * The last frame leads into the first; or it completes a period, whose output may not have filled the picture yet; or it
   * shows the pattern's end; or it is just where the film stops.
   */
  ending: 'loops' | 'completes' | 'settles' | 'cut';
  /** How long a film that does not loop rests on its last frame, if not for the usual time. */
  restMs?: number;
  /** Frames a second, if not the usual number. */
  fps?: number;
  /** A frame may turn out to be the first again, which ends the film early. */
  mayRepeat: boolean;
  /** The kind of engine that the schedule counts on, if it does. */
  gait?: Gait;
}

export function* settingScene(given: ParsedPattern, wishes: AnimationOptions, script?: Script): Work<Scene> {
  const { size, label, from = 0 } = wishes;
  const labelHeight = size && label ? labelHeightIn(size) : 0;
  const options = { ...wishes, size: size && { ...size, height: size.height - labelHeight } };
  const { grid } = given.rule;
  const isBoard = Boolean(grid?.width && grid.height);
  const lattice = latticeOf(given.rule, options.hexagons);
  const asked = options.view ? areaBounds(options.view) : undefined;
  // Refuses a picture that is too large before any work is done.
  layOut(asked ?? frameOf(given), true, lattice, options);

  const run = new Run(given);
  const first = given.generation + BigInt(from);
  const earlier: Cells[] = [];
  for (let at = greatest(given.generation, first - BigInt(options.age ? OLDEST : 0)); at < first; at++) {
    earlier.push((yield* portion(reaching(run, at), earlier.length > 0 ? 1 : 0, 1)).cells);
  }
  const later = yield* reaching(run, first);
  const pattern = nearOrigin(later);
  const dx = pattern.cells.tree.x - later.cells.tree.x;
  const dy = pattern.cells.tree.y - later.cells.tree.y;
  const area = asked ? movedBy(asked, dx, dy) : isBoard ? frameOf(pattern) : undefined;
  const unmarked = withoutMarks(pattern);
  const live = unmarked.cells.bounds ? unmarked : pattern;
  const view = area && lattice.place(area);
  const past = earlier.map((cells) => cells.translate(dx, dy));
  const origin = { given: { ...given, cells: given.cells.translate(dx, dy) }, shift: { x: dx, y: dy }, script };
  return {
    pattern,
    past,
    live,
    lattice,
    isBoard,
    view,
    options,
    direction: directionOf(given),
    labelHeight,
    ...origin,
  };
}

export function requireCells(given: ParsedPattern, { pattern }: Scene): void {
  if (pattern.cells.bounds) return;
  if (!given.cells.bounds) throw new LabError('empty-pattern', 'the pattern has no live cells to show');
  throw new LabError('empty-pattern', `the pattern has died out by generation ${pattern.generation}`);
}
