// The Hill cipher. Each row of the matrix that undoes it gives every second or third letter, so the rows are found one by one.
import type { Work } from '@lab/core';
import { inverseOf, multiplied } from '../ciphers/parts/matrix';
import { LETTER_COUNT, lettersAt, wrap } from '../notations/letters/letter-table';
import { cheapest, peelWith, range, withoutMarks } from './peel';
import { ROUGHLY_HOPELESS, type Scene } from './scene';

const SEARCHED_BLOCKS = 100;
/** The best so many rows are tried in every order. */
const KEPT_ROWS = 12;
const LETTER_COST = Math.log(LETTER_COUNT);

/** A row of a matrix, what is added to its products, and the letters that it then reads. */
interface Row {
  entries: number[];
  constant: number;
  reading: Uint8Array;
  cost: number;
}

/** The rows whose letters are the likeliest by themselves, each with the best of so many constants. */
function* likeliestRows({ letters, grams }: Scene, side: number, constants: number): Work<Row[]> {
  const blocks = Math.min(SEARCHED_BLOCKS, Math.floor(letters.length / side));
  const wrapped = Uint8Array.from({ length: 2 * LETTER_COUNT }, (_, sum) => wrap(sum));
  const singles = Float64Array.from(wrapped, (letter) => grams.singles[letter]);
  const [entries, products, counts] = [Array(side).fill(0), new Uint8Array(blocks), new Int32Array(LETTER_COUNT)];
  const kept: Row[] = [];
  for (let number = 1; number < LETTER_COUNT ** side; number++) {
    if (number % 4096 === 0) yield 0;
    // The rows are counted through, so each needs only one more of a letter in each block.
    for (let at = 0; at === 0 || entries[at - 1] === 0; at++) {
      entries[at] = wrapped[entries[at] + 1];
      for (let block = 0; block < blocks; block++)
        products[block] = wrapped[products[block] + letters[block * side + at]];
    }
    // Such a row is in no matrix that has an inverse.
    if (entries.every((entry) => entry % 2 === 0) || entries.every((entry) => entry % 13 === 0)) continue;
    counts.fill(0);
    for (let block = 0; block < blocks; block++) counts[products[block]]++;
    for (let constant = 0; constant < constants; constant++) {
      let cost = 0;
      for (let letter = 0; letter < LETTER_COUNT; letter++) cost += counts[letter] * singles[letter + constant];
      if (kept.length === KEPT_ROWS && cost >= kept[KEPT_ROWS - 1].cost) continue;
      kept.push({ entries: entries.slice(), constant, reading: products.map((sum) => wrapped[sum + constant]), cost });
      kept.sort((a, b) => a.cost - b.cost).splice(KEPT_ROWS);
    }
  }
  return kept;
}

/** With `hasConstant`, a constant has been added to each block, which is Vigenère over Hill. */
export function* tryHill(scene: Scene, hasConstant: boolean = false): Work<void> {
  for (const side of [2, 3]) {
    if (scene.isDone) return;
    const kept = yield* likeliestRows(scene, side, hasConstant ? LETTER_COUNT : 1);
    const matrices = range(1, side).reduce<Row[][]>(
      (all) => all.flatMap((some) => kept.map((row) => [...some, row])),
      [[]],
    );
    const reading = new Uint8Array(side * kept[0].reading.length);
    const costOf = (rows: Row[]): number => {
      for (let at = 0; at < reading.length; at++) reading[at] = rows[at % side].reading[Math.floor(at / side)];
      return scene.grams.roughCost(reading);
    };
    const keyOf = (rows: Row[]): number[] | undefined =>
      inverseOf(
        rows.flatMap(({ entries }) => entries),
        LETTER_COUNT,
      );
    const best = cheapest(
      matrices.filter((rows) => costOf(rows) < ROUGHLY_HOPELESS * reading.length && keyOf(rows)),
      costOf,
    );
    const key = best && keyOf(best);
    if (!key) continue;
    const keyword = lettersAt(
      multiplied(
        key,
        best.map(({ constant }) => wrap(-constant)),
        LETTER_COUNT,
      ),
    );
    const top = /[^a]/.test(keyword)
      ? scene.under(peelWith({ cipher: 'vigenere', keyword }, scene.text, side * LETTER_COST))
      : scene;
    const settings = { cipher: 'hill', keyword: lettersAt(key) } as const;
    top.under(peelWith(settings, top.text, key.length * LETTER_COST, { tidying: withoutMarks(top.text) })).offer();
  }
}
