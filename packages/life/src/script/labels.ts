// Which of a script's texts are seen, and where.
import type { Label, Script } from './script';
import { legAt, type Moment } from './time';
import { carried, offsetBetween, type Size, type Spot, type View } from './view';

/** A label shows until the cells are this many times as large, or as small, as at its own zoom. */
const ZOOM_RANGE = 4;
/** In pixels, the smallest letters that can be read, and the largest that are drawn. */
const SMALLEST_LETTERS = 6;
const LARGEST_LETTERS = 512;
const MESSAGE_SIZE = 18;
/** More would hide the cells and each other. */
const MOST_SEEN = 500;

/** A label's lines are this many times as far apart as its size. */
export const LINE_HEIGHT = 1.2;

/** A text on a picture. Its middle and its size are in pixels. With no colour, it takes one that stands out. */
export interface SeenLabel {
  lines: string[];
  x: number;
  y: number;
  size: number;
  color: string | undefined;
  opacity: number;
}

function seen(label: Label, corner: Spot, generation: bigint, view: View, picture: Size): SeenLabel[] {
  const { zoom, generations, reach = Number.POSITIVE_INFINITY, color, opacity } = label;
  const [least, most] = label.zooms ?? [zoom / ZOOM_RANGE, zoom * ZOOM_RANGE];
  if (view.zoom < least || view.zoom > most) return [];
  if (generations && (generation < generations[0] || generation > generations[1])) return [];
  const start = { ...corner, x: corner.x + label.x, y: corner.y + label.y };
  const { x, y } = offsetBetween(view, carried(start, label.velocity, generation - (generations?.[0] ?? 0n)));
  const size = label.hasFixedSize ? label.size : Math.min(LARGEST_LETTERS, (label.size * view.zoom) / zoom);
  // No letter is wider than it is high.
  const margin = (size * label.text.length) / 2;
  const isOff =
    Math.abs(x * view.zoom) > picture.width / 2 + margin || Math.abs(y * view.zoom) > picture.height / 2 + margin;
  if (isOff || size < SMALLEST_LETTERS || Math.hypot(x, y) > reach) return [];
  const middle = { x: picture.width / 2 + x * view.zoom, y: picture.height / 2 + y * view.zoom };
  return [{ lines: label.text.split('\n'), ...middle, size, color, opacity }];
}

/** The labels in view, and the waypoint's message at the foot. `corner` is the top left of the pattern at its start. */
export function labelsAt(script: Script, moment: Moment, corner: Spot['cell'], view: View, picture: Size): SeenLabel[] {
  const fixed = { cell: corner, x: 0.5, y: 0.5 };
  const tracked = carried(fixed, script.track, moment.generation);
  const labels = script.labels.flatMap((label) =>
    seen(label, label.isFixed ? fixed : tracked, moment.generation, view, picture),
  );
  labels.splice(MOST_SEEN);
  const { to } = legAt(script, moment);
  // The opening message goes once the pattern moves.
  const [opening] = script.waypoints;
  const message = moment.generation === 0n ? (to.message ?? opening.message) : to === opening ? undefined : to.message;
  if (!message) return labels;
  const lines = message.split('\n');
  const longest = Math.max(...lines.map((line) => line.length));
  const size = Math.max(SMALLEST_LETTERS, Math.min(MESSAGE_SIZE, (1.6 * picture.width) / longest));
  const y = picture.height - size * (1 + (LINE_HEIGHT * lines.length) / 2);
  return [...labels, { lines, x: picture.width / 2, y, size, color: script.colors.message, opacity: 1 }];
}
