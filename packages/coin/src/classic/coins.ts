import { Random, type RandomSource } from '@lab/core';
import { LETTERS_IN_POPULARITY_ORDER } from '../languages/english/habits';
import { ALL_CHARACTERS } from '../notations/coins/alphabet';
import {
  COIN_PATTERN,
  drawCoin,
  formatCoin,
  MAX_BASE10_COIN,
  MIN_BASE10_COIN,
  parseCoin,
} from '../notations/coins/coin';
import { demand, demandCount, demandRandom, demandString } from './assert';

export function isBase202(text: string): boolean {
  demandString('the text', text);
  return parseCoin(text) !== undefined;
}

export function base202To10(coin: string): number {
  const value = typeof coin === 'string' ? parseCoin(coin) : undefined;
  demand(value !== undefined, 'a coin', '0c and eight of the digits 0C2OMPIN', coin);
  return value;
}

export function base10To202(amount: number): string {
  const isInRange = Number.isInteger(amount) && amount >= MIN_BASE10_COIN && amount <= MAX_BASE10_COIN;
  demand(isInRange, 'the amount', `a whole number from ${MIN_BASE10_COIN} to ${MAX_BASE10_COIN}`, amount);
  return formatCoin(amount);
}

/** The index is ignored: it lets this be a generator for `getCryptDictionary`. */
export function getRandomComp202Coin(_index?: unknown, random: RandomSource = new Random()): string {
  demandRandom(random);
  return drawCoin(random);
}

/** The index is ignored: it lets this be a generator for `getCryptDictionary`. */
export function getRandomCharacter(_index?: unknown, random: RandomSource = new Random()): string {
  demandRandom(random);
  return ALL_CHARACTERS[random.randint(0, ALL_CHARACTERS.length - 1)];
}

/** The character at a place in `LETTERS_IN_POPULARITY_ORDER` or, past its end, the index itself as a string. */
export function getLetterOfPopularityOrder(index: number): string {
  demandCount('the index', index, 0);
  return LETTERS_IN_POPULARITY_ORDER[index] ?? String(index);
}

/** The coins in any text, in order and as they are written. */
export function getAllCoins(text: string): string[] {
  demandString('the text', text);
  return text.match(new RegExp(COIN_PATTERN, 'gi')) ?? [];
}
