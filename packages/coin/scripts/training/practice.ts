// Puzzles with known answers, cut from text that the model in training has not seen.
import { Random } from '@lab/core';
import { COIN_STYLE } from '../../src/crackers/coins';
import type { Guess } from '../../src/crackers/cracker';
import { SPACED_STYLE } from '../../src/crackers/spaced';
import { type Sample, takeSample } from '../../src/crackers/substitution/sample';
import type { Style } from '../../src/crackers/substitution/style';
import { UNSPACED_STYLE } from '../../src/crackers/unspaced';
import { symbolsOf } from '../../src/keys/table';
import type { Alphabet } from '../../src/language/alphabet';
import type { Language } from '../../src/language/language';
import { STOP } from '../../src/language/tokens';
import { readCiphertext } from '../../src/notations/ciphertext';
import { CIPHER_LETTERS } from '../../src/notations/letters/letter-table';
import { encipher } from '../../src/texts/encipher';

/** Puzzles are this long, in characters. Longer ones are solved whatever the weights are, and teach nothing. */
const SHORTEST = 32;
const LONGEST = 96;

export interface Puzzle {
  sample: Sample;
  answer: Guess;
}

interface Disguised {
  ciphertext: string;
  meanings: Map<string, string>;
}

function asCoins(text: string, _alphabet: Alphabet, random: Random): Disguised {
  const { ciphertext, key } = encipher(text, {}, random);
  return { ciphertext, meanings: symbolsOf(key) };
}

/** Unlike `encipher`, this also disguises the letters beyond z, as far as A to Z go round. */
function asCryptogram(text: string, alphabet: Alphabet, random: Random): Disguised {
  const symbols = [...CIPHER_LETTERS.toUpperCase()];
  random.shuffle(symbols);
  const letters = [...new Set(alphabet.lettersOf(text))].slice(0, symbols.length);
  return {
    ciphertext: Array.from(text, (character) => symbols[letters.indexOf(character)] ?? character).join(''),
    meanings: new Map(letters.map((letter, index) => [symbols[index], letter])),
  };
}

const KINDS: { kind: string; style: Style; disguise: typeof asCoins }[] = [
  { kind: 'spaced', style: SPACED_STYLE, disguise: asCryptogram },
  { kind: 'unspaced', style: UNSPACED_STYLE, disguise: asCryptogram },
  { kind: 'coins', style: COIN_STYLE, disguise: asCoins },
];

/** A passage that starts where a sentence does, and may be cut off anywhere. */
function drawPassage(text: string, random: Random): string {
  const stop = text.lastIndexOf(STOP, random.randint(0, Math.max(0, text.length - LONGEST)));
  const start = stop < 0 ? 0 : stop + STOP.length;
  return text.slice(start, start + random.randint(SHORTEST, LONGEST)).trim();
}

/** About `count` puzzles from some folded texts, of each kind in turn. The same texts give the same puzzles. */
export function makePuzzles(texts: string[], language: Language, count: number): Puzzle[] {
  const text = texts.join(' ').replace(/ +/g, ' ');
  const random = new Random(1);
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < count; index++) {
    const passage = drawPassage(text, random);
    if (language.alphabet.lettersOf(passage) === '') continue;
    const { kind, style, disguise } = KINDS[index % KINDS.length];
    const { ciphertext, meanings } = disguise(passage, language.alphabet, random);
    const sample = takeSample(readCiphertext(ciphertext, { kind }), language, style);
    const answer = sample.given.slice();
    answer.set(sample.names.map((name) => language.characters.indexOf(meanings.get(name) as string)));
    puzzles.push({ sample, answer });
  }
  return puzzles;
}
