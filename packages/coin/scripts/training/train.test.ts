import { finish, Random } from '@lab/core';
import { describe, expect, test } from 'vitest';
import { encipher } from '../../src/index';
import { solveWork } from '../../src/solve';
import { STARTING_WEIGHTS } from './fit';
import { openModel, train } from './train';

const SMALL_ALPHABET = 'aeikmnostuñ';

/** Returns a function that writes sentences of a made-up language. Its early letters and words are the common ones. */
function inventWriter(letters, seed = 1) {
  const random = new Random(seed);
  const favouringEarly = (items) => items[Math.floor(items.length * random.random() ** 2)];
  const repeat = (least, most, make) => Array.from({ length: random.randint(least, most) }, make);
  const words = repeat(150, 150, () => repeat(3, 7, () => favouringEarly(letters)).join(''));
  const clause = () => repeat(3, 6, () => favouringEarly(words)).join(' ');
  return (count) => repeat(count, count, () => `${repeat(1, 2, clause).join(', ')}.`).join(' ');
}

/** The last text counts as recent. */
function trainOn(letters, texts, puzzles = 0) {
  const documents = texts.map((text, index) => ({ name: `${index}`, text, isRecent: index === texts.length - 1 }));
  const recipe = {
    name: 'Madeup',
    spelling: { letters, accented: '', respellings: {} },
    readSources: () => ({ documents, wordLists: [] }),
  };
  return train(recipe, [], { puzzles });
}

const modelOf = (language) => ({ code: 'en', name: language.name, open: () => language });

/** A cryptogram of any alphabet: the first letter that occurs becomes z, the next y, and so on. */
function cryptogramOf(text) {
  const letters = [...new Set(text.match(/\p{L}/gu))];
  return text.replace(/\p{L}/gu, (letter) => String.fromCharCode(122 - letters.indexOf(letter)));
}

describe.each([
  ['11', SMALL_ALPHABET],
  ['33', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
])('a language of %s letters', (_, letters) => {
  const write = inventWriter(letters);
  const language = openModel(trainOn(letters, [write(300), write(300)]));
  const crack = (text, options) => finish(solveWork(text, [modelOf(language)], options));
  // A cryptogram can disguise only 26 letters, so the message does without seven from the middle of a long alphabet.
  const leftOut = [...letters.slice(19, 26)];
  const sentences = Array.from({ length: 1000 }, () => write(1));
  const usable = sentences.filter((sentence) => !leftOut.some((letter) => sentence.includes(letter)));
  const message = usable.slice(0, 6).join(' ');

  test('is cracked from coins', () => {
    const { ciphertext } = encipher(message, {}, new Random(1));
    expect(crack(ciphertext)).toMatchObject({ kind: 'coins', plaintext: message, warning: null });
  });

  test('is cracked from a cryptogram, with its case and with hints in its own letters', () => {
    const ciphertext = cryptogramOf(message).toUpperCase();
    expect(crack(ciphertext)).toMatchObject({ kind: 'spaced', plaintext: message.toUpperCase(), warning: null });
    const hints = [`Z=${message[0]}`, message.split(' ')[1]];
    expect(crack(ciphertext, { hints }).plaintext).toBe(message.toUpperCase());
    expect(() => crack(ciphertext, { hints: ['Z=q'] })).toThrow(`letters from ${letters[0]} to ${letters.at(-1)}`);
  });

  test('is cracked without its spaces, and parted into words', () => {
    const result = crack(cryptogramOf(message).replace(/\W/g, ''));
    expect(result).toMatchObject({ kind: 'unspaced', segmented: message.replace(/[.,]/g, '') });
  });
});

test('a text with more letters than the language has gets a warning that names the language', () => {
  const write = inventWriter(SMALL_ALPHABET);
  const language = openModel(trainOn(SMALL_ALPHABET, [write(100), write(100)]));
  const pangram = 'the quick brown fox jumps over the lazy dog, and then sleeps in the sun';
  for (const text of [pangram, pangram.replace(/\W/g, '')]) {
    expect(finish(solveWork(text, [modelOf(language)])).warning).toContain('does not look like Madeup');
  }
});

test('fitting makes unknown words cheaper if the practice text is full of them, the same way each time', () => {
  const practice = inventWriter(SMALL_ALPHABET, 2)(50);
  const texts = [practice, inventWriter(SMALL_ALPHABET)(100)];
  const { weights } = trainOn(SMALL_ALPHABET, texts, 6).manifest;
  expect(weights.unknownWord).toBeLessThan(STARTING_WEIGHTS.unknownWord);
  expect(trainOn(SMALL_ALPHABET, texts, 6).manifest.weights).toEqual(weights);
});

test('the costs of marks and capitals are counted from the documents', () => {
  const old = 'Ab, ab, ab, ab. Ab, ab, ab; ab. '.repeat(300);
  const recent = 'Ab, ab. Ab Ba; ab. '.repeat(300);
  const { characters, capitals } = trainOn('ab', [old, recent]).manifest.weights;
  // Both together have 6 commas to 4 full stops, and the recent one has 1 to 2.
  expect(characters.beyondFolded[',']).toBeCloseTo(Math.log(3), 1);
  expect(characters.beyondFolded[';']).toBeCloseTo(0);
  expect(characters.beyondClass['?']).toBeGreaterThan(characters.beyondClass['.'] + 3);
  // Of the 9 words in mid-sentence, 1 has a capital.
  expect(capitals.inSentence).toBeCloseTo(Math.log(9), 1);
  expect(capitals.inWord).toBeGreaterThan(8);
});
