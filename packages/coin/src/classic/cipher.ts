import { quote, Random, type RandomSource } from '@lab/core';
import { coinAt } from '../cipher/coin';
import { encrypt, MAX_TEXT_LENGTH } from '../cipher/encrypt';
import { ALL_CHARACTERS } from './alphabet';
import { AssertionError, type Dictionary, demand, demandRandom, demandString, entriesOf } from './assert';
import { base202To10, getAllCoins } from './coins';
import { getUniqueElements, reverseDict } from './collections';

/** Enough for a fair generator to find the last free character, with no real chance of failing. */
const MAX_REPEATS = 100_000;

/** Gives each key a value from `generator(itsIndex)`, which is called again until the value is new. */
export function getCryptDictionary<K, V>(keys: readonly K[], generator: (index: number) => V): Map<K, V> {
  if (getUniqueElements(keys).length !== keys.length) throw new AssertionError('the keys must be distinct');
  demand(keys.length <= ALL_CHARACTERS.length, 'the number of keys', `${ALL_CHARACTERS.length} at most`, keys.length);
  demand(typeof generator === 'function', 'the generator', 'a function', generator);
  const used = new Set<V>();
  const draw = (index: number): V => {
    for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
      const value = generator(index);
      if (used.has(value)) continue;
      used.add(value);
      return value;
    }
    throw new AssertionError(`the generator only repeats itself: it has no new value for index ${index}`);
  };
  return new Map(Array.from(keys, (key, index) => [key, draw(index)]));
}

export function demandAlphabet(text: string): void {
  const stranger = new RegExp(`[^${ALL_CHARACTERS.replace(/[\\\]^-]/g, '\\$&')}]`, 'u').exec(text.toLowerCase());
  if (stranger) throw new AssertionError(`the text holds ${quote(stranger[0])}, which is not in ALL_CHARACTERS`);
}

/** The coins joined by `-`, and the key from characters to coins. The text is put in lower case first. */
export function encryptText(text: string, random: RandomSource = new Random()): [string, Map<string, string>] {
  demandString('the text', text);
  demand(text.length <= MAX_TEXT_LENGTH, 'the length of the text', `${MAX_TEXT_LENGTH} at most`, text.length);
  demandRandom(random);
  demandAlphabet(text);
  const { ciphertext, key } = encrypt(text, {}, random);
  return [ciphertext, reverseDict(key.symbols)];
}

/** Checks a dictionary from coins to characters, and returns the function that reads coins with it. */
export function coinReader(dictionary: Dictionary<string, string>): (coins: string[]) => string {
  const meanings = new Map<number, string>();
  for (const [coin, meaning] of entriesOf(dictionary)) {
    const value = base202To10(coin);
    demandString(`the value of ${coin}`, meaning);
    if ((meanings.get(value) ?? meaning) !== meaning) throw new AssertionError(`${coin} has two meanings`);
    meanings.set(value, meaning);
  }
  const read = (coin: string): string => {
    const meaning = meanings.get(coinAt(coin, 0));
    if (meaning === undefined) throw new AssertionError(`the dictionary does not hold the coin ${coin}`);
    return meaning;
  };
  return (coins: string[]): string => coins.map(read).join('');
}

/** The dictionary maps coins to characters, and must hold every coin of the text. */
export function decryptText(text: string, dictionary: Dictionary<string, string>): string {
  return coinReader(dictionary)(getAllCoins(text));
}
