// Megabytes of coins a second through the streaming cipher, in memory, beside a plain look-up and join.
import { readFileSync } from 'node:fs';
import { createDecryptor, createEncipherer, encipher, reverseDict } from '../src/index';
import { symbolsOf } from '../src/keys/table';

const piece: string = readFileSync('bench/passages.txt', 'utf8').toLowerCase().repeat(8);
const { ciphertext, key } = encipher(piece);
const symbols = symbolsOf(key);
const coins: Map<string, string> = reverseDict(symbols);
const encryptor = createEncipherer();
const decryptor = createDecryptor(key);
const joined = `${ciphertext}-`;

function speed(work: () => unknown): number {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < 1000; rounds++) work();
  return (rounds * ciphertext.length) / 1000 / (performance.now() - start);
}

function compare(job: string, ours: () => unknown, plain: () => unknown): void {
  const [fast, slow] = [speed(ours), speed(plain)];
  console.log(`${job}: ${fast.toFixed(0)} MB/s, ${(fast / slow).toFixed(1)} times the plain version`);
}

compare(
  'encrypt',
  () => encryptor.write(piece),
  () => Buffer.from(Array.from(piece, (character) => coins.get(character)).join('-')),
);
compare(
  'decrypt',
  () => decryptor.write(joined),
  () =>
    ciphertext
      .split('-')
      .map((coin) => symbols.get(coin))
      .join(''),
);
