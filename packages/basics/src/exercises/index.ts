// The small functions as exercises. Empty input that has no answer is not among the trials.
import { type Answer, type Assignment, call, calls, Real, sameAs, type Trial, type Value } from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import { addDicts, getMostValuableKey, reverseDict } from '../dictionaries';
import { average, cumulativeSums, endsSame, flattenList, sameElements } from '../lists';
import { matchLength, splitAny, wordFinder, zzs } from '../text';

const number = fc.integer({ min: -9, max: 9 });
const numbers = fc.array(number, { minLength: 1, maxLength: 6 });
const bits = fc.array(fc.nat(1), { minLength: 1, maxLength: 4 });
const textOf = (letters: string): Arbitrary<string> => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });
const word = fc.constantFrom('a', 'A', 'at', 'cat', 'Cat', 'dog');
const line = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));

function dictionary(minLength: number): Arbitrary<Map<Value, Value>> {
  const entry = fc.tuple(fc.constantFrom(...'abcde'), fc.integer({ min: -3, max: 3 }));
  return fc.array(entry, { minLength, maxLength: 6 }).map((entries) => new Map(entries));
}

/** An empty text has no delimiter in it, and yet no part may be empty. */
function partsOf(trial: Trial): Answer[] {
  return [...sameAs(splitAny)(trial), ...(trial.args[0] === '' ? [{ returns: [] }] : [])];
}

export const assignments: Assignment[] = [
  {
    name: 'basics',
    title: 'Lists, dictionaries and text',
    exercises: [
      {
        name: 'sameElements',
        parameters: ['lists'],
        description: 'Whether, within each of the lists, all elements are equal.',
        examples: calls(
          [[]],
          [[[1]]],
          [[[1, 2]]],
          [[[1], [2]]],
          [
            [
              ['a', 'a'],
              [1, 1, 2],
            ],
          ],
        ),
        trials: fc.tuple(fc.array(bits, { maxLength: 3 })).map(call),
        answers: sameAs(sameElements),
      },
      {
        name: 'flattenList',
        parameters: ['lists'],
        description: 'The elements of the lists, in order, as one list. Only one level is flattened.',
        examples: calls([[]], [[[]]], [[[1], [1]]], [[[[1]]]], [[['ab'], []]]),
        trials: fc.tuple(fc.array(fc.array(number, { maxLength: 4 }), { maxLength: 4 })).map(call),
        answers: sameAs(flattenList),
      },
      {
        name: 'endsSame',
        parameters: ['items'],
        description: 'Whether the first and last elements of a list are equal.',
        examples: calls([[1]], [[1, 2]], [['a', 'b', 'a']], [[[1], [1]]]),
        trials: fc.tuple(bits).map(call),
        answers: sameAs(endsSame),
      },
      {
        name: 'average',
        parameters: ['numbers'],
        description: 'The mean of a list of numbers.',
        examples: calls([[1]], [[1, 2]]),
        trials: fc.tuple(numbers).map(call),
        answers: ({ args }) => [{ returns: new Real(average(args[0] as number[])) }],
      },
      {
        name: 'cumulativeSums',
        parameters: ['numbers'],
        description: 'A new list of the running totals: [2, 4, 3, -1] gives [2, 6, 9, 8].',
        examples: calls([[]], [[1, 1]], [[2, 4, 3, -1]]),
        trials: fc.tuple(numbers).map(call),
        answers: sameAs(cumulativeSums),
      },
      {
        name: 'getMostValuableKey',
        parameters: ['dictionary'],
        description: 'The key of the largest value, and the first of equals.',
        examples: calls(
          [new Map([['a', 0]])],
          [new Map([['a', -1]])],
          [
            new Map([
              ['b', 1],
              ['a', 1],
            ]),
          ],
        ),
        trials: fc.tuple(dictionary(1)).map(call),
        answers: sameAs(getMostValuableKey),
      },
      {
        name: 'addDicts',
        parameters: ['a', 'b'],
        description: 'A new dictionary with the keys of both, in which the values of shared keys are added.',
        examples: calls([new Map(), new Map()], [new Map([['a', 1]]), new Map([['a', -1]])]),
        trials: fc.tuple(dictionary(0), dictionary(0)).map(call),
        answers: sameAs(addDicts),
      },
      {
        name: 'reverseDict',
        parameters: ['dictionary'],
        description: 'A dictionary from each value to the list of its keys, in their order.',
        examples: calls(
          [new Map()],
          [
            new Map([
              ['a', 1],
              ['b', 1],
            ]),
          ],
        ),
        trials: fc.tuple(dictionary(0)).map(call),
        answers: sameAs(reverseDict),
      },
      {
        name: 'zzs',
        parameters: ['n'],
        description: "A list of n strings of n z's.",
        examples: calls([0], [1], [2]),
        trials: fc.tuple(fc.nat(12)).map(call),
        answers: sameAs(zzs),
      },
      {
        name: 'matchLength',
        parameters: ['a', 'b'],
        description: 'How many leading characters of two strings agree.',
        examples: calls(['', ''], ['a', ''], ['', 'a'], ['a', 'a'], ['a', 'A'], ['ab', 'bb']),
        trials: fc.tuple(textOf('ab'), textOf('ab'), textOf('ab')).map(([start, a, b]) => call([start + a, start + b])),
        answers: sameAs(matchLength),
      },
      {
        name: 'wordFinder',
        parameters: ['lines', 'words'],
        description:
          'The lines that hold each of the words at least as often as the list of words does. Words are split at white space, and case is ignored.',
        examples: calls([[], ['a']], [['a'], ['a', 'a']], [['A'], ['a']], [['at'], ['a']], [['a\tb'], ['b']]),
        trials: fc.tuple(fc.array(line, { maxLength: 4 }), fc.array(word, { minLength: 1, maxLength: 3 })).map(call),
        answers: sameAs(wordFinder),
      },
      {
        name: 'splitAny',
        parameters: ['text', 'delimiters'],
        description: 'The parts of the text between runs of any of the delimiting characters. No part is empty.',
        examples: calls(['a', ''], ['a', ','], [',', ','], ['a,,b', ','], ['a b', ',']),
        trials: fc.tuple(textOf('ab ,.^]'), textOf(' ,.^]')).map(call),
        answers: partsOf,
      },
    ],
  },
];
