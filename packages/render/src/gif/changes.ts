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

/**
 * How to write the pixels that stay as they were: in their own colours, as transparent, or as transparent except for
 * short stretches that lengthen a run. Which compresses best depends on the picture.
 */
export type Masking = 'opaque' | 'transparent' | 'blended';

export interface Change {
  before: Picture;
  after: Picture;
  area: Rectangle;
  transparent: number;
  /** The longest stretch that blends in. */
  shortRun: number;
}

function maskRow(before: Row, after: Row, { area, transparent }: Change, shortRun: number, builder: RowBuilder): Row {
  const { left, right } = area;
  let color = transparent;
  for (let b = 0, a = 0, x = 0; x < right; ) {
    const old = before[b];
    const now = after[a];
    const end = Math.min(old >> 8, now >> 8, right);
    const stays = (old & 255) === (now & 255) && (color !== (now & 255) || end - x > shortRun);
    color = stays ? transparent : now & 255;
    if (end > left) builder.paint(color, end - left);
    b += Number(old >> 8 === end);
    a += Number(now >> 8 === end);
    x = end;
  }
  return builder.finish(transparent);
}

function cropRow(row: Row, { left, right }: Rectangle, builder: RowBuilder): Row {
  if (left === 0 && right === row[row.length - 1] >> 8) return row;
  for (let index = 0; index < row.length; index++) builder.paintClipped(row[index] & 255, (row[index] >> 8) - left);
  return builder.finish(0);
}

/** The pixels to write for a change. They last until the builder is used again. */
export function changedPixels(change: Change, masking: Masking, builder: RowBuilder): Picture {
  const { before, after, area } = change;
  const rows: Picture = [];
  builder.recycle();
  builder.width = area.right - area.left;
  for (let y = area.top; y < area.bottom; y++) {
    if (y > area.top && after[y] === after[y - 1] && before[y] === before[y - 1]) rows.push(rows[rows.length - 1]);
    else if (masking === 'opaque') rows.push(cropRow(after[y], area, builder));
    else rows.push(maskRow(before[y], after[y], change, masking === 'blended' ? change.shortRun : 0, builder));
  }
  return rows;
}
