import { finish } from '@lab/core';
import { expect, test } from 'vitest';
import { EMPTY_CONTEXT } from '../../language/contexts';
import { english } from '../../languages/english/english';
import { readCiphertext } from '../../notations/ciphertext';
import { SPACED_STYLE } from '../spaced';
import { UNSPACED_STYLE } from '../unspaced';
import { beamSearch } from './beam';
import { planSteps } from './plan';
import { OPEN, takeSample } from './sample';

/** Every way to give three symbols different letters. */
function* keysOfThree(letterCount) {
  for (let a = 0; a < letterCount; a++) {
    for (let b = 0; b < letterCount; b++) {
      for (let c = 0; c < letterCount; c++) {
        if (a !== b && a !== c && b !== c) yield [a, b, c];
      }
    }
  }
}

/** The cost of the symbols that have a character, each after those just before it that have one too. */
function costOf({ language, style, excerpts }, guess) {
  const model = style.form.letterModel(language);
  let context = EMPTY_CONTEXT;
  let cost = 0;
  for (const item of excerpts[0]) {
    const next = language.characters.classes[guess[item]];
    if (guess[item] !== OPEN) cost += model.cost(context, next);
    context = guess[item] === OPEN ? EMPTY_CONTEXT : model.contexts.advance(context, next);
  }
  return cost;
}

test.each([
  ['abc cab, ba', SPACED_STYLE],
  ['abcabbacabcca', UNSPACED_STYLE],
])('a wide beam ranks the keys of %j as trying them all does', (text, style) => {
  const language = english.open();
  const sample = takeSample(readCiphertext(text), language, style);
  const plainCost = (guess) => costOf(sample, guess);
  const marks = sample.given.slice(3);
  const allCosts = Array.from(keysOfThree(26), (key) => plainCost([...key, ...marks])).sort((a, b) => a - b);
  const found = finish(beamSearch(sample, sample.given, 20_000));
  expect(found.slice(0, 20).map(plainCost)).toEqual(allCosts.slice(0, 20));
});

test.each([1, 7, 60])('a beam of %i keeps the keys that sorting all extensions does', (width) => {
  const sample = takeSample(readCiphertext('gsv xzg hzg lm gsv nzg'), english.open(), SPACED_STYLE);
  let keys = [sample.given];
  for (const { symbol } of planSteps(sample, sample.given)) {
    const freeIn = (key) => [...Array(26).keys()].filter((letter) => !key.includes(letter));
    const extensions = keys.flatMap((key) => freeIn(key).map((letter) => key.with(symbol, letter)));
    keys = extensions.sort((a, b) => costOf(sample, a) - costOf(sample, b)).slice(0, width);
  }
  expect(finish(beamSearch(sample, sample.given, width))).toEqual(keys);
});
