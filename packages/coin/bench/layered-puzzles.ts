// Makes the puzzles of the benchmarks of layers, and says whether one was read.
import { type CipherName, encipher, keyPartsOf, type Random } from '../src/index';
import { readLines } from './trials';

/** A puzzle is read if this share of its runs of six letters is in the reading. */
const READ = 0.85;

export interface Puzzle {
  message: string;
  ciphertext: string;
}

/** Four to eight letters that are no word, so that a list of words is no help. */
function nonsense(random: Random): string {
  const letters = [...'abcdefghiklmnopqrstuvwxyz'];
  random.shuffle(letters);
  return letters.slice(0, random.randint(4, 8)).join('');
}

/** Returns a function that puts a message of so many letters through some ciphers. Hill's keys are always words. */
export function puzzleMaker(
  passages: string,
  keywords: string,
): (ciphers: CipherName[], length: number, random: Random) => Puzzle {
  const prose = readLines(passages)
    .join(' ')
    .match(/[a-z] ?/g) as string[];
  return (ciphers, length, random): Puzzle => {
    const start = random.randint(0, prose.length - length);
    const words = prose.slice(start, start + length).join('');
    // Only this cipher hides the spaces, and needs them.
    const message = ciphers[0] === 'fractionated-morse' ? words : words.replaceAll(' ', '');
    const ciphertext = ciphers.reduce((text, cipher) => {
      const parts = keyPartsOf(cipher).filter((part) => part === 'keyword' || part === 'square');
      const drawn = keywords === 'words' || cipher === 'hill' ? [] : parts.map((part) => [part, nonsense(random)]);
      return encipher(text, { cipher, ...Object.fromEntries(drawn) }, random).ciphertext;
    }, message);
    return { message, ciphertext };
  };
}

/** Fillers do not count, and I is J. */
export function isRead({ message }: Puzzle, reading: string): boolean {
  const [wanted, given] = [message, reading].map((text) =>
    text
      .toLowerCase()
      .replaceAll('j', 'i')
      .replace(/[^a-wyz]/g, ''),
  );
  return [...wanted].filter((_, at) => given.includes(wanted.slice(at, at + 6))).length >= READ * wanted.length;
}
