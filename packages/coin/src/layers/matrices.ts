// The Hill cipher. Each row of the matrix that undoes it gives every second or third letter, so the rows are found one by one.
import type { Work } from '@lab/core';
import { inverseOf } from '../ciphers/parts/matrix';
import { LETTER_COUNT, lettersAt } from '../notations/letters/letter-table';
import type { Grams } from './grams';
import { cheapest, type Peel, peelWith, range } from './peel';
import { placesIn } from './statistics';

const SEARCHED_BLOCKS = 150;
/** The best so many rows are tried in every order. */
const KEPT_ROWS = 12;

function* hillOfSide(text: string, side: number, grams: Grams): Work<Peel | undefined> {
  const letters = placesIn(text);
  const blocks = Math.min(SEARCHED_BLOCKS, Math.floor(letters.length / side));
  const rowOf = (number: number): number[] =>
    range(0, side - 1).map((at) => Math.floor(number / LETTER_COUNT ** at) % LETTER_COUNT);
  const read = (row: number[], block: number): number => {
    let sum = 0;
    for (let at = 0; at < side; at++) sum += row[at] * letters[block * side + at];
    return sum % LETTER_COUNT;
  };
  const rows: { row: number[]; cost: number }[] = [];
  for (let number = 0; number < LETTER_COUNT ** side; number++) {
    if (number % 4096 === 0) yield 0;
    const row = rowOf(number);
    // Such a row is in no matrix that has an inverse.
    if ([2, 13].some((factor) => row.every((entry) => entry % factor === 0))) continue;
    let cost = 0;
    for (let block = 0; block < blocks; block++) cost += grams.singles[read(row, block)];
    rows.push({ row, cost });
  }
  const kept = rows.sort((a, b) => a.cost - b.cost).slice(0, KEPT_ROWS);
  let matrices: number[][][] = [[]];
  for (let filled = 0; filled < side; filled++)
    matrices = matrices.flatMap((some) => kept.map(({ row }) => [...some, row]));
  const reading = new Uint8Array(blocks * side);
  const best = cheapest(
    matrices.filter((matrix) => inverseOf(matrix.flat(), LETTER_COUNT)),
    (matrix) => {
      for (let at = 0; at < reading.length; at++) reading[at] = read(matrix[at % side], Math.floor(at / side));
      return grams.roughCost(reading, reading.length);
    },
  );
  const keyword = best && lettersAt(inverseOf(best.flat(), LETTER_COUNT) as number[]);
  const ciphertext = /[^a-z\s]/i.test(text) ? lettersAt(letters) : text;
  return keyword ? peelWith({ cipher: 'hill', keyword }, ciphertext, side * side * Math.log(LETTER_COUNT)) : undefined;
}

export function* hillLayers(text: string, grams: Grams): Work<Peel[]> {
  return [yield* hillOfSide(text, 2, grams), yield* hillOfSide(text, 3, grams)].filter((peel) => peel !== undefined);
}
