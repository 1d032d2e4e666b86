import { countBits } from '../../../numbers';
import { RuleMistake } from '../../family';
import { MOORE } from '../../neighbourhood';
import { henselLetter, henselLetters } from './hensel';

/** One half of a rule: for each neighbour count that it admits, the shapes admitted, or `'all'`. */
export type Conditions = Map<number, Set<string> | 'all'>;

/** The letters that follow a count, wherever the count is named, and whether they are the shapes to leave out. */
interface Listing {
  letters: string;
  isNegated: boolean;
}

function shapesOf(count: number, { letters, isNegated }: Listing): Set<string> | 'all' {
  const possible = henselLetters(count);
  const unknown = [...letters].find((letter) => !possible.includes(letter));
  if (unknown) throw new RuleMistake(`${count} neighbours have no shape "${unknown}"`);
  const shapes = possible.filter((letter) => letters.includes(letter) !== isNegated);
  return shapes.length === possible.length ? 'all' : new Set(shapes);
}

/** Reads the like of `23` or `2-a3ce`. As in Golly, the letters of a count that is named twice make one list. */
export function parseConditions(text: string, neighbours: number): Conditions {
  if (!/^(\d-?[a-z]*)*$/.test(text)) throw new RuleMistake('write it like B3/S23');
  const listings = new Map<number, Listing>();
  for (const [, digit, minus, letters] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > countBits(neighbours)) throw new RuleMistake(`a cell has only ${countBits(neighbours)} neighbours`);
    const earlier = listings.get(count) ?? { letters: '', isNegated: false };
    const isNegated = letters ? minus !== '' : earlier.isNegated;
    if (earlier.letters && isNegated !== earlier.isNegated) {
      throw new RuleMistake(`it lists shapes of ${count} neighbours both to take and to leave out`);
    }
    listings.set(count, { letters: earlier.letters + letters, isNegated });
  }

  const conditions: Conditions = new Map();
  for (const [count, listing] of listings) {
    if (listing.letters && neighbours !== MOORE) throw new RuleMistake('Hensel letters do not go with V or H');
    const shapes = listing.letters ? shapesOf(count, listing) : 'all';
    if (shapes === 'all' || shapes.size > 0) conditions.set(count, shapes);
  }
  return conditions;
}

export function formatConditions(conditions: Conditions): string {
  const ascending = [...conditions].sort(([a], [b]) => a - b);
  const parts = ascending.map(([count, shapes]) => {
    if (shapes === 'all') return count;
    const others = henselLetters(count).filter((letter) => !shapes.has(letter));
    return count + (others.length + 1 < shapes.size ? `-${others.join('')}` : [...shapes].join(''));
  });
  return parts.join('');
}

export function admits(conditions: Conditions, live: number): boolean {
  const shapes = conditions.get(countBits(live));
  return shapes === 'all' || (shapes?.has(henselLetter(live)) ?? false);
}
