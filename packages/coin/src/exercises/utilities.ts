import { Random } from '@lab/core';
import {
  type Answer,
  type Assignment,
  answerOf,
  call,
  calls,
  type Exercise,
  Real,
  sameAs,
  type Trial,
  type Value,
} from '@lab/core/exercise';
import fc from 'fast-check';
import { getAllCoins, getLetterOfPopularityOrder, getRandomCharacter, getRandomComp202Coin } from '../classic/coins';
import { getFrequencies, getUniqueElements, reverseDict, sortKeysByValues } from '../classic/collections';
import { getPctCommonWords, swapLetters } from '../classic/words';
import { LETTERS_IN_POPULARITY_ORDER } from '../languages/english/habits';
import { ALL_CHARACTERS, ALPHABET, PUNCTUATION } from '../notations/coins/alphabet';
import { MAX_BASE10_COIN, MIN_BASE10_COIN } from '../notations/coins/coin';
import { COIN, coin, OTHER_COIN, orRefusalOfEmpty, seed, textOf, WORD_FILES, WORDS_FILE, wordsOf } from './inputs';

const letter = fc.constantFrom(...'abcA');
const element = fc.oneof(fc.nat(3), letter);

function drawnBy(draw: (index: unknown, random: Random) => string): Omit<Exercise, 'name' | 'description'> {
  return {
    parameters: ['index'],
    hasEffects: true,
    examples: [{ args: [0], seed: 0 }],
    trials: fc.record({ args: fc.tuple(fc.nat(99)), seed }),
    answers: (trial) => [{ returns: draw(trial.args[0], new Random(trial.seed)) }],
  };
}

function frequenciesOf({ args }: Trial): Answer[] {
  const shares = (): [Value, number][] => [...getFrequencies(args[0] as Value[])];
  return [answerOf(() => new Map(shares().map(([item, share]) => [item, new Real(share)])))];
}

function shareOf(trial: Trial): Answer[] {
  const text = trial.args[0] as string;
  return orRefusalOfEmpty(
    text,
    answerOf(() => new Real(getPctCommonWords(text, wordsOf(trial, 1) as string[]))),
  );
}

/** Whether a coin may be written in another case can be read both ways. */
function hasUsualCase(text: string): boolean {
  return getAllCoins(text).every((each) => each === `0c${each.slice(2).toUpperCase()}`);
}

const withWords = (text: Value): Trial => ({ args: [text, WORDS_FILE], files: WORD_FILES });

export const utilities: Assignment = {
  name: 'coinUtils',
  title: 'COMP202COIN: the utilities. Any invalid argument raises AssertionError',
  constants: { ALPHABET, PUNCTUATION, ALL_CHARACTERS, MIN_BASE10_COIN, MAX_BASE10_COIN, LETTERS_IN_POPULARITY_ORDER },
  exercises: [
    {
      name: 'getRandomComp202coin',
      description:
        'A coin, from one randint between MIN_BASE10_COIN and MAX_BASE10_COIN: 0c and eight octal digits, written with 0C2OMPIN for 0 to 7. The index is ignored.',
      ...drawnBy(getRandomComp202Coin),
    },
    {
      name: 'getRandomCharacter',
      description: 'One of ALL_CHARACTERS, by one randint. The index is ignored.',
      ...drawnBy(getRandomCharacter),
    },
    {
      name: 'getLetterOfPopularityOrder',
      parameters: ['index'],
      description:
        'The character at that place in LETTERS_IN_POPULARITY_ORDER or, past its end, the index as a string.',
      examples: calls([0], [29], [30], [31], [-1], ['1'], [new Real(1.5)]),
      trials: fc.tuple(fc.nat(80)).map(call),
      answers: sameAs(getLetterOfPopularityOrder),
    },
    {
      name: 'getUniqueElements',
      parameters: ['items'],
      description: 'The distinct elements of a list, which may be lists too, in order of first appearance.',
      examples: calls([[]], [[1, 1]], [[2, 1]], [[1, '1']], [[[1], [1]]], ['aa'], [1]),
      trials: fc.tuple(fc.array(element, { maxLength: 8 })).map(call),
      answers: sameAs(getUniqueElements),
    },
    {
      name: 'getAllCoins',
      parameters: ['text'],
      description: 'A list of the coins in any text, in order and not overlapping.',
      examples: calls([''], [COIN], [COIN + COIN], [`0c0000000${COIN}`], [1], [[COIN]]),
      trials: fc
        .array(fc.oneof(coin, fc.constantFrom('-', ' ', 'x', '0', '0c', '0c0000000x', OTHER_COIN)), { maxLength: 5 })
        .map((parts) => parts.join(''))
        .filter(hasUsualCase)
        .map((text) => call([text])),
      answers: sameAs(getAllCoins),
    },
    {
      name: 'reverseDict',
      parameters: ['dictionary'],
      description: 'A dictionary from the values to their keys. The values must be distinct and immutable.',
      hasCommonName: true,
      examples: calls(
        [new Map()],
        [
          new Map([
            ['a', 1],
            ['b', 1],
          ]),
        ],
        [new Map([['a', [1]]])],
        [[]],
        ['a'],
      ),
      trials: fc.array(fc.tuple(letter, element), { maxLength: 4 }).map((entries) => call([new Map(entries)])),
      answers: sameAs(reverseDict),
    },
    {
      name: 'getFrequencies',
      parameters: ['items'],
      description: 'A dictionary from each element of a list to its share of the list, from 0 to 1.',
      examples: calls([[]], [[1]], [[1, 1, 2]], ['aa'], [1]),
      trials: fc.tuple(fc.array(element, { maxLength: 8 })).map(call),
      answers: frequenciesOf,
    },
    {
      name: 'sortKeysByValues',
      parameters: ['dictionary'],
      description:
        'A list of the keys by falling value, and those of equal values by falling key. The values must be numbers.',
      examples: calls(
        [new Map()],
        [
          new Map([
            ['a', 0],
            ['b', 0],
          ]),
        ],
        [
          new Map([
            [9, 0],
            [10, 0],
          ]),
        ],
        [new Map([['a', 'b']])],
        [[]],
        [1],
      ),
      trials: fc
        .array(fc.tuple(letter, fc.integer({ min: -2, max: 2 })), { maxLength: 6 })
        .map((entries) => call([new Map(entries)])),
      answers: sameAs(sortKeysByValues),
    },
    {
      name: 'swapLetters',
      parameters: ['text', 'letter1', 'letter2'],
      description: 'The text with two single characters exchanged throughout. Case matters.',
      examples: calls(
        ['ab', 'a', 'b'],
        ['aAb', 'a', 'b'],
        [1, 'a', 'b'],
        ['ab', 1, 'b'],
        ['ab', 'a', 1],
        ['ab', 'ab', 'b'],
        ['ab', 'a', ''],
      ),
      trials: fc.tuple(textOf('abcA #*_', 1), letter, letter).map(call),
      answers: sameAs(swapLetters),
    },
    {
      name: 'getPctCommonWords',
      parameters: ['text', 'wordsFilename'],
      description:
        "The share, from 0 to 1, of the text's characters that lie in common words. The file has a word on each line. Case is ignored, and any PUNCTUATION ends a word.",
      hasEffects: true,
      examples: [
        ...['', 'is', 'Is', 'is.', 'is is', 'this', 'th', 'is\nto', 1].map(withWords),
        { args: ['is', 1], files: WORD_FILES },
      ],
      trials: textOf(['the', 'The', 'is', 'cat', ' ', ' ', ' ', ',', '-', "'", '\n']).map(withWords),
      answers: shareOf,
    },
  ],
};
