// The layers in which each symbol has a letter: a substitution under another layer, alphabets that take turns, homophones.
import type { Work } from '@lab/core';
import type { Layer } from '../keys/chain';
import { substitutionKey } from '../keys/table';
import { readCiphertext } from '../notations/ciphertext';
import { CIPHER_LETTERS, LETTER_COUNT, lettersAt, wrap } from '../notations/letters/letter-table';
import { type Cooling, MAX_SCORED, runTrial, type Trial } from './kernel';
import { cheapest, logFactorial, peelOf, peelWith, range, stepFor } from './peel';
import { CLEAN, ROUGHLY_CLEAN, type Scene } from './scene';
import { countsOf, isUneven, periodOf } from './statistics';

/** So many letters are needed for a search that cannot see the letters. */
export const FEWEST_HIDDEN_LETTERS: number = 100;
/** In nats for each use of an average symbol: the temperatures between which a run cools. */
const TEMPERATURES = { alphabets: [0.9, 0.35], homophones: [0.55, 0.28] } as const;
/** How much it counts that a letter with many uses has more symbols to choose from. */
const SPREAD_WEIGHT = 0.9;
/** What a symbol's letter costs in a key, in nats. The break-even is strict, so this is less than a free choice. */
const SYMBOL_COST = 2;
const MAX_HOMOPHONES = 200;
/** A key whose symbols are used less often than this on average has wrong letters. */
const SURE_USES = 7;
/** The entropy of the letters of a language is about this, in nats. */
const USUAL_ENTROPY = 2.8;
const SHIFTS = range(0, LETTER_COUNT - 1);

/** Runs with so many moves for each symbol. */
function coolings(search: keyof typeof TEMPERATURES, moves: number[], length: number, symbolCount: number): Cooling[] {
  const [hot, cold] = TEMPERATURES[search].map((temperature) => (temperature * length) / symbolCount);
  return moves.map((each, seed) => ({ seed, moves: each * symbolCount, hot, cold }));
}

/** Offers a text as it is, under each shift and under any substitution. Gives the key of that, if it was looked for. */
export function* offerSubstituted(scene: Scene): Work<Uint8Array | undefined> {
  const { letters, grams } = scene;
  const opening = letters.subarray(0, 400);
  const cost = grams.cost(letters);
  const shiftCost = Math.min(
    ...SHIFTS.slice(1).map((shift) => grams.cost(opening.map((letter) => wrap(letter + shift)))),
  );
  scene.offer(cost);
  scene.offer(shiftCost, Math.log(LETTER_COUNT));
  if (Math.min(cost, shiftCost) < CLEAN || letters.length < FEWEST_HIDDEN_LETTERS || !isUneven(letters))
    return undefined;
  let best: { key?: Uint8Array; cost: number } = { cost: Number.POSITIVE_INFINITY };
  for (const cooling of coolings(
    'alphabets',
    Array(3).fill(opening.length < 200 ? 1500 : 400),
    opening.length,
    LETTER_COUNT,
  )) {
    yield 0;
    const outcome = runTrial({ search: 'alphabets', symbols: opening, period: 1, ...cooling }, grams.table);
    if (outcome.cost < best.cost) best = outcome;
  }
  const key = best.key as Uint8Array;
  scene.offer(grams.cost(readingOf(letters, key)), LETTER_COUNT * SYMBOL_COST);
  return key;
}

/** The keyword under which all turns have their common letters in the same places, as over a substitution. */
function aligningKeyword({ letters, grams }: Scene, period: number): string {
  const turns = range(0, period - 1).map((turn) => countsOf(letters.filter((_, at) => at % period === turn)));
  const shifts = turns.map(() => 0);
  const pooled = new Int32Array(LETTER_COUNT);
  for (const pass of [0, 1, 2]) {
    for (const [turn, counts] of turns.entries()) {
      const pool = (sign: number): void => {
        for (const letter of SHIFTS) pooled[letter] += sign * counts[wrap(letter + shifts[turn])];
      };
      const unlikeness = (shift: number): number =>
        -pooled.reduce((sum, n, at) => sum + n * counts[wrap(at + shift)], 0);
      if (pass > 0) pool(-1);
      shifts[turn] = cheapest(SHIFTS, unlikeness) as number;
      pool(1);
    }
  }
  // The substitution can take up any shift of the whole keyword, so the one is chosen that is most like a word.
  const keywords = SHIFTS.map((more) => Uint8Array.from(shifts, (shift) => wrap(shift + more)));
  return lettersAt(cheapest(keywords, (keyword) => grams.cost(keyword)) as Uint8Array);
}

function readingOf(symbols: Uint8Array | Uint16Array, key: Uint8Array): Uint8Array {
  const reading = new Uint8Array(symbols.length);
  for (let at = 0; at < symbols.length; at++) reading[at] = key[symbols[at]];
  return reading;
}

/** Keeps each change to a key that the whole model prefers, which settles rare letters better than grams do. */
function polish(
  key: Uint8Array,
  changes: ((key: Uint8Array) => void)[],
  costOf: (key: Uint8Array) => number,
): Uint8Array {
  let best = { key, cost: costOf(key) };
  for (let before: unknown; best !== before; ) {
    before = best;
    for (const change of changes) {
      const changed = best.key.slice();
      change(changed);
      const cost = costOf(changed);
      if (cost < best.cost) best = { key: changed, cost };
    }
  }
  return best.key;
}

function doubtOf(length: number, symbolCount: number): string | undefined {
  return length < SURE_USES * symbolCount
    ? 'the text is short for so large a key, so its rare letters may be wrong'
    : undefined;
}

