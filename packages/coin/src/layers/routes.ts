// The orders in which a transposition may have put a text, and the search among them.
import { byRails } from '../ciphers/railfence';
import { lettersAt } from '../notations/letters/letter-table';
import { dice, logFactorial, type Peel, peelWith, range, stepFor } from './peel';

const MAX_RAILS = 20;
/** The widest grid whose rows and columns are tried exchanged. */
const MAX_GRID_WIDTH = 200;
/** A climb makes so many moves for each pair of columns. */
const MOVES_PER_PAIR = 24;

/** Gives a lower number the more the first `length` symbols look like a text in its true order. */
export type Scorer = (symbols: Uint8Array, length: number) => number;

export interface Route {
  /** Writes the first `length` symbols of the reading. */
  read(symbols: Uint8Array, reading: Uint8Array, length: number): void;
  peel(characters: string[]): Peel;
}

/** The route under which place `at` of the ciphertext has place `origins[at]` of the reading. */
function listedRoute(origins: () => number[], describe: (text: string, ciphertext: string) => Peel): Route {
  return {
    read(symbols: Uint8Array, reading: Uint8Array, length: number): void {
      const from = origins();
      for (let at = 0; at < from.length; at++) if (from[at] < length) reading[from[at]] = symbols[at];
    },
    peel(characters: string[]): Peel {
      const reading = characters.slice();
      for (const [at, origin] of origins().entries()) reading[origin] = characters[at];
      return describe(reading.join(''), characters.join(''));
    },
  };
}

/** The peel with the table's key, if that gives the same text. It does not if blanks were moved too. */
function keyedPeel(settings: Parameters<typeof peelWith>[0], text: string, ciphertext: string, keyCost: number): Peel {
  const peel = peelWith(settings, ciphertext, keyCost);
  return peel.text === text ? peel : { step: stepFor(settings, `${peel.step.key}, spaces too`), text, keyCost };
}

function railRoute(count: number, rails: number, offset: number): Route {
  const settings = { cipher: 'railfence', rails } as const;
  return listedRoute(
    () => byRails(count, { rails, offset }),
    (text, ciphertext) =>
      offset === 0
        ? keyedPeel(settings, text, ciphertext, Math.log(MAX_RAILS))
        : { step: stepFor(settings, `rails ${rails}, offset ${offset}`), text, keyCost: 2 * Math.log(MAX_RAILS) },
  );
}

/** A grid that was filled by rows and read by columns or, if `isFilledDown`, the other way round. */
function gridRoute(count: number, width: number, isFilledDown: boolean): Route {
  const origins = (): number[] => {
    const places: number[] = Array(count);
    let down = 0;
    for (let column = 0; column < width; column++) {
      for (let across = column; across < count; across += width, down++) {
        places[isFilledDown ? across : down] = isFilledDown ? down : across;
      }
    }
    return places;
  };
  const way = isFilledDown
    ? 'down the columns of a grid, and read along its rows'
    : 'along the rows of a grid, and read down its columns';
  const step = {
    cipher: 'grid',
    key: `${width} columns`,
    explanation: `Rows and columns exchanged. The text is written ${way}.`,
  };
  const doubt = isFilledDown ? 'the columns read well, but a keyword may have put them in another order' : undefined;
  return listedRoute(origins, (text) => ({ step, text, keyCost: Math.log(2 * MAX_GRID_WIDTH), doubt }));
}

/** The routes that have so few keys that all are tried. */
export function listedRoutes(count: number): Route[] {
  const widths = range(2, Math.min(MAX_GRID_WIDTH, count / 2));
  return [
    ...range(2, Math.min(MAX_RAILS, count / 3)).flatMap((rails) =>
      range(0, 2 * rails - 3).map((offset) => railRoute(count, rails, offset)),
    ),
    ...[false, true].flatMap((isFilledDown) => widths.map((width) => gridRoute(count, width, isFilledDown))),
  ];
}

/** A transposition by a keyword. `order` lists the columns as they were read off, and may be changed between readings. */
function keywordRoute(cipher: 'columnar' | 'permutation', order: number[]): Route {
  const width = order.length;
  return {
    read(symbols: Uint8Array, reading: Uint8Array, length: number): void {
      const rows = Math.floor(symbols.length / width);
      const longColumns = symbols.length % width;
      const stride = cipher === 'columnar' ? 1 : width;
      let start = 0;
      for (const column of order) {
        for (let to = column, from = start; to < length; to += width, from += stride) reading[to] = symbols[from];
        start += cipher === 'columnar' ? rows + Number(column < longColumns) : 1;
      }
    },
    peel(characters: string[]): Peel {
      const keyword = lettersAt(order.map((_, column) => order.indexOf(column)));
      // The table's ciphers pass over blanks, so these are disguised.
      const disguised = characters.map((character) => (character.trim() === '' ? '\0' : character)).join('');
      const peel = peelWith({ cipher, keyword }, disguised, logFactorial(width) + Math.log(MAX_RAILS));
      return keyedPeel({ cipher, keyword }, peel.text.replaceAll('\0', ' '), characters.join(''), peel.keyCost);
    },
  };
}

/** Swaps two places of the reading, moves a run of them or turns all round. `order` holds the places in another order. */
function move(order: number[], random: () => number): void {
  const width = order.length;
  const kind = random();
  const first = Math.floor(random() * (width - 1));
  const last = first + 1 + Math.floor(random() * (width - 1 - first));
  const [from, size] = kind < 0.1 ? [0, width] : [first, last - first + 1];
  const turn = 1 + Math.floor(random() * (size - 1));
  for (let at = 0; at < width; at++) {
    const place = order[at];
    if (kind > 0.7) order[at] = place === first ? last : place === last ? first : place;
    else if (place >= from && place < from + size) {
      order[at] = from + (kind > 0.65 ? size - 1 - (place - from) : (place - from + turn) % size);
    }
  }
}

/** The best order of so many columns that some climbs find, judged on the first `length` symbols of the reading. */
export function climbOrder(
  cipher: 'columnar' | 'permutation',
  width: number,
  symbols: Uint8Array,
  { score, length, climbs }: { score: Scorer; length: number; climbs: number },
): Route {
  const random = dice();
  const reading = new Uint8Array(length);
  const order = range(0, width - 1);
  const { read } = keywordRoute(cipher, order);
  let best = { order: order.slice(), cost: Number.POSITIVE_INFINITY };
  for (let climb = 0; climb < climbs; climb++) {
    for (let shuffles = 0; shuffles < 3 * width; shuffles++) move(order, random);
    let present = { order: order.slice(), cost: Number.POSITIVE_INFINITY };
    for (let moves = 0; moves < (MOVES_PER_PAIR * width * (width - 1)) / 2; moves++) {
      move(order, random);
      read(symbols, reading, length);
      const cost = score(reading, length);
      if (cost < present.cost) present = { order: order.slice(), cost };
      else for (let at = 0; at < width; at++) order[at] = present.order[at];
    }
    if (present.cost < best.cost) best = present;
  }
  return keywordRoute(cipher, best.order);
}
