import { quote, Random, type RandomSource } from '@lab/core';
import { drawUnused } from '../attacks/tries';
import { ALL_CHARACTERS } from '../notations/coins/alphabet';
import { coinAt } from '../notations/coins/coin';
import { COINS } from '../notations/coins/coins';
import { AssertionError, type Dictionary, demand, demandRandom, demandString, entriesOf } from './assert';
import { base202To10, getAllCoins } from './coins';
import { getUniqueElements, reverseDict } from './collections';

/** Gives each key a value from `generator(itsIndex)`, which is called again until the value is new. */
export function getCryptDictionary<K, V>(keys: readonly K[], generator: (index: number) => V): Map<K, V> {
  if (getUniqueElements(keys).length !== keys.length) throw new AssertionError('the keys must be distinct');
  demand(keys.length <= ALL_CHARACTERS.length, 'the number of keys', `${ALL_CHARACTERS.length} at most`, keys.length);
  demand(typeof generator === 'function', 'the generator', 'a function', generator);
  const used = new Set<V>();
  const draw = (index: number): V =>
    drawUnused(
      () => generator(index),
      used,
      () => new AssertionError(`the generator only repeats itself: it has no new value for index ${index}`),
    );
  return new Map(Array.from(keys, (key, index) => [key, draw(index)]));
}

/** Throws if a text, put in lower case, has a character that is not in `ALL_CHARACTERS`. */
export function demandAlphabet(text: string): void {
  const escaped = ALL_CHARACTERS.replace(/[\\\]^-]/g, '\\$&');
  const stranger = new RegExp(`[^${escaped}]`, 'u').exec(text.toLowerCase());
  if (stranger) throw new AssertionError(`the text holds ${quote(stranger[0])}, which is not in ALL_CHARACTERS`);
}

/** The coins joined by `-`, and the key from characters to coins. The text is put in lower case first. */
export function encryptText(text: string, random: RandomSource = new Random()): [string, Map<string, string>] {
  demandString('the text', text);
  const { maxTextLength } = COINS;
  demand(text.length <= maxTextLength, 'the length of the text', `${maxTextLength} at most`, text.length);
  demandRandom(random);
  demandAlphabet(text);
  const symbols = new Map<string, string>();
  const written = COINS.encryptor({ symbols }, { random, alphabet: ALL_CHARACTERS }).write(text.toLowerCase());
  return [typeof written === 'string' ? written : new TextDecoder().decode(written), reverseDict(symbols)];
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
