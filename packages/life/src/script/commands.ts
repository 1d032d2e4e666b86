// What each command that we follow does to a script.
import type { Label, Script, ThemeName, Waypoint } from './script';
import { BadValue, type Words } from './words';

const FARTHEST = 1e12;
const LONGEST_PAUSE = 3600;
const SMALLEST_SIDE = 16;
const LARGEST_SIDE = 4096;

/** LifeViewer's themes in the order of their numbers. All but these few have a dark background. */
const THEME_NAMES: string[] = (
  'mono blues fire poison yellow gray inverse day occupied red lifehistory generations golly mcell catagolue caterer ' +
  'life32 margolus pca book custom'
).split(' ');
const PALE_THEMES: Record<string, ThemeName> = {
  inverse: 'mono',
  day: 'light',
  catagolue: 'light',
  life32: 'light',
  book: 'light',
};

/** The states that have names. The last five are those of a History rule. */
const STATES: Map<string, number> = new Map(
  Object.entries({ BACKGROUND: 0, OFF: 0, ALIVE: 1, ON: 1, HISTORY: 2, MARK1: 3, MARKOFF: 4, MARK2: 5, KILL: 6 }),
);
const PARTS: Map<string, 'dying' | 'trail' | 'grid' | 'message'> = new Map([
  ['DYING', 'dying'],
  ['DEAD', 'trail'],
  ['GRID', 'grid'],
  ['TEXT', 'message'],
]);

/** A script while it is being read. */
export interface Reading {
  words: Words;
  script: Script;
  /** What the camera's commands set: the latest waypoint, or a point of interest, which is not kept. */
  point: Waypoint;
  /** How the labels that follow will look. */
  style: Omit<Label, 'text' | 'x' | 'y' | 'zoom' | 'isFixed'>;
  passedOver: Set<string>;
}

function latestOf({ waypoints }: Script): Waypoint {
  return waypoints[waypoints.length - 1];
}

function addWaypoint(reading: Reading, generation: bigint, pause: number): void {
  const latest = latestOf(reading.script);
  const isNew = pause > 0 || generation > latest.generation;
  reading.point = isNew ? { ...latest, generation, pause, message: undefined } : latest;
  if (isNew) reading.script.waypoints.push(reading.point);
}

function aim({ point }: Reading, wish: Pick<Waypoint, 'x' | 'y' | 'zoom'>): void {
  Object.assign(point, wish, { fits: false });
}

function readTheme({ words, script, point }: Reading): void {
  const name = words.isAtNumber ? THEME_NAMES[Number(words.count(0n))] : words.word().toLowerCase();
  if (!THEME_NAMES.includes(name)) throw new BadValue();
  // One picture has one theme, which is the first.
  if (point === latestOf(script)) script.theme ??= PALE_THEMES[name] ?? 'dark';
}

function readColor({ words, script: { colors }, style, passedOver }: Reading): void {
  const target = words.isAtNumber ? Number(words.count(0n)) : words.word().toUpperCase();
  const color = words.color();
  const state = typeof target === 'number' ? target : STATES.get(target);
  const part = PARTS.get(String(target));
  if (state !== undefined) colors.states.set(state, color);
  else if (part) colors[part] = color;
  else if (target === 'LABEL') style.color = color;
  else passedOver.add(`COLOR ${target}`);
}

function readLabel({ words, script, style }: Reading): void {
  const [x, y, zoom] = [words.number(-FARTHEST, FARTHEST), words.number(-FARTHEST, FARTHEST), words.zoom()];
  script.labels.push({ ...style, x, y, zoom, isFixed: words.takes('FIXED'), text: words.text() });
}

/** The command names an axis or the zoom, but is followed for the whole move. */
function readMotion({ words, point }: Reading, isLinear: boolean): void {
  words.word();
  point.isLinear = isLinear;
}

function readZoom(reading: Reading): void {
  aim(reading, { zoom: reading.words.zoom() });
}

type Command = (reading: Reading) => unknown;

const ofScript =
  (read: (words: Words) => Partial<Script>): Command =>
  ({ words, script }: Reading): unknown =>
    Object.assign(script, read(words));

const ofPoint =
  (read: (words: Words) => Partial<Waypoint>): Command =>
  ({ words, point }: Reading): unknown =>
    Object.assign(point, read(words));

const ofLabels =
  (read: (words: Words) => Partial<Label>): Command =>
  ({ words, style }: Reading): unknown =>
    Object.assign(style, read(words));

export const COMMANDS: Map<string, Command> = new Map(
  Object.entries<Command>({
    X: (reading) => aim(reading, { x: reading.words.number(-FARTHEST, FARTHEST) }),
    Y: (reading) => aim(reading, { y: reading.words.number(-FARTHEST, FARTHEST) }),
    Z: readZoom,
    ZOOM: readZoom,
    AUTOFIT: ofPoint((words) => ({ fits: !words.takes('OFF') })),
    TRACK: ofScript((words) => ({ track: words.velocity() })),
    TRACKLOOP: ofScript((words) => ({ loop: words.count(1n), track: words.velocity() })),
    WIDTH: ofScript((words) => ({ width: Math.round(words.number(SMALLEST_SIDE, LARGEST_SIDE)) })),
    HEIGHT: ofScript((words) => ({ height: Math.round(words.number(SMALLEST_SIDE, LARGEST_SIDE)) })),
    LINEAR: (reading) => readMotion(reading, true),
    BEZIER: (reading) => readMotion(reading, false),
    T: (reading) => addWaypoint(reading, reading.words.count(latestOf(reading.script).generation), 0),
    PAUSE: (reading) =>
      addWaypoint(reading, latestOf(reading.script).generation, reading.words.number(0, LONGEST_PAUSE)),

    AUTOSTART: ofScript((words) => ({ autostart: !words.takes('OFF') })),
    GPS: ofPoint((words) => ({ gps: words.number(0.1, 1000) })),
    STEP: ofPoint((words) => ({ step: words.count(1n) })),
    STOP: ofScript((words) => ({ stop: words.takes('OFF') ? undefined : words.count(1n) })),
    LOOP: ofScript((words) => ({ loop: words.takes('OFF') ? undefined : words.count(1n) })),

    GRID: ofScript((words) => ({ grid: !words.takes('OFF') })),
    THEME: readTheme,
    COLOR: readColor,
    COLOUR: readColor,
    LABEL: readLabel,
    LABELSIZE: ofLabels((words) => ({ size: words.number(4, 128), hasFixedSize: words.takes('FIXED') })),
    LABELALPHA: ofLabels((words) => ({ opacity: words.number(0, 1) })),
    LABELTRACK: ofLabels((words) => ({ velocity: words.takes('FIXED') ? undefined : words.velocity() })),
    LABELVIEWDIST: ofLabels((words) => ({ reach: words.takes('OFF') ? undefined : words.number(0, FARTHEST) })),
    LABELZOOMRANGE: ofLabels((words) => ({
      zooms: words.takes('OFF') ? undefined : [words.zoom(), words.zoom(FARTHEST)],
    })),
    LABELT: ofLabels((words) => {
      if (words.takes('ALL')) return { generations: undefined };
      // The third number is how long the label takes to fade.
      const [first, last] = [words.count(0n), words.count(0n), words.count(0n)];
      return { generations: [first, last] };
    }),
  }),
);
