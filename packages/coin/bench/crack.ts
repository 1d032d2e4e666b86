// Wrong letters and time by kind of cipher and length, beside the guess by frequency.
// Usage: bench [--passages FILE] [--kind KIND]. The file has one passage on each line.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type CipherKind, crack } from '../src/crack';
import { decrypt, encrypt, guessKey, Random } from '../src/index';

const KINDS: CipherKind[] = ['spaced', 'unspaced', 'coins'];
const LENGTHS: number[] = [32, 64, 128, 256];

function percentWrong(plaintext: string, guess: string): number {
  const places = [...plaintext.matchAll(/[a-z]/g)];
  return (100 * places.filter(({ 0: letter, index }) => guess[index].toLowerCase() !== letter).length) / places.length;
}

function measure(passages: string[], kind: CipherKind, length: number): string[] {
  const random = new Random(1);
  const trials = passages.map((passage) => {
    const cut = passage.slice(0, length).trim().toLowerCase();
    const plaintext = kind === 'unspaced' ? cut.replace(/[^a-z]/g, '') : cut;
    const { ciphertext } = encrypt(plaintext, { cipher: kind === 'coins' ? 'coins' : 'letters' }, random);
    const start = performance.now();
    const wrong = percentWrong(plaintext, crack(ciphertext).plaintext);
    const seconds = (performance.now() - start) / 1000;
    return { wrong, seconds, byFrequency: percentWrong(plaintext, decrypt(ciphertext, guessKey(ciphertext))) };
  });
  const mean = (field: keyof (typeof trials)[0]): number =>
    trials.reduce((sum, trial) => sum + trial[field], 0) / trials.length;
  const exact = `${trials.filter(({ wrong }) => wrong === 0).length}/${trials.length}`;
  return [mean('wrong').toFixed(2), exact, mean('seconds').toFixed(2), mean('byFrequency').toFixed(0)];
}

const { values } = parseArgs({
  options: { passages: { type: 'string', default: 'bench/passages.txt' }, kind: { type: 'string' } },
});
const passages: string[] = readFileSync(values.passages, 'utf8').trim().split('\n');
console.log('| Kind | Length | Wrong letters, % | Exact | Seconds each | Wrong by frequency, % |');
console.log('|---|---|---|---|---|---|');
for (const kind of KINDS.filter((each) => each === (values.kind ?? each))) {
  for (const length of LENGTHS) console.log(`| ${[kind, length, ...measure(passages, kind, length)].join(' | ')} |`);
}
