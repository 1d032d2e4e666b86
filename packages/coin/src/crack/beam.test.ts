import { expect, test } from 'vitest';
import { readCiphertext } from '../cipher/ciphertext';
import { advance, EMPTY_CONTEXT } from '../model/letter-model';
import { beamSearch, letterModelFor } from './beam';
import { CLASS_OF } from './characters';
import { takeSample } from './sample';

test.each(['abc cab, ba', 'abcabbacabcca'])('a wide beam ranks the keys of %j as trying them all does', (text) => {
  const sample = takeSample(readCiphertext(text));
  const model = letterModelFor(sample);
  const plainCost = (guess) => {
    let context = EMPTY_CONTEXT;
    let cost = 0;
    for (const symbol of sample.excerpts[0]) {
      cost += model.cost(context, CLASS_OF[guess[symbol]]);
      context = advance(context, CLASS_OF[guess[symbol]]);
    }
    return cost;
  };
  const all = Array.from({ length: 26 ** 3 }, (_, index) => [
    index % 26,
    Math.floor(index / 26) % 26,
    Math.floor(index / 676),
  ])
    .filter((key) => new Set(key).size === 3)
    .map((key) => plainCost([...key, ...sample.given.slice(3)]))
    .sort((a, b) => a - b);
  expect(beamSearch(sample, sample.given, 20_000).slice(0, 20).map(plainCost)).toEqual(all.slice(0, 20));
});
