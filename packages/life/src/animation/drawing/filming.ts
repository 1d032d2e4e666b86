import { groupDigits } from '@lab/core';
import { densestSpot } from '../../cells/bulk';
import type { Cells } from '../../cells/cells';
import { sameCells } from '../../cells/compare';
import { hashCells } from '../../cells/hash';
import { greatest } from '../../numbers';
import type { ParsedPattern } from '../../pattern/pattern';
import { Run } from '../../simulation/run';
import { areEqual, middleOf, type Point } from '../geometry';
import type { Size } from '../layout';
import type { Plan, Scene } from '../scene';
import { Ages } from './ages';
import { Drawing } from './drawing';
import { Lettering } from './lettering';
import { OLDEST, TRAIL_SHADES } from './lifetimes';
import { type AnimationFrame, aim, partWayBack } from './shot';
import { addTrail, type Drawn } from './trail';

const PAUSE_AT_END_MS = 1500;
/** How many frames the camera takes to draw back from one stage to the next. */
const FRAMES_TO_DRAW_BACK = 6;

/** How @lab/render is to paint the frames. */
export interface PictureStyle {
  palette: string[];
  cellSize: number;
  gridColor?: string;
  hexagons?: boolean;
  /** In pixels, the label apart. */
  size: Size;
  captionHeight?: number;
  plays?: number;
  /** The pattern's name, which an SVG keeps. */
  title?: string;
}

function shortNumber(value: bigint): string {
  const digits = String(value);
  return digits.length > 12 ? `${digits[0]}.${digits.slice(1, 5)}E${digits.length - 1}` : groupDigits(value);
}

function captionOf({ generation, cells }: ParsedPattern): string {
  return `Gen ${shortNumber(generation)}  Pop ${shortNumber(cells.population)}`;
}

/** Runs through the generations just before a frame's, for their ages. Those know the run's own if it `hadFrame`. */
function* passing(run: Run, generation: bigint, hadFrame: boolean, ages: Ages): Generator<undefined> {
  for (let at = greatest(run.generation + BigInt(hadFrame), generation - BigInt(OLDEST)); at < generation; at++) {
    for (const _ of run.advancing(at - run.generation)) yield undefined;
    ages.pass(run.pattern.cells);
  }
}

/** Draws the frames of a plan. */
export class Film {
  readonly style: PictureStyle;
  /** Whether the frames ended early, since the first came round again. */
  hasComeRound: boolean = false;
  readonly #scene: Scene;
  readonly #plan: Plan;
  readonly #drawing: Drawing;
  readonly #lettering: Lettering | undefined;

  constructor(scene: Scene, plan: Plan) {
    this.#scene = scene;
    this.#plan = plan;
    this.#drawing = new Drawing(scene, plan);
    this.#lettering = Lettering.of(scene, this.#drawing.colors);
    const { gridColor } = this.#drawing.colors;
    const { palette } = this.#lettering ?? this.#drawing.colors;
    const { stages } = plan.camera;
    const { cellSize, size, hasGrid } = (stages.find(({ layout }) => layout.hasGrid) ?? stages[0]).layout;
    const { name } = scene.pattern;
    this.style = {
      palette,
      cellSize,
      gridColor: hasGrid ? gridColor : undefined,
      size,
      ...(scene.labelHeight ? { captionHeight: scene.labelHeight } : {}),
      ...(scene.lattice.isHexagonal ? { hexagons: true } : {}),
      ...(scene.options.plays ? { plays: scene.options.plays } : {}),
      ...(name ? { title: name } : {}),
    };
  }

