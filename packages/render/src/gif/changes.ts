import type { Picture, Row, RowBuilder } from '../runs';

/** A rectangle of pixels; `right` and `bottom` lie just outside it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function firstDifference(before: Row, after: Row): number {
  let index = 0;
  while (index < after.length && before[index] === after[index]) index++;
  if (index === after.length) return Number.POSITIVE_INFINITY;
  if ((before[index] & 255) === (after[index] & 255)) return Math.min(before[index], after[index]) >> 8;
  return index === 0 ? 0 : after[index - 1] >> 8;
}

/** The pixel after the last that differs, in rows that do differ. */
function endOfDifference(before: Row, after: Row): number {
  for (let [b, a] = [before.length - 1, after.length - 1]; ; b--, a--) {
    if (before[b] !== after[a]) {
      const sameEnd = before[b] >> 8 === after[a] >> 8;
      return (sameEnd ? after[a] : Math.max(before[b] ?? 0, after[a] ?? 0)) >> 8;
    }
  }
}

/** The smallest rectangle around the pixels that change; one pixel if none do, since a frame cannot be empty. */
export function changedRectangle(before: Picture, after: Picture): Rectangle {
  const changed: Rectangle = { left: Number.POSITIVE_INFINITY, top: -1, right: 0, bottom: 0 };
  let differs = false;
  for (let y = 0; y < after.length; y++) {
    if (y === 0 || after[y] !== after[y - 1] || before[y] !== before[y - 1]) {
      const left = firstDifference(before[y], after[y]);
      differs = Number.isFinite(left);
      changed.left = Math.min(changed.left, left);
      if (differs) changed.right = Math.max(changed.right, endOfDifference(before[y], after[y]));
    }
    if (differs && changed.top < 0) changed.top = y;
    if (differs) changed.bottom = y + 1;
  }
  return changed.top < 0 ? { left: 0, top: 0, right: 1, bottom: 1 } : changed;
}

/** The rectangle's part of `after`, with the pixels that stay as they were made transparent. */
export function changedPixels(
  before: Picture,
  after: Picture,
  area: Rectangle,
  transparent: number,
  builder: RowBuilder,
): Picture {
  const rows: Picture = [];
  for (let y = area.top; y < area.bottom; y++) {
    if (y > area.top && after[y] === after[y - 1] && before[y] === before[y - 1]) {
      rows.push(rows[rows.length - 1]);
      continue;
    }
    for (let [b, a, x] = [0, 0, 0]; x < area.right; ) {
      const [old, now] = [before[y][b], after[y][a]];
      x = Math.min(old >> 8, now >> 8, area.right);
      if (x > area.left) builder.paint((old & 255) === (now & 255) ? transparent : now & 255, x - area.left);
      if (old >> 8 === x) b++;
      if (now >> 8 === x) a++;
    }
    rows.push(builder.finish(transparent));
  }
  return rows;
}