/** Vigenère over a substitution, or else any alphabets that take turns, as under a Quagmire. */
export function* tryMixedAlphabets(scene: Scene): Work<void> {
  const { text, letters } = scene;
  const period = periodOf(letters) ?? 1;
  if (period === 1) return;
  const keyword = aligningKeyword(scene, period);
  yield* offerSubstituted(
    scene.under(peelWith({ cipher: 'vigenere', keyword }, text, period * Math.log(LETTER_COUNT))),
  );
  const symbolCount = period * LETTER_COUNT;
  // A short substitution may show a period by chance, and two alphabets would then fit it better than its own.
  if (scene.isDone || letters.length < (isUneven(letters) ? SURE_USES : 1.5) * symbolCount) return;
  const symbols = letters.subarray(0, Math.min(MAX_SCORED, 8 * symbolCount));
  const runs = coolings(
    'alphabets',
    [1000, 2000, 4000, ...Array(letters.length < 5 * symbolCount ? 6 : 0).fill(20_000)],
    symbols.length,
    symbolCount,
  );
  const trials = runs.map((cooling): Trial => ({ search: 'alphabets', symbols, period, ...cooling }));
  const swaps = range(0, symbolCount - 1).flatMap((first) =>
    range(first + 1, first - (first % LETTER_COUNT) + LETTER_COUNT - 1).map((second) => (key: Uint8Array): void => {
      [key[first], key[second]] = [key[second], key[first]];
    }),
  );
  const ids = Uint16Array.from(symbols, (letter, at) => (at % period) * LETTER_COUNT + letter);
  yield* scene.race(trials, ({ key: rough, cost }) => {
    if (cost > (ROUGHLY_CLEAN + 0.1) * symbols.length) return;
    const key = polish(rough.slice(0, symbolCount), swaps, (each) => scene.grams.cost(readingOf(ids, each)));
    const alphabets = range(0, period - 1).map((turn) => lettersAt(SHIFTS.map((at) => key[turn * LETTER_COUNT + at])));
    const explanation = 'Mixed alphabets. Several alphabets take turns, each of them a substitution of its own.';
    const step = { cipher: 'mixed-alphabets', key: `${period} alphabets`, explanation };
    const keyCost = (period * logFactorial(LETTER_COUNT)) / 2;
    const peel = peelOf(text, [{ cipher: 'mixed-alphabets', alphabets }], step, keyCost);
    scene.under({ ...peel, doubt: doubtOf(letters.length, symbolCount) }).offer();
  });
}

/** The symbols of a text that has more than an alphabet of them, and the layer that gives them some letters. */
function homophonesOf(text: string): { items: string[]; layerFor(table: Map<string, string>): Layer } | undefined {
  const ciphertext = readCiphertext(text);
  const { notation, items, counts } = ciphertext;
  if (!notation.keepsCase) {
    const cipher = notation.name === 'numbers' ? 'homophonic' : undefined;
    const symbols = items.filter((item) => counts.has(item));
    return { items: symbols, layerFor: (table) => substitutionKey(ciphertext, table, cipher) };
  }
  // Capitals are symbols of their own if they are strewn through the words.
  const cased = text.match(/[a-z]/gi) ?? [];
  if ((text.match(/[a-z][A-Z]/g)?.length ?? 0) < cased.length / 20) return undefined;
  return { items: cased, layerFor: (table) => ({ cipher: 'replacements', pairs: [...table] }) };
}

export function* tryHomophones(scene: Scene): Work<void> {
  const { items = [], layerFor } = homophonesOf(scene.text) ?? {};
  const names = [...new Set(items)];
  const symbolCount = names.length;
  const isInRange = symbolCount > LETTER_COUNT && symbolCount <= MAX_HOMOPHONES && items.length >= 3 * symbolCount;
  if (!layerFor || !isInRange) return;
  const numbers = new Map(names.map((name, symbol) => [name, symbol]));
  const symbols = Uint8Array.from(
    items.slice(0, 30 * symbolCount).slice(0, MAX_SCORED),
    (item) => numbers.get(item) ?? 0,
  );
  const runs = coolings(
    'homophones',
    [3000, 3000, ...Array(24).fill(symbols.length < 1000 ? 40_000 : 10_000)],
    symbols.length,
    symbolCount,
  );
  const trials = runs.map(
    (run): Trial => ({ search: 'homophones', symbols, symbolCount, spread: SPREAD_WEIGHT, ...run }),
  );
  const changes = names.flatMap((_, symbol) =>
    SHIFTS.map(
      (letter) =>
        (key: Uint8Array): void =>
          void key.fill(letter, symbol, symbol + 1),
    ),
  );
  // A reading pays for using fewer letters than the language does.
  const costOf = (key: Uint8Array): number => {
    const reading = readingOf(symbols, key);
    const shares = Array.from(countsOf(reading, LETTER_COUNT), (count) => count / reading.length);
    const entropy = -shares.reduce((sum, share) => sum + share * Math.log(share || 1), 0);
    return scene.grams.cost(reading) + Math.max(0, USUAL_ENTROPY - entropy);
  };
  yield* scene.race(trials, ({ key: rough }) => {
    if (costOf(rough) > ROUGHLY_CLEAN) return;
    const key = polish(rough.slice(0, symbolCount), changes, costOf);
    const layer = layerFor(new Map(names.map((name, symbol) => [name, CIPHER_LETTERS[key[symbol]]])));
    const step = stepFor({ cipher: 'homophonic' }, `${symbolCount} symbols`);
    const peel = peelOf(scene.text, [layer], step, symbolCount * SYMBOL_COST);
    const found = 'symbols' in layer ? { cipher: layer.cipher, key: layer, ciphertext: scene.text } : undefined;
    if (costOf(key) < CLEAN)
      scene.under({ ...peel, found, doubt: doubtOf(items.length, symbolCount) }).offer(costOf(key));
  });
}
