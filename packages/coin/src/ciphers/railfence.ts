import { wholeNumber } from '@lab/core/options';
import { capitals, emptied } from './parts/boxes';
import type { BoxLine, KeyField } from './parts/cipher';
import { movedCharacters, returned, sent } from './parts/transposition';
import { runsOf, type WholeText, wholeText } from './parts/whole-text';

interface Settings {
  rails: number;
}

const RAILS: KeyField<number> = {
  type: 'number',
  help: 'how many rails the text zigzags over',
  schema: () => wholeNumber(2, 100),
  draw: (random) => random.randint(3, 5),
};

export function railOf(place: number, rails: number): number {
  const cycle = 2 * rails - 2;
  return Math.min(place % cycle, cycle - (place % cycle));
}

function byRails(length: number, { rails }: Settings): number[] {
  const lines: number[][] = Array.from({ length: rails }, () => []);
  for (let at = 0; at < length; at++) lines[railOf(at, rails)].push(at);
  return lines.flat();
}

function fence(entries: string[], rails: number): BoxLine[] {
  return Array.from({ length: Math.min(rails, entries.length) }, (_, rail) => ({
    label: `Rail ${rail + 1}`,
    entries: entries.map((entry, at) => (railOf(at, rails) === rail ? entry : null)),
  }));
}

export const railfence: WholeText<'railfence', Settings> = {
  ...wholeText<'railfence', Settings>({
    name: 'railfence',
    fields: { rails: RAILS },
    hasOwnLetters: true,
    encode: (text, key, lose) => sent(movedCharacters(text, lose), byRails, key),
    decode: (symbols, key) => returned(symbols, byRails, key),
  }),
  title: 'Rail fence',
  summary: 'The text zigzags over some rails, and is read off rail by rail.',
  instruction: 'Write the code into the boxes rail by rail, and read along the zigzag.',
  told: ({ rails }) => `There are ${rails} rails.`,
  workingSpace: ({ key, ciphertext }) => [fence(emptied(runsOf(1)(ciphertext)), key.rails)],
  workedAnswer: ({ key, ciphertext }) => [fence(capitals(returned(runsOf(1)(ciphertext), byRails, key)), key.rails)],
};
