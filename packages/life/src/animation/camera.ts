// What the camera sees in each frame.
import { type Bounds, encloses, union } from '../cells/bounds';
import type { Moment } from '../script/time';
import { movedBy, withMargin } from './geometry';
import type { Lattice, Shift } from './lattice';
import { type Layout, layOut, layOutAt, type Zoom } from './layout';
import type { AnimationOptions } from './options';
import type { Sample } from './samples';
import { frameAt, type Schedule } from './schedule';

/** The cell sizes at which a camera that draws back may rest. Beyond 1, it goes on in the scales of `SCALE_GROWTH`. */
const CELL_SIZES: number[] = [9, 5, 3, 2, 1];
const HEXAGON_SIZES: number[] = [12, 8, 4, 2, 1];
const SCALE_GROWTH = 1.7;
/** A closer view is worth a change only if it lasts this many frames, and shows cells this many times as large. */
const SHORTEST_STAGE = 16;
const LEAST_MAGNIFICATION = 1.45;
/** Cells of this many pixels are large enough from the start. */
const AMPLE_CELL = 5;

/** A view that the camera keeps from a frame on, until the next stage. */
export interface Stage {
  firstFrame: number;
  layout: Layout;
  /** A script's camera has a stage for each frame, which says where it has moved to, and when in the script that is. */
  take?: { shift: Shift; moment: Moment };
}

/** How far the camera has moved by a generation, which counts from the first frame's. */
export type Path = (generation: bigint) => Shift;

export interface Camera {
  /** The closest first, unless they are a script's. All have one size. */
  stages: Stage[];
  path?: Path;
}

/** A sample, and the part of the picture that is to be seen in it. */
export interface Sighting extends Sample {
  box: Bounds;
}

export function fixedCamera(layout: Layout, path?: Path): Camera {
  return { stages: [{ firstFrame: 0, layout }], path };
}

/** By `shift` in every `period`. */
export function steadyPath({ x, y, per }: Shift, period: number | bigint): Path {
  return (generation: bigint): Shift => ({ x: x * generation, y: y * generation, per: per * BigInt(period) });
}

/** Around all the sightings, as a camera on this path would see them. */
export function around(sightings: Sighting[], path?: Path): Bounds {
  const seen = sightings.map(({ generation, box }) => {
    const shift = path?.(generation);
    return shift ? movedBy(box, -shift.x / shift.per, -shift.y / shift.per) : box;
  });
  return seen.reduce(union);
}

function pixelsPerCell({ cellSize, scale }: Zoom): number {
  return cellSize / scale;
}

/** The zooms that are closer than `widest`, the closest last. */
function closerZooms(widest: Zoom, lattice: Lattice): Zoom[] {
  const zooms: Zoom[] = [];
  for (let scale = Math.floor(widest.scale / SCALE_GROWTH); scale > 1; scale = Math.floor(scale / SCALE_GROWTH)) {
    zooms.push({ cellSize: 1, scale });
  }
  const sizes = lattice.isHexagonal ? HEXAGON_SIZES : CELL_SIZES;
  return [...zooms, ...sizes.toReversed().map((cellSize) => ({ cellSize, scale: 1 }))];
}

/** A camera that ends on all that has been sighted, and starts as close as the first sightings allow. */
export function drawingBack(
  sightings: Sighting[],
  schedule: Schedule,
  lattice: Lattice,
  options: AnimationOptions,
): Camera {
  const soFar: Bounds[] = [];
  for (const { box } of sightings) soFar.push(union(soFar.at(-1) ?? box, box));
  const widest = layOut(withMargin(soFar[soFar.length - 1]), false, lattice, options);
  if (options.cell || widest.hasGrid || widest.cellSize >= AMPLE_CELL) return fixedCamera(widest);

  const frames = sightings.map(({ generation }) => frameAt(schedule, generation));
  const fits = (box: Bounds, zoom: Zoom): boolean => {
    const { view } = layOutAt(box, zoom, widest.size, lattice, options);
    return encloses(view, withMargin(box));
  };
  // The stages are found from the last to the first. Each lasts as long as a closer view holds the action.
  const stages: Stage[] = [{ firstFrame: 0, layout: widest }];
  for (let end = schedule.frames - 1; ; ) {
    const least = LEAST_MAGNIFICATION * pixelsPerCell(stages[0].layout);
    const zooms = closerZooms(widest, lattice).filter((zoom) => pixelsPerCell(zoom) >= least);
    const last = soFar.findLastIndex(
      (box, index) => zooms[0] && frames[index] <= end - SHORTEST_STAGE && fits(box, zooms[0]),
    );
    if (last < 0 || frames[last] < SHORTEST_STAGE) return { stages };
    const zoom = zooms.findLast((each) => fits(soFar[last], each)) as Zoom;
    end = frames[last];
    stages[0].firstFrame = end + 1;
    stages.unshift({ firstFrame: 0, layout: layOutAt(soFar[last], zoom, widest.size, lattice, options) });
  }
}
