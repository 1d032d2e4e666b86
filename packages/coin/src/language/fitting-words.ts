import { checkArgument } from '@lab/core';
import { optionsParser, satisfying, wholeNumber } from '@lab/core/options';
import type { Cell } from '../ciphers/parts/cipher';
import { APOSTROPHE } from './alphabet';
import type { LanguageModel } from './model';
import { NONE, ROOT } from './vocabulary';

/** A word that costs more nats than this is more often a misprint or a name than a word. */
const MAX_COST = 16.5;
/** No word has more letters. */
const MAX_LENGTH = 40;

/** The start of a word: the node that its last token has reached, the token before that, and the cost of those before. */
interface Spelt {
  word: string;
  node: number;
  previous: number;
  cost: number;
}

/** Which words to list. */
export interface FittingOptions {
  /** Letters that other symbols have, which the open cells therefore cannot. */
  taken?: Iterable<string>;
  /** How many words to return at most; 20 if absent. */
  limit?: number;
}

const parseOptions = optionsParser<FittingOptions>({
  taken: satisfying((taken) => Symbol.iterator in Object(taken), 'a list of letters'),
  limit: wholeNumber(0),
});

/**
 * The words that fit the cells of one word, commonest first and without their accents. A cell with a letter keeps it,
 * cells with one symbol get one letter, and those with different symbols different ones. A cell with neither a letter
 * nor a symbol is an apostrophe if its text is one, and else takes any letter.
 */
export function fittingWords(model: LanguageModel, cells: readonly Cell[], options: FittingOptions = {}): string[] {
  const { taken = [], limit = 20 } = parseOptions(options);
  checkArgument(typeof model?.open === 'function', 'the language', 'a model, such as english', model);
  checkArgument(Array.isArray(cells), 'the word', 'a list of cells', cells);
  if (cells.length === 0 || cells.length > MAX_LENGTH) return [];
  const { alphabet, words } = model.open();
  const { vocabulary } = words();
  const fixed = cells.map(({ text, symbol, letter }) => {
    const folded = alphabet.fold(letter ?? (symbol === undefined ? text : ''));
    return folded === "'" || alphabet.lettersOf(folded) !== '' ? folded : undefined;
  });
  const used = new Set([...taken, ...cells.map(({ letter }) => letter)]);
  const letterOfSymbol = new Map<string | undefined, string>();
  const found: { word: string; cost: number }[] = [];

  /** The cost of a word whose last token ends where it has got to. */
  const costOf = ({ node, previous, cost }: Spelt): number => {
    const token = vocabulary.tokenAt(node);
    if (token === NONE) return Number.POSITIVE_INFINITY;
    return cost + (previous === NONE ? words().loneCost(token) : words().cost(previous, token));
  };

  const extend = (spelt: Spelt, characters: string, at: number): void => {
    let longer = { ...spelt, word: spelt.word + characters };
    for (const code of alphabet.encode(characters)) {
      // An apostrophe ends one token and starts the next.
      if (code === APOSTROPHE)
        longer = { ...longer, node: ROOT, previous: vocabulary.tokenAt(longer.node), cost: costOf(longer) };
      longer.node = vocabulary.child(longer.node, code);
      if (longer.node === NONE || longer.cost > MAX_COST) return;
    }
    fill(longer, at + 1);
  };

  const fill = (spelt: Spelt, at: number): void => {
    if (at === cells.length) {
      found.push({ word: spelt.word, cost: costOf(spelt) });
      return;
    }
    const { symbol } = cells[at];
    const known = fixed[at] ?? letterOfSymbol.get(symbol);
    if (known !== undefined || symbol === undefined) {
      for (const characters of known === undefined ? alphabet.letters : [known]) extend(spelt, characters, at);
      return;
    }
    for (const letter of alphabet.letters) {
      if (used.has(letter)) continue;
      used.add(letter);
      letterOfSymbol.set(symbol, letter);
      extend(spelt, letter, at);
      letterOfSymbol.delete(symbol);
      used.delete(letter);
    }
  };

  fill({ word: '', node: ROOT, previous: NONE, cost: 0 }, 0);
  const likely = found.filter(({ cost }) => cost <= MAX_COST).sort((a, b) => a.cost - b.cost);
  return likely.slice(0, limit).map(({ word }) => word);
}
