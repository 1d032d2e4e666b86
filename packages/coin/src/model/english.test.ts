import { expect, test } from 'vitest';
import { english } from './english';
import { advance, CLASS_COUNT, EMPTY_CONTEXT, UNITS_PER_NAT } from './letter-model';
import { Segmenter } from './segmenter';

test.each(['spaced', 'unspaced', 'spelling'])('the %s probabilities add up to 1 in any context', (name) => {
  for (const text of ['', 't', 'tion', 'qzxj']) {
    const context = [...text].reduce((before, letter) => advance(before, letter.charCodeAt(0) - 97), EMPTY_CONTEXT);
    const shares = Array.from({ length: CLASS_COUNT }, (_, next) =>
      Math.exp(-english[name]().cost(context, next) / UNITS_PER_NAT),
    );
    expect(Math.abs(shares.reduce((a, b) => a + b) - 1)).toBeLessThan(0.1);
  }
});

test('so do those of the tokens after a word, and known pairs are cheaper', () => {
  const words = english.words();
  const id = (token) => words.vocabulary.idOf(token);
  expect(words.share(id('united'), 0, words.vocabulary.size - 1)).toBeCloseTo(1, 1);
  expect(words.cost(id('united'), id('states'))).toBeLessThan(words.cost(id('united'), id('the')));
});

test('letters are parted into words, on both sides of an unknown one', () => {
  const text = 'we dont know why thrupley left the harbour';
  expect(new Segmenter(99).split(text.replaceAll(' ', '')).join(' ')).toMatch(/^we dont know why .+ left the harbour$/);
});
