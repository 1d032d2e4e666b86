// Rules that are a function of the states of the 3×3 cells, however they are defined.
import type { Automaton, LookupTransition } from './parsed-rule';

/** Where each cell is among the nine that a lookup rule is given. */
export const AT = { NW: 0, N: 1, NE: 2, W: 3, CENTRE: 4, E: 5, SW: 6, S: 7, SE: 8 } as const;

/** The places of a set of neighbours, in reading order. */
export function placesOf(neighbours: number): number[] {
  return Object.values(AT).filter((place) => (neighbours >> place) & 1);
}

export function neighboursAt(places: readonly number[]): number {
  return places.reduce((neighbours, place) => neighbours | (1 << place), 0);
}

type Definition = Omit<LookupTransition, 'kind'> &
  Pick<Automaton, 'name' | 'states' | 'legend' | 'underlying' | 'file'>;

export function lookupRule(
  { neighbours, next, ...described }: Definition,
  isIsotropic: boolean,
): Automaton<LookupTransition> {
  return { ...described, range: 1, isIsotropic, backgroundPeriod: 1, transition: { kind: 'lookup', neighbours, next } };
}
