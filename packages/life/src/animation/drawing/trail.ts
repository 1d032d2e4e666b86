import { TRAIL_SHADES } from './lifetimes';
import type { Shot } from './shot';

/** The squares of a shot, as palette indexes. */
export interface Drawn {
  shot: Shot;
  cells: Uint8Array;
}

/** Gives each empty square the next shade of what was there before. A change of zoom starts the trail afresh. */
export function addTrail({ shot, cells }: Drawn, before: Drawn, firstTrail: number): void {
  const { layout, view, width, height } = shot;
  if (layout !== before.shot.layout) return;
  const across = Math.round(Number(view.x - before.shot.view.x) / layout.scale);
  const down = Math.round(Number(view.y - before.shot.view.y) / layout.scale);
  for (let y = Math.max(0, -down); y < Math.min(height, height - down); y++) {
    for (let x = Math.max(0, -across); x < Math.min(width, width - across); x++) {
      const was = before.cells[(y + down) * width + x + across];
      if (was === 0 || was >= firstTrail + TRAIL_SHADES - 1 || cells[y * width + x] !== 0) continue;
      cells[y * width + x] = Math.max(firstTrail, was + 1);
    }
  }
}
