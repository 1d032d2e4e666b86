import { colorOf, endOf, type Picture, type Row, type RowBuilder } from '../runs';

/** A rectangle of pixels; `right` and `bottom` lie just outside it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The first pixel that differs, or `undefined` if the rows are equal. */
function firstDifference(before: Row, after: Row): number | undefined {
  let index = 0;
  while (index < after.length && before[index] === after[index]) index++;
  if (index === after.length) return undefined;
  // Runs of one colour agree until the shorter ends. Runs of two colours differ from their start.
  if (colorOf(before[index]) === colorOf(after[index])) return Math.min(endOf(before[index]), endOf(after[index]));
  return index === 0 ? 0 : endOf(after[index - 1]);
}

/** The pixel after the last that differs. The rows must differ somewhere. */
function endOfDifference(before: Row, after: Row): number {
  let beforeIndex = before.length - 1;
  let afterIndex = after.length - 1;
  while (before[beforeIndex] === after[afterIndex]) {
    beforeIndex--;
    afterIndex--;
  }
  // One row may have no runs left.
  return Math.max(endOf(before[beforeIndex] ?? 0), endOf(after[afterIndex] ?? 0));
}

/** Whether the row is, in both pictures, the very row above it. What was found there then holds here too. */
function repeatsRowAbove(before: Picture, after: Picture, y: number): boolean {
  return after[y] === after[y - 1] && before[y] === before[y - 1];
}

/** The smallest rectangle around the pixels that change; one pixel if none do, since a frame cannot be empty. */
export function changedRectangle(before: Picture, after: Picture): Rectangle {
  const changed: Rectangle = { left: Number.POSITIVE_INFINITY, top: -1, right: 0, bottom: 0 };
  let differs = false;
  for (let y = 0; y < after.length; y++) {
    if (y === 0 || !repeatsRowAbove(before, after, y)) {
      const left = firstDifference(before[y], after[y]);
      differs = left !== undefined;
      if (left !== undefined) {
        changed.left = Math.min(changed.left, left);
        changed.right = Math.max(changed.right, endOfDifference(before[y], after[y]));
      }
    }
    if (!differs) continue;
    if (changed.top < 0) changed.top = y;
    changed.bottom = y + 1;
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
  /** The colour that leaves a pixel as it was. */
  transparent: number;
  /** The longest unchanged stretch that `blended` masking writes in its own colour. */
  shortRun: number;
}

/** The row within the changed area, with unchanged pixels transparent. It walks the runs of both rows side by side. */
function maskRow(before: Row, after: Row, { area, transparent }: Change, shortRun: number, builder: RowBuilder): Row {
  const { left, right } = area;
  let color = transparent;
  let beforeIndex = 0;
  let afterIndex = 0;
  for (let x = 0; x < right; ) {
    const oldRun = before[beforeIndex];
    const newRun = after[afterIndex];
    const newColor = colorOf(newRun);
    const end = Math.min(endOf(oldRun), endOf(newRun), right);
    // An unchanged stretch is hidden, unless it is short and goes on in the colour that was just written.
    const isHidden = colorOf(oldRun) === newColor && (color !== newColor || end - x > shortRun);
    color = isHidden ? transparent : newColor;
    if (end > left) builder.paint(color, end - left);
    beforeIndex += Number(endOf(oldRun) === end);
    afterIndex += Number(endOf(newRun) === end);
    x = end;
  }
  return builder.finish(transparent);
}

function cropRow(row: Row, { left, right }: Rectangle, builder: RowBuilder): Row {
  if (left === 0 && right === endOf(row[row.length - 1])) return row;
  for (let index = 0; index < row.length; index++) builder.paintClipped(colorOf(row[index]), endOf(row[index]) - left);
  return builder.finish(0);
}

/** The pixels to write for a change. They last until the builder is used again. */
export function changedPixels(change: Change, masking: Masking, builder: RowBuilder): Picture {
  const { before, after, area } = change;
  const rows: Picture = [];
  builder.recycle();
  builder.width = area.right - area.left;
  for (let y = area.top; y < area.bottom; y++) {
    if (y > area.top && repeatsRowAbove(before, after, y)) rows.push(rows[rows.length - 1]);
    else if (masking === 'opaque') rows.push(cropRow(after[y], area, builder));
    else rows.push(maskRow(before[y], after[y], change, masking === 'blended' ? change.shortRun : 0, builder));
  }
  return rows;
}
