import { spareColor, stylesOf } from '../rules/legend';
import type { Automaton } from '../rules/parsed-rule';
import type { AnimationOptions } from './options';
import { THEMES } from './themes';

/** With the background and transparency, these fill a palette of eight. */
export const DENSITY_SHADES = 6;
export const TRAIL_SHADES = 8;
/** With more states above 1 than this, neighbouring ones share a colour. */
const MOST_STATE_SHADES = 240;

/** The colours of an animation, and where each kind lies among them. */
export interface Colors {
  palette: string[];
  gridColor: string;
  /** The palette index of each state. */
  ofState: Uint8Array;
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

interface Scheme {
  background: string;
  /** Of live cells. */
  color: string;
  trail: string;
  /** Of a state above 1, which is `share` of the way from state 2 to the last. */
  colorOf(state: number, share: number): string;
}

/** The rule's own colours, unless the options choose any. */
function chooseScheme(options: AnimationOptions, rule: Automaton, isZoomedOut: boolean): Scheme {
  const isOwn = options.color !== undefined || options.background !== undefined;
  const styles = stylesOf(rule);
  if (styles && !isOwn && options.theme === undefined && !isZoomedOut) {
    const [{ color: background }, { color }] = styles;
    return {
      background,
      color,
      trail: mix(color, 0.4, background),
      colorOf: (state: number): string => styles[state].color,
    };
  }

  const theme = THEMES[options.theme ?? 'light'];
  const { color = theme.color, background = theme.background } = options;
  const young = isOwn ? mix(color, 0.65, background) : theme.young;
  const old = isOwn ? mix(color, 0.15, background) : theme.old;
  const trail = isOwn ? mix(color, 0.4, background) : theme.trail;
  // Dying cells fade, but states that mean different things are told apart by hue.
  const usesHues = styles !== undefined && options.theme !== 'mono';
  const colorOf = (state: number, share: number): string => (usesHues ? spareColor(state) : mix(old, share, young));
  return { background, color, trail, colorOf };
}

/** In a picture that is zoomed out, indexes from 1 up are ever denser shades. */
export function chooseColors(
  options: AnimationOptions,
  rule: Automaton,
  isZoomedOut: boolean,
  showsOutside: boolean,
): Colors {
  const { states } = rule;
  const { background, color, trail, colorOf } = chooseScheme(options, rule, isZoomedOut);
  const shades = Math.min(states - 2, MOST_STATE_SHADES);
  const stateShades = series(shades, (share) => colorOf(2 + Math.round(share * (states - 3)), share));
  const densityShades = series(DENSITY_SHADES, (share) => mix(color, 0.3 + 0.7 * share, background));
  const palette = isZoomedOut ? [background, ...densityShades] : [background, color, ...stateShades];

  const firstTrail = palette.length;
  const freshestTrail = isZoomedOut ? 0.6 : 0.9;
  if (options.trail)
    palette.push(...series(TRAIL_SHADES, (share) => mix(trail, freshestTrail * (1 - 0.88 * share), background)));
  const outside = showsOutside ? palette.length : 0;
  if (showsOutside) palette.push(mix(color, 0.25, background));

  const ofState = new Uint8Array(states).map((_, state) =>
    state < 2 ? state : 2 + Math.floor(((state - 2) * shades) / (states - 2)),
  );
  return { palette, gridColor: options.gridColor ?? mix(color, 0.11, background), ofState, firstTrail, outside };
}
