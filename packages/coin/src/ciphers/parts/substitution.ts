// The method of the ciphers in which each symbol stands for one character, wherever it is.
import { quote } from '@lab/core';
import * as v from 'valibot';
import { type Ciphertext, readWith } from '../../notations/ciphertext';
import type { Notation, SymbolTable } from '../../notations/notation';
import type { BoxLine, Cipher, Link, NoSettings } from './cipher';

/** A key in which each symbol stands for one character. */
export interface SubstitutionKey<Name extends string> extends SymbolTable {
  cipher: Name;
}

export type Substitution<Name extends string> = Cipher<Name, NoSettings, SubstitutionKey<Name>>;

/** A `Map` or a plain object becomes a `Map` with its entries in their usual spelling. */
function symbolsSchema({
  terms,
  parseKeySymbol,
  parseSymbol,
  parseMeaning,
}: Notation): v.GenericSchema<unknown, Map<string, string>> {
  return v.pipe(
    v.custom<object>((given) => typeof given === 'object' && given !== null, 'the key has no "symbols"'),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const symbols = new Map<string, string>();
      for (const [written, meant] of value instanceof Map ? value : Object.entries(value)) {
        const symbol = (parseKeySymbol ?? parseSymbol)(String(written));
        const meaning = typeof meant === 'string' ? parseMeaning(meant) : undefined;
        if (symbol === undefined) addIssue({ message: `${quote(written)} in the key is not a ${terms.validSymbol}` });
        else if (meaning === undefined)
          addIssue({ message: `${written} in the key must stand for one ${terms.meaning}` });
        else if (symbols.has(symbol)) addIssue({ message: `${symbol} is in the key twice` });
        else {
          symbols.set(symbol, meaning);
          continue;
        }
        break;
      }
      return symbols;
    }),
  );
}

function lineUp({ notation, items, counts }: Ciphertext, { symbols }: SymbolTable, length: number): Link[] {
  return items
    .slice(0, length)
    .map((text) =>
      counts.has(text)
        ? { text, symbol: text, letter: symbols.get(text), part: text }
        : { text: notation.showMark?.(text) ?? text },
    );
}

/** The symbols of a key, in an order that gives nothing away, under such letters as are known. */
export function tableOf(key: SymbolTable, known: ReadonlyMap<string, string>): BoxLine[] {
  const rank = (symbol: string): string => symbol.replace('Ñ', 'N~');
  const symbols = [...key.symbols.keys()].sort((a, b) => a.length - b.length || (rank(a) < rank(b) ? -1 : 1));
  return [
    { label: 'Letter', entries: symbols.map((symbol) => known.get(symbol)?.toUpperCase() ?? '') },
    { label: 'Code', entries: symbols, isCounted: true },
  ];
}

/** The same table with the letters in their order, under which a keyword shows in the code. */
function tableByLetter(key: SymbolTable, known: ReadonlyMap<string, string>): BoxLine[] {
  const [, { entries: letters }] = tableOf(key, known);
  const symbols = new Map(Array.from(known, ([symbol, letter]) => [letter.toUpperCase(), symbol]));
  return [
    { label: 'Letter', entries: letters },
    { label: 'Code', entries: letters.map((letter) => symbols.get(letter as string) ?? '') },
  ];
}

/** The sheet of a cipher whose keyword is in its code alphabet. */
export const KEYED_CODE_SHEET: Pick<Substitution<'letters'>, 'workingSpace' | 'workedAnswer'> = {
  workingSpace: ({ key, revealed, isTold }) => [
    tableOf(key, revealed),
    ...(isTold ? [tableByLetter(key, revealed)] : []),
  ],
  workedAnswer: ({ key }) => [tableByLetter(key, key.symbols)],
};

/** All of a cipher but its wording, if it gives the letters their symbols at random. `layout` adds to its keys. */
export function substitution<Name extends string>(
  name: Name,
  notation: Notation,
  layout: v.ObjectEntries = {},
): Omit<Substitution<Name>, 'title' | 'summary' | 'instruction'> {
  return {
    name,
    notation,
    fields: {},
    isDrawn: true,
    keyOf: () => ({ cipher: name, symbols: new Map() }),
    keySchema: v.pipe(
      v.object({ symbols: symbolsSchema(notation), ...layout }, 'the key has no "symbols"'),
      v.transform((table) => ({ cipher: name, ...(table as SymbolTable) })),
    ),
    solvedBy: 'symbols',
    encryptor: notation.encryptor,
    decryptor: notation.decryptor,
    preview: readWith,
    lineUp,
    partsOf: ({ symbols }) => symbols,
    workingSpace: ({ key, revealed }) => [tableOf(key, revealed)],
    workedAnswer: ({ key }) => [tableOf(key, key.symbols)],
    crackers: [{ search: 'any-substitution', rarity: 0 }],
  };
}
