import type { Automaton } from './parsed-rule';

const DARK_BACKGROUND = '#14161c';
/** Turning the hue by this many degrees for each state keeps every state far from those numbered near it. */
const GOLDEN_ANGLE = 137.508;

/** How to show one state of a rule. */
export interface StateStyle {
  /** Written `#rrggbb`. */
  color: string;
  name?: string;
}

/** A colour for a state that has none of its own. It shows on both light and dark backgrounds. */
export function spareColor(state: number): string {
  const hue = (215 + (state - 1) * GOLDEN_ANGLE) / 60;
  const channel = (offset: number): string => {
    const sector = (hue + offset) % 6;
    const dimming = Math.max(0, Math.min(1, sector, 4 - sector));
    return Math.round(232 - 170 * dimming).toString(16);
  };
  return `#${channel(5)}${channel(3)}${channel(1)}`;
}

/** A style for each state, if the rule's states mean different things. Otherwise they are alive, dying and dead. */
export function stylesOf({ states, legend }: Automaton): StateStyle[] | undefined {
  if (!legend) return undefined;
  return Array.from({ length: states }, (_, state) => {
    const color = legend.colors[state] ?? (state === 0 ? DARK_BACKGROUND : spareColor(state));
    const name = legend.names[state];
    return name === undefined ? { color } : { color, name };
  });
}
