import { LabError } from '@lab/core';
import { boundedReplacer, escapeForPattern } from '../bounded-replacer';
import { refusingPlainText } from '../faults';
import { completeKey, HIDES_LETTERS, symbolChooser } from '../letters/letter-keys';
import type { DecryptOptions, Decryptor, Encryptor, Notation, SymbolTable, Writing } from '../notation';
import { countSigns, FEWEST_SIGNS, GLYPH, MAX_GLYPH_LENGTH, symbolsAmong } from './glyphs';

/** Shapes that a child can tell apart and copy, that common fonts have, and that are not drawn as emoji. */
const SHAPES: string[] = [...'■□▲△▼▽◆◇●○★☆♤♧♡♪⊕⊗⊞⊥∩∴∞≡⋈◐⌂'];

function symbolEncryptor({ symbols }: SymbolTable, { random, alphabet }: Writing): Encryptor {
  completeKey(symbols, SHAPES.slice(0, alphabet.length), random, alphabet);
  const glyphFor = symbolChooser(symbols);
  const encipher = (character: string): string => {
    const glyph = glyphFor(character);
    if (glyph !== undefined || !symbols.has(character)) return glyph ?? character;
    throw new LabError('symbol-in-text', `the text holds ${character}, which the key uses for a letter; take it out`);
  };
  return { write: (piece: string): string => piece.replace(/\S/gu, encipher) };
}

function symbolDecryptor({ symbols }: SymbolTable, options: DecryptOptions): Decryptor {
  const longestFirst = [...symbols.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeForPattern).join('|') || '[]', 'g');
  let hasSymbols = false;
  const replacer = boundedReplacer(pattern, MAX_GLYPH_LENGTH + 1, ([glyph]) => {
    hasSymbols = true;
    return symbols.get(glyph) as string;
  });
  return refusingPlainText(replacer, () => hasSymbols, 'symbols', options);
}

/** Each letter is written as a sign of any kind. Blanks, and the signs that are not in the key, stay as they are. */
export const SYMBOLS: Notation = {
  ...HIDES_LETTERS,
  name: 'symbols',
  terms: { symbol: 'symbol', validSymbol: 'single sign', meaning: 'letter' },
  keepsCase: false,
  maxTextLength: 100_000_000,
  encryptor: symbolEncryptor,
  decryptor: symbolDecryptor,
  symbolsAmong,

  recognises(opening: string): boolean {
    const { letters, strange } = countSigns(opening);
    return strange >= Math.max(FEWEST_SIGNS, letters);
  },

  split: (text: string, limit: number): string[] => text.slice(0, limit).match(GLYPH) ?? [],

  parseSymbol(written: string): string | undefined {
    return written.trim() !== '' && written.match(GLYPH)?.length === 1 ? written : undefined;
  },
};
