import { countBits } from '../../numbers';
import { RuleMistake } from '../family';
import { MOORE } from '../neighbourhood';
import { henselLetter, henselLetters } from './hensel';

/** One half of a rule: for each neighbour count that it admits, the shapes admitted, or `'all'`. */
export type Conditions = Map<number, Set<string> | 'all'>;

/** Reads the like of `23` or `2-a3ce`. */
export function parseConditions(text: string, neighbours: number): Conditions {
  if (!/^(\d-?[a-z]*)*$/.test(text)) throw new RuleMistake('write it like B3/S23');
  const conditions: Conditions = new Map();
  for (const [, digit, minus, listed] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > countBits(neighbours)) throw new RuleMistake(`a cell has only ${countBits(neighbours)} neighbours`);
    if (!listed) {
      conditions.set(count, 'all');
      continue;
    }
    if (neighbours !== MOORE) throw new RuleMistake('Hensel letters do not go with V or H');
    const possible = henselLetters(count);
    const unknown = [...listed].find((letter) => !possible.includes(letter));
    if (unknown) throw new RuleMistake(`${count} neighbours have no shape "${unknown}"`);

    const earlier = conditions.get(count) ?? new Set<string>();
    if (earlier === 'all') continue;
    const shapes = possible.filter((letter) => earlier.has(letter) || listed.includes(letter) !== Boolean(minus));
    if (shapes.length > 0) conditions.set(count, shapes.length === possible.length ? 'all' : new Set(shapes));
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
