// Gives each symbol a letter, which several may share. It breaks a homophonic cipher, and tells quickly whether a text
// is a substitution at all.
import type { Work } from '@lab/core';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { GRAM_UNITS, type Grams } from './grams';
import { dice, range } from './peel';
import { countsOf } from './statistics';

/** In nats for each use of an average symbol: the temperatures between which a run cools. */
const [HOT, COLD] = [0.5, 0.12];
/** How much it counts that a letter with many uses has more symbols to choose from. Without it, all would read as "the". */
const SPREAD_WEIGHT = 0.9;
/** A reading that costs less than this for each letter is not bettered by another run. */
const SOLVED = 2.3;

/** The letter of each symbol that gives the best reading in some runs of so many sweeps. With a `period`, each symbol
 * occurs in one of so many columns, and each column needs all the letters. */
export function* assignLetters(
  symbols: Uint8Array | Uint16Array,
  grams: Grams,
  { runs, sweeps, period = 1 }: { runs: number; sweeps: number; period?: number },
): Work<Uint8Array> {
  const { length } = symbols;
  const { table } = grams;
  const random = dice();
  const places = range(0, Math.max(LETTER_COUNT - 1, ...symbols)).map((symbol) =>
    range(0, length - 1).filter((at) => symbols[at] === symbol),
  );
  // For each symbol, the grams that it is in, and for each of them a 1 in every place that it takes.
  const windows = places.map((own, symbol) => {
    const ends = Int32Array.from(new Set(own.flatMap((at) => range(Math.max(3, at), Math.min(length - 1, at + 3)))));
    const onesOf = (end: number): number =>
      range(0, 3).reduce((ones, back) => ones | (Number(symbols[end - back] === symbol) << (5 * back)), 0);
    return { ends, ones: ends.map(onesOf) };
  });
  const spread = Float64Array.from({ length: length + 1 }, (_, count) => SPREAD_WEIGHT * count * Math.log(count || 1));
  const usesPerSymbol = length / new Set(symbols).size;
  const units = new Int32Array(LETTER_COUNT);
  let best = { key: new Uint8Array(places.length), cost: Number.POSITIVE_INFINITY };
  for (let run = 0; run < runs && best.cost > SOLVED; run++) {
    const key = Uint8Array.from(places, () => random() * LETTER_COUNT);
    const reading = Uint8Array.from(symbols, (symbol) => key[symbol]);
    const columns = columnsOf(reading, period).map((column) => countsOf(column));
    for (let sweep = 0; sweep < sweeps; sweep++) {
      if (sweep % 50 === 0) yield (run + sweep / sweeps) / runs;
      const temperature = sweep < sweeps - 2 ? usesPerSymbol * (HOT + ((COLD - HOT) * sweep) / sweeps) : 0;
      for (const [symbol, own] of places.entries()) {
        const { ends, ones } = windows[symbol];
        const counts = columns[(own[0] ?? 0) % period];
        for (const at of own) reading[at] = 0;
        counts[key[symbol]] -= own.length;
        units.fill(0);
        for (let window = 0; window < ends.length; window++) {
          const end = ends[window];
          let gram = (reading[end - 3] << 15) | (reading[end - 2] << 10) | (reading[end - 1] << 5) | reading[end];
          for (let letter = 0; letter < units.length; letter++, gram += ones[window]) units[letter] += table[gram];
        }
        // The lowest cost under this noise is a draw in which each letter has its true probability.
        let lowest = Number.POSITIVE_INFINITY;
        for (let letter = 0; letter < units.length; letter++) {
          const noise = temperature * Math.log(-Math.log(random()));
          const cost =
            units[letter] / GRAM_UNITS + spread[counts[letter] + own.length] - spread[counts[letter]] + noise;
          if (cost < lowest) [lowest, key[symbol]] = [cost, letter];
        }
        for (const at of own) reading[at] = key[symbol];
        counts[key[symbol]] += own.length;
      }
    }
    const cost = assignedCost(reading, grams, period);
    // Two runs that end alike have found the best that there is.
    if (cost === best.cost) break;
    if (cost < best.cost) best = { key, cost };
  }
  return best.key;
}

function columnsOf(reading: Uint8Array, period: number): Uint8Array[] {
  return range(0, period - 1).map((column) => reading.filter((_, at) => at % period === column));
}

/** The entropy of the letters of a language is about this, in nats. */
const USUAL_ENTROPY = 2.8;

/** The cost for each letter of such a reading, which pays for using fewer letters than the language does. */
export function assignedCost(reading: Uint8Array, grams: Grams, period: number = 1): number {
  const shares = columnsOf(reading, period).flatMap((column) =>
    Array.from(countsOf(column), (count) => count / column.length),
  );
  const entropy = -shares.reduce((sum, share) => sum + share * Math.log(share || 1), 0) / period;
  return grams.cost(reading) + Math.max(0, USUAL_ENTROPY - entropy);
}
