// The picture of one generation.
import type { Bounds } from '../../cells/bounds';
import { bulkOf } from '../../cells/bulk';
import { frameOf } from '../../pattern/pattern';
import { fixedCamera } from '../camera';
import { withMargin } from '../geometry';
import { placeCells } from '../lattice';
import { layOut, MOST_UNZOOMED } from '../layout';
import type { Plan, Scene } from '../scene';
import { evenly } from '../schedule';

/** All the cells if they can have a pixel each or the options set their size; otherwise their bulk. */
function frameStill({ pattern, lattice, options }: Scene): Bounds {
  const { cells } = pattern;
  if (!cells.bounds) return lattice.place(frameOf(pattern));
  const bulk = options.cell ? cells.bounds : bulkOf(cells, MOST_UNZOOMED);
  return bulk === cells.bounds ? (placeCells(cells, lattice) as Bounds) : lattice.place(bulk);
}

export function planStill(scene: Scene): Plan {
  const { pattern, lattice, view, options } = scene;
  return {
    start: pattern,
    schedule: evenly(1),
    camera: fixedCamera(layOut(view ?? withMargin(frameStill(scene)), Boolean(view), lattice, options)),
    samples: [{ generation: 0n, cells: pattern.cells }],
    ending: 'cut',
    mayRepeat: false,
  };
}
