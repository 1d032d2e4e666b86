import picocolors from 'picocolors';
import { escapeControlsInJson, stripControls, stripControlsButColors } from './text';

function hasColors(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Colours for stdout. They do nothing unless it is a terminal and `NO_COLOR` is unset. */
export function colors(): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(hasColors());
}

/** A line of the result, on stdout. It loses all controls but colours, so pass users' text through `stripControls`. */
export function print(line: string): void {
  process.stdout.write(`${hasColors() ? stripControlsButColors(line) : stripControls(line)}\n`);
}

/** One line of JSON on stdout. A bigint becomes a decimal string. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (_key, item: unknown) => (typeof item === 'bigint' ? String(item) : item));
  process.stdout.write(`${escapeControlsInJson(json)}\n`);
}

/** A remark that is not the result, on stderr. */
export function note(line: string): void {
  process.stderr.write(`${stripControls(line)}\n`);
}
