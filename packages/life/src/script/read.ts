// The one reader of LifeViewer's scripts, which stand in a pattern's comments: `#C [[ AUTOSTART ZOOM 8 ]]`.
import { COMMANDS, type Reading } from './commands';
import type { Script, Waypoint } from './script';
import { BadValue, Words } from './words';

const USUAL_LABEL_SIZE = 18;
const MOST_NAMED = 12;
const LONGEST_NAME = 40;

/** Commands that we pass over, whose first values may look like commands, and how many those are. */
const WORDS_AFTER: Map<string, number> = new Map(
  Object.entries({
    LABELALIGN: 1,
    PASTE: 1,
    PASTEMODE: 1,
    PASTET: 1,
    RANDCHANCE: 1,
    RANDSEED: 1,
    RECIPE: 1,
    RLE: 2,
    SHADER: 1,
    TITLE: 1,
    ARROWT: 1,
    POLYT: 1,
  }),
);
const CHANGING_CELLS: string[] = ['PASTE', 'RANDOMIZE', 'RANDOMIZE2', 'KILLGLIDERS', 'REVERSESTART'];

function noticeOf(passedOver: Set<string>): string | undefined {
  if (passedOver.size === 0) return undefined;
  const names = [...passedOver].slice(0, MOST_NAMED).map((name) => name.slice(0, LONGEST_NAME).replace(/\p{C}/gu, '?'));
  const more = passedOver.size > MOST_NAMED ? ` and ${passedOver.size - MOST_NAMED} more` : '';
  const changing = CHANGING_CELLS.filter((name) => passedOver.has(name)).join(' and ');
  const warning = changing && `; ${changing} would change the cells, so this is not the pattern that its author meant`;
  return `these commands of the script were passed over: ${names.join(', ')}${more}${warning}`;
}

function readCommand(reading: Reading): void {
  const { words, script, passedOver } = reading;
  if (words.isAtText) {
    reading.point.message = words.text();
    return;
  }
  const name = words.word();
  const command = COMMANDS.get(name);
  if (!command) {
    passedOver.add(name);
    if (name === 'POI') reading.point = { ...script.waypoints[0] };
    words.skipValues(WORDS_AFTER.get(name) ?? 0);
    return;
  }
  try {
    command(reading);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    passedOver.add(`${name} (bad value)`);
    words.skipValues(0);
    if (name === 'LABEL' && words.isAtText) words.text();
  }
}

/** What the comments' script asks for, which is nothing if there is none. A mistake in it is noted, and never refused. */
export function readScript(comments: readonly string[]): Script {
  const point: Waypoint = { generation: 0n, pause: 0 };
  const script: Script = { waypoints: [point], colors: { states: new Map() }, labels: [] };
  const style = { size: USUAL_LABEL_SIZE, hasFixedSize: false, opacity: 1 };
  const reading: Reading = { words: new Words(comments), script, point, style, passedOver: new Set() };
  while (reading.words.next !== undefined) readCommand(reading);
  // Colours were chosen against LifeViewer's black.
  if (script.colors.states.size > 0 || script.labels.some(({ color }) => color)) script.theme ??= 'dark';
  return { ...script, notice: noticeOf(reading.passedOver) };
}

/** What a flag or an attribute says, in place of the script. */
export type Overrides = Partial<
  Pick<Script, 'theme' | 'grid'> & Pick<Waypoint, 'zoom' | 'gps' | 'step'> & { isIgnored: boolean }
>;

export function overridden(written: Script, overrides: Overrides): Script {
  const script = overrides.isIgnored ? readScript([]) : written;
  const { theme, grid = script.grid, zoom, gps, step } = overrides;
  const waypoints = script.waypoints.map((point) => ({
    ...point,
    ...(zoom === undefined ? {} : { zoom, fits: false }),
    gps: gps ?? point.gps,
    step: step ?? point.step,
  }));
  return { ...script, grid, waypoints, ...(theme ? { theme, colors: { states: new Map() } } : {}) };
}