  /** Yields undefined now and then while a frame is slow to come. */
  *frames(): Generator<AnimationFrame | undefined> {
    const { start, schedule, ending, gait, restMs = PAUSE_AT_END_MS } = this.#plan;
    const { trail, age, label, frames } = this.#scene.options;
    const run = new Run(start, gait);
    const ages = age ? this.#agesAtStart() : undefined;
    const first = this.#firstFrame();
    const last = first + schedule.frames - 1;
    const pauses = (ending === 'settles' || ending === 'cut') && frames === undefined && last > 0;
    const detour = { x: 0n, y: 0n };
    let opening: Uint8Array | undefined;
    let before: Drawn | undefined;
    const opener = ages ? first : Math.max(0, first - TRAIL_SHADES);
    for (let index = opener; index <= last; index++) {
      const generation = schedule.generationOf(index);
      if (ages) yield* passing(run, start.generation + generation, index > opener, ages);
      for (const _ of run.advancing(start.generation + generation - run.generation)) yield undefined;
      const { pattern } = run;
      let drawn = this.#shoot(pattern.cells, index, generation, detour);
      if (index === first) opening = drawn.cells.slice();
      // Comparing the squares first spares most frames the dearer comparison of all cells.
      else if (this.#plan.mayRepeat && opening && areEqual(drawn.cells, opening) && this.#isStartAgain(pattern)) {
        this.hasComeRound = true;
        return;
      }
      if (ages) drawn = { ...drawn, cells: ages.color(pattern.cells, drawn) };
      else if (before && trail) addTrail(drawn, before, this.#drawing.colors.firstTrail);
      before = drawn;
      if (index < first) continue;
      const frame = this.#lettered(drawn, index) ?? this.#frameOf(drawn, index);
      frame.caption = label ? captionOf(pattern) : undefined;
      const own = schedule.millisecondsOf?.(index - first);
      frame.milliseconds = pauses && index === last ? Math.max(restMs, own ?? 0) : own;
      if (index === first) frame.milliseconds = this.#holdMs() ?? own;
      yield frame;
    }
  }

  /** In a loop, the first frame's trail and ages come from the last frames, so the film starts whole loops later. */
  #firstFrame(): number {
    const { schedule, ending } = this.#plan;
    const { trail, age } = this.#scene.options;
    // A script's takes are for the first time round only.
    if (ending !== 'loops' || this.#plan.camera.stages[0].take) return 0;
    const loops = age
      ? OLDEST / Number(schedule.generationOf(schedule.frames))
      : trail
        ? TRAIL_SHADES / schedule.frames
        : 0;
    return Math.ceil(loops) * schedule.frames;
  }

  #agesAtStart(): Ages {
    const { pattern, past, options } = this.#scene;
    const ages = new Ages(this.#drawing, Boolean(options.trail));
    if (this.#plan.start.generation === pattern.generation) for (const cells of past) ages.pass(cells);
    return ages;
  }

  #holdMs(): number | undefined {
    const { options, direction } = this.#scene;
    const { start, ending } = this.#plan;
    const dissolves = start.generation === 0n && (ending === 'settles' || ending === 'cut');
    const seconds = options.hold ?? (dissolves ? direction.hold : undefined);
    return seconds ? 1000 * seconds : undefined;
  }

  #isStartAgain({ cells, generation }: ParsedPattern): boolean {
    const { start } = this.#plan;
    const hasSameBackground = (generation - start.generation) % BigInt(start.rule.backgroundPeriod) === 0n;
    return hasSameBackground && hashCells(cells) === hashCells(start.cells) && sameCells(cells, start.cells);
  }

  #stageOf(frame: number): number {
    return this.#plan.camera.stages.findLastIndex(({ firstFrame }) => firstFrame <= frame);
  }

  /** A camera that is told to follow and finds its view empty jumps to the cells, and adds the jump to `detour`. */
  #shoot(cells: Cells, frame: number, generation: bigint, detour: Point): Drawn {
    const { lattice, options } = this.#scene;
    const { stages, path } = this.#plan.camera;
    const { layout, take: scripted } = stages[this.#stageOf(frame)];
    const take = (): Drawn => {
      const shift = scripted?.shift ?? path?.(generation);
      const moved = shift && { ...shift, x: shift.x + detour.x * shift.per, y: shift.y + detour.y * shift.per };
      const shot = aim(layout, lattice, moved);
      return { shot, cells: this.#drawing.draw(cells, shot) };
    };
    const drawn = take();
    if (!options.follow || !path || !cells.bounds || this.#showsCells(drawn)) return drawn;
    const spot = lattice.place({ ...densestSpot(cells), width: 1n, height: 1n });
    const middle = middleOf(drawn.shot.view);
    detour.x += spot.x - middle.x;
    detour.y += spot.y - middle.y;
    return take();
  }

  /** The squares on the rim do not count, since they may be cut off. */
  #showsCells({ shot: { width, height }, cells }: Drawn): boolean {
    const { firstTrail } = this.#drawing.colors;
    const rim = Math.min(width, height) > 2 ? 1 : 0;
    for (let row = rim; row < height - rim; row++) {
      const squares = cells.subarray(row * width + rim, (row + 1) * width - rim);
      if (squares.some((index) => index > 0 && index < firstTrail)) return true;
    }
    return false;
  }

  /** The frame with a script's texts on it, if any are in view. */
  #lettered(drawn: Drawn, index: number): AnimationFrame | undefined {
    const { camera, schedule } = this.#plan;
    const { pattern, given } = this.#scene;
    const generation = pattern.generation - given.generation + schedule.generationOf(index);
    const { take } = camera.stages[this.#stageOf(index)];
    return this.#lettering?.draw(drawn, take?.moment ?? { generation, held: 0 });
  }

  #frameOf({ shot, cells }: Drawn, index: number): AnimationFrame {
    const { stages } = this.#plan.camera;
    const { width, height, offsetX, offsetY, layout } = shot;
    const stage = this.#stageOf(index);
    const { take } = stages[stage];
    if (stage === 0 && !take) return { width, height, cells, offsetX, offsetY };
    const share = (index - stages[stage].firstFrame + 1) / FRAMES_TO_DRAW_BACK;
    // The frames in between are drawn pixel by pixel, which suits neither hexagons nor grid lines.
    if (share < 1 && !take && !layout.hasGrid && !this.#scene.lattice.isHexagonal)
      return partWayBack(cells, shot, stages[stage - 1].layout, share);
    return { width, height, cells, offsetX, offsetY, cellSize: layout.cellSize, gridlines: layout.hasGrid };
  }
}
