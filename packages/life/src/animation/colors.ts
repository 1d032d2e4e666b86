import type { AnimationOptions } from './options';

export const THEMES = {
  light: { background: '#fcfcfa', color: '#17263c', young: '#e8491d', old: '#ffd9a0', trail: '#6aa5e8' },
  dark: { background: '#0e1420', color: '#eef4ff', young: '#35c2ff', old: '#33296e', trail: '#2b6fd4' },
  mono: { background: '#ffffff', color: '#000000', young: '#666666', old: '#dddddd', trail: '#999999' },
} as const;

/** With the background and transparency, these fill a palette of eight. */
export const DENSITY_SHADES = 6;
export const TRAIL_SHADES = 8;
/** With more dying states than this, neighbouring ones share a colour. */
const MOST_DYING_SHADES = 240;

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

/** In a picture that is zoomed out, indexes from 1 up are ever denser shades. */
export function chooseColors(
  options: AnimationOptions,
  states: number,
  isZoomedOut: boolean,
  showsOutside: boolean,
): Colors {
  const theme = THEMES[options.theme ?? 'light'];
  const { color = theme.color, background = theme.background, gridColor = mix(color, 0.11, background) } = options;
  const isOwn = options.color !== undefined || options.background !== undefined;
  const [young, old, trail] = isOwn
    ? [0.65, 0.15, 0.4].map((share) => mix(color, share, background))
    : [theme.young, theme.old, theme.trail];

  const dying = Math.min(states - 2, MOST_DYING_SHADES);
  const palette = isZoomedOut
    ? [background, ...series(DENSITY_SHADES, (share) => mix(color, 0.3 + 0.7 * share, background))]
    : [background, color, ...series(dying, (share) => mix(old, share, young))];
  const firstTrail = palette.length;
  if (options.trail)
    palette.push(
      ...series(TRAIL_SHADES, (share) => mix(trail, (isZoomedOut ? 0.6 : 0.9) * (1 - 0.88 * share), background)),
    );
  const outside = showsOutside ? palette.push(mix(color, 0.25, background)) - 1 : 0;
  const ofState = new Uint8Array(states).map((_, state) =>
    state < 2 ? state : 2 + Math.floor(((state - 2) * dying) / (states - 2)),
  );
  return { palette, gridColor, ofState, firstTrail, outside };
}
