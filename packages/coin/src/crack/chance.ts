import { LETTER_COUNT } from './characters';
import type { Sample } from './sample';

/** Nats a symbol by which a reading must beat chance. Related languages beat it by a little. */
const ENGLISH_LEAD = 0.1;
/** Nats by which it must do so in any case, since some key fits any short text. */
const FIXED_LEAD = 4;
/** About how many different characters a short text of coins draws on. */
const COIN_ALPHABET = 36;

/**
 * By how many nats a reading of the given cost explains the sample better than chance does. Chance draws the symbols
 * one by one, and learns their frequencies along the way.
 */
export function leadOverChance({ kind, names, uses, length }: Sample, cost: number): number {
  const keyAlphabet = kind === 'coins' ? Math.max(uses.length, COIN_ALPHABET) : LETTER_COUNT;
  const alphabet = Math.max(uses.length, keyAlphabet);
  let chanceCost = 0;
  for (let drawn = 0; drawn < length; drawn++) chanceCost += Math.log(drawn + alphabet);
  for (const count of uses) for (let drawn = 1; drawn <= count; drawn++) chanceCost -= Math.log(drawn);
  const keyCost = names.reduce((sum, _, symbol) => sum + Math.log(keyAlphabet - symbol), 0);
  return chanceCost - cost - keyCost - ENGLISH_LEAD * length - FIXED_LEAD;
}
