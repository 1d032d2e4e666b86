import { type SubstitutionKey, substitutionKey } from '../keys/table';
import type { Ciphertext } from '../notations/ciphertext';
import { ALL_CHARACTERS } from '../notations/coins/alphabet';
import { UNKNOWN_CHARACTER } from '../notations/notation';

/** The attack by frequency: the commonest symbol gets the most popular character, and so on down. */
export function frequencyKey(ciphertext: Ciphertext, popularityOrder: string): SubstitutionKey {
  const { notation, counts } = ciphertext;
  // The order of popularity is short, so the rest of the classic alphabet follows it.
  const characters = new Set<string>();
  for (const character of popularityOrder + ALL_CHARACTERS.toUpperCase()) {
    const meaning = notation.parseMeaning(character);
    if (meaning !== undefined) characters.add(meaning);
  }
  const order = [...characters];
  const symbols = new Map<string, string>();
  for (const [rank, symbol] of [...counts.keys()].entries()) {
    const meaning = notation.parseMeaning(order[rank] ?? UNKNOWN_CHARACTER);
    if (meaning !== undefined) symbols.set(symbol, meaning);
  }
  return substitutionKey(ciphertext, symbols);
}
