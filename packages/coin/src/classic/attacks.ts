import { finish, Random, type RandomSource } from '@lab/core';
import { commonWordShare } from '../attacks/common-words';
import { bestOfTries } from '../attacks/tries';
import { coinAt, formatCoin } from '../notations/coins/coin';
import { demand, demandCount, demandRandom, demandString } from './assert';
import { getCryptDictionary } from './cipher';
import { getAllCoins, getLetterOfPopularityOrder, getRandomCharacter } from './coins';
import { getFrequencies, getUniqueElements, sortKeysByValues } from './collections';
import { commonWordSet, swapLetters } from './words';

export interface Dialogue {
  ask(question: string): string | Promise<string>;
  print(line: string): void;
}

/** The coins of a text, all in their usual spelling whatever case they were written in. */
function coinsOf(text: string): string[] {
  return getAllCoins(text).map((coin) => formatCoin(coinAt(coin, 0)));
}

/** The best of `tries` random keys by `getPctCommonWords`, and the last of equals. */
export function randomDecrypt(
  text: string,
  tries: number,
  words?: Iterable<string>,
  random: RandomSource = new Random(),
): string {
  const coins = coinsOf(text);
  demandCount('the number of tries', tries, 1);
  demandRandom(random);
  const commonWords = commonWordSet(words);
  const distinct = getUniqueElements(coins);
  const attempt = (): string => {
    const key = getCryptDictionary(distinct, (index) => getRandomCharacter(index, random));
    return coins.map((coin) => key.get(coin)).join('');
  };
  return finish(bestOfTries(tries, attempt, (reading) => commonWordShare(reading, commonWords)));
}

/** Starts from a guess by frequency, and lets a person swap letters until they answer `yes`. */
export async function decryptWithUserInput(text: string, dialogue: Dialogue): Promise<string> {
  const coins = coinsOf(text);
  const isDialogue = typeof dialogue?.ask === 'function' && typeof dialogue.print === 'function';
  demand(isDialogue, 'the dialogue', 'an object with the functions ask and print', dialogue);
  const ranked = sortKeysByValues(getFrequencies(coins));
  const key = new Map(ranked.map((coin, rank) => [coin, getLetterOfPopularityOrder(rank)]));
  let guess = coins.map((coin) => key.get(coin)).join('');
  for (;;) {
    dialogue.print(`Decrypted string: ${guess}`);
    const answer = await dialogue.ask('End decryption? ');
    demandString('an answer', answer);
    if (answer === 'yes') return guess;
    const first = await dialogue.ask('Enter first letter to swap: ');
    const second = await dialogue.ask('Enter second letter to swap: ');
    guess = swapLetters(guess, first, second);
  }
}
