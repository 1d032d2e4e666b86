import { finish } from '@lab/core';
import { expect, test } from 'vitest';
import { crackIn } from '../crack/crack';
import { encrypt, Random } from '../index';
import { english } from '../languages/english/english';
import { breakEvenCost } from './chance';
import { CRACKERS } from './crackers';
import { SPACED_STYLE } from './spaced';
import { Judge } from './substitution/judge';
import { takeSample } from './substitution/sample';

/** A cracker that knows only two keys: the alphabet as it is, and the alphabet backwards. */
const twoKeys = {
  accepts: ({ kind }) => kind === 'spaced',
  *search(ciphertext, language) {
    yield 0;
    const sample = takeSample(ciphertext, language, SPACED_STYLE);
    const { names, uses, length } = sample;
    const places = names.map((name) => name.charCodeAt(0) - 65);
    const candidates = [places, places.map((place) => 25 - place)].map((letters) => {
      const guess = Uint8Array.from([...letters, ...sample.given.slice(names.length)]);
      return { guess, cost: new Judge(sample).cost(guess) };
    });
    return {
      symbols: names.map((name, symbol) => ({ name, uses: uses[symbol] })),
      candidates: candidates.sort((a, b) => a.cost - b.cost),
      breakEvenCost: breakEvenCost(uses, 26, Math.log(2)),
      length,
      keyOf: (guess) => ({
        cipher: 'letters',
        symbols: new Map(names.map((name, symbol) => [name, language.characters.all[guess[symbol]]])),
      }),
    };
  },
};

const crackWith = (crackers, text) => finish(crackIn(english(), text, {}, crackers)).plaintext;

test('a cracker with few keys wins a short text that it can read', () => {
  expect(crackWith(CRACKERS, 'yofv yrxbxov')).not.toBe('blue bicycle');
  expect(crackWith([...CRACKERS, twoKeys], 'yofv yrxbxov')).toBe('blue bicycle');
});

test('and loses a text that it cannot', () => {
  const text = 'there is no place like home, and there never will be another.';
  const { ciphertext } = encrypt(text, { cipher: 'letters' }, new Random(1));
  expect(crackWith([twoKeys, ...CRACKERS], ciphertext)).toBe(text);
});
