import { spareColor, stylesOf } from '../../rules/legend';
import type { Automaton } from '../../rules/parsed-rule';
import type { ScriptColors } from '../../script/script';
import { type AnimationOptions, isTransparent } from '../options';
import { AGES, TRAIL_SHADES } from './lifetimes';
import { THEMES } from './themes';

/** What @lab/render's palette holds besides the background, a trail and the outside of a grid. */
const MOST_STATE_COLORS = 242;
/** With the background and transparency, these fill a palette of eight for a rule of two states. */
const MOST_SHADES = 6;
/** How much of its colour a square keeps that holds very few cells. */
const PALEST_SHADE = 0.35;
/** From afar, no more steps of a gradient than these can be told apart. */
const MOST_GRADIENT_TONES_AFAR = 24;

/**
 * The colours of an animation, and where each kind lies among them. After the background come the tones, which are the
 * colours of the states. A picture that is zoomed out has all the tones in each of its shades, the palest first.
 */
export interface Colors {
  palette: string[];
  gridColor: string;
  /** The tone of each state, counted from 1. */
  toneOf: Uint8Array;
  tones: number;
  /** Counting the full one. */
  shades: number;
  /** The shade of a newborn cell. Those of older ones follow. */
  firstAge: number;
  /** The freshest shade of a trail. Fainter ones follow. */
  firstTrail: number;
  /** For what lies beyond a bounded grid. */
  outside: number;
}

/** CSS's own notation, so that any colour that a user names can be mixed without being read here. */
function mix(color: string, share: number, other: string): string {
  return `color-mix(in srgb, ${color} ${(100 * share).toFixed(1)}%, ${other})`;
}

function series(count: number, shade: (share: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => shade(index / Math.max(1, count - 1)));
}

/** The colour that is `share` of the way along some colours. */
function along(colors: readonly string[], share: number): string {
  const place = share * (colors.length - 1);
  const index = Math.min(colors.length - 2, Math.floor(place));
  return mix(colors[index + 1], place - index, colors[index]);
}

interface Scheme {
  /** Where the picture is transparent, paler colours are still mixed with this. */
  background: string;
  /** Of live cells. */
  color: string;
  trail: string;
  /** The colours that a live cell passes through before it has `color`. */
  ageing: readonly string[];
  /** Of a state above 1, which is `share` of the way from state 2 to the last. */
  colorOf(state: number, share: number): string;
}

/** The rule's own colours, unless the options choose any. */
function chooseScheme(options: AnimationOptions, rule: Automaton): Scheme {
  const ownBackground = isTransparent(options) ? undefined : options.background;
  const isOwn = options.color !== undefined || ownBackground !== undefined;
  const styles = stylesOf(rule);
  if (styles && !isOwn && options.theme === undefined) {
    const [{ color: background }, { color }] = styles;
    return {
      background,
      color,
      trail: mix(color, 0.4, background),
      ageing: THEMES.dark.ageing,
      colorOf: (state: number): string => styles[state].color,
    };
  }

  const theme = THEMES[options.theme ?? 'light'];
  const color = options.color ?? theme.color;
  const background = ownBackground ?? theme.background;
  const young = isOwn ? mix(color, 0.65, background) : theme.young;
  const old = isOwn ? mix(color, 0.15, background) : theme.old;
  const trail = isOwn ? mix(color, 0.4, background) : theme.trail;
  // Dying cells fade, but states that mean different things are told apart by hue.
  const usesHues = styles !== undefined && options.theme !== 'mono';
  const colorOf = (state: number, share: number): string => (usesHues ? spareColor(state) : mix(old, share, young));
  const ageing = options.color === undefined ? theme.ageing : [mix(color, 0.4, background)];
  return { background, color, trail, ageing, colorOf };
}

function recolored(scheme: Scheme, scripted: ScriptColors | undefined): Scheme {
  if (!scripted) return scheme;
  const { states, dying, trail = scheme.trail } = scripted;
  const [background, color] = [states.get(0) ?? scheme.background, states.get(1) ?? scheme.color];
  const colorOf = (state: number, share: number): string =>
    states.get(state) ?? (dying ? mix(dying, 1 - 0.8 * share, background) : scheme.colorOf(state, share));
  return { ...scheme, background, color, trail, colorOf };
}

/** The distinct colours of the states above 0. If they are more than `most`, neighbouring states share one. */
function chooseTones({ color, colorOf }: Scheme, states: number, most: number): [tones: string[], toneOf: Uint8Array] {
  const own = Array.from({ length: states - 2 }, (_, index) => colorOf(index + 2, index / Math.max(1, states - 3)));
  const groups = new Set(own).size < most ? own.length : most - 1;
  const firstOfGroup = (index: number): number =>
    Math.ceil((Math.floor((index * groups) / own.length) * own.length) / groups);
  const colors = [color, ...own.map((_, index) => own[firstOfGroup(index)])];
  const tones = [...new Set(colors)];
  return [tones, Uint8Array.from([0, ...colors.map((each) => 1 + tones.indexOf(each))])];
}

export function chooseColors(
  options: AnimationOptions,
  rule: Automaton,
  zoomsOut: boolean,
  showsOutside: boolean,
  scripted?: ScriptColors,
): Colors {
  const scheme = recolored(chooseScheme(options, rule), scripted);
  const { background, color, trail } = scheme;
  const room = MOST_STATE_COLORS - (options.age ? AGES.length : 0);
  const mostTones = zoomsOut && !rule.legend ? MOST_GRADIENT_TONES_AFAR : room;
  const [tones, toneOf] = chooseTones(scheme, rule.states, mostTones);
  const shades = zoomsOut ? Math.min(MOST_SHADES, Math.floor(room / tones.length)) : 1;
  // The colour of a see-through background still tells @lab/render whether to write a label in black or in white.
  const palette = [isTransparent(options) ? `${background}00` : background];
  for (let paleness = shades - 1; paleness > 0; paleness--) {
    const share = 1 - ((1 - PALEST_SHADE) * paleness) / (MOST_SHADES - 1);
    palette.push(...tones.map((tone) => mix(tone, share, background)));
  }
  palette.push(...tones);

  const firstAge = palette.length;
  if (options.age) palette.push(...series(AGES.length, (share) => along([...scheme.ageing, color], share)));
  const firstTrail = palette.length;
  const freshestTrail = zoomsOut ? 0.6 : 0.9;
  if (options.trail) {
    palette.push(...series(TRAIL_SHADES, (share) => mix(trail, freshestTrail * (1 - 0.88 * share), background)));
  }
  const outside = showsOutside ? palette.length : 0;
  if (showsOutside) palette.push(mix(color, 0.25, background));
  const gridColor = options.gridColor ?? mix(color, 0.11, background);
  return { palette, gridColor, toneOf, tones: tones.length, shades, firstAge, firstTrail, outside };
}
