import { GLANCE } from '../spacing';
import { COIN_LENGTH, COIN_PATTERN, coinAt } from './coin';

/** How much of a piece waits for the next one, so that a coin is always seen whole and with what follows it. */
const LOOKAHEAD = 256;
const DASH = 45;
const SPACE = 32;
const NEWLINE = 10;
const RETURN = 13;

/** A line may break anywhere in a coin, and e-mail may indent or quote the next line. */
const BREAK = '(?:[ \\t]{0,8}[\\r\\n][\\s>]{0,16})?';
const WRAPPED_COIN = new RegExp(`0${BREAK}c(?:${BREAK}[0C2OMPIN]){8}`, 'iy');
/** Letters and figures, up to where a coin starts. */
const WORD = new RegExp(`[\\p{L}\\p{N}](?:(?!${COIN_PATTERN})[\\p{L}\\p{N}]){0,39}`, 'iuy');
/** Whatever stands before a dash that joins it to the next coin. */
const UP_TO_NEXT_COIN = /[^\s-]{0,40}(?=-\s{0,16}0c)/iy;
const DASH_AFTER_BLANKS = /\s{0,16}-/y;
/** A word that is a damaged coin wherever it stands: of the wrong length, or with a fault in its `0c`. */
const NEARLY_A_COIN = /^(?:0[cC].{4,12}|0c[0C2OMPIN]{1,3}|0c[0C2OMPIN]{8}.*|.?[cC][0C2OMPIN]{8}|0.?[0C2OMPIN]{8})$/;
/** A word that is a damaged coin only if a dash joins it to other coins. */
const PIECE_OF_A_COIN = /^(?:0|0[cC].*|.?[0cC2OMPIN]{4,}.?)$/;
/** A coin's digit that is not the start of the next coin. */
const DIGIT = `(?:(?!${COIN_PATTERN})[0C2OMPIN])`;
/** The start of a coin, up to three strange characters, and the rest of it. */
const INTERRUPTED = new RegExp(`(0${DIGIT}{0,8})[^0C2OMPIN\\r\\n]{1,3}(${DIGIT}{1,9})`, 'iy');

export interface CoinListener {
  coin(value: number): void;
  /** Something that was surely meant as a coin. */
  damaged?(text: string): void;
  /** A word that is no coin. */
  prose?(word: string): void;
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function isAlphanumeric(code: number): boolean {
  const lowerCase = code | 32;
  return (code >= 48 && code <= 57) || (lowerCase >= 97 && lowerCase <= 122);
}

/** The coin at this place, if it has strange characters in it and lacks at most one of its own. */
function interruptedCoin(text: string, at: number): string | undefined {
  INTERRUPTED.lastIndex = at;
  const match = INTERRUPTED.exec(text);
  if (!match) return undefined;
  const [whole, before, after] = match;
  const remains = before + after;
  // Figures with no letter among them are more likely a date or a sum.
  return remains.length >= COIN_LENGTH - 1 && /[a-z]/i.test(remains) ? whole : undefined;
}

/** The coin at this place, which may be broken across lines, unless it is only the start of a longer word. */
function wholeCoin(text: string, at: number): string | undefined {
  const coin = matchAt(WRAPPED_COIN, text, at);
  if (!coin) return undefined;
  const end = at + coin.length;
  if (!isAlphanumeric(text.charCodeAt(end))) return coin;
  const nextCoin = matchAt(WRAPPED_COIN, text, end) ?? interruptedCoin(text, end);
  return nextCoin ? coin : undefined;
}

/** Finds the coins in a text that comes in pieces, and tells damaged ones from the prose around them. */
export class CoinScanner {
  readonly #listener: CoinListener;
  /** The end of the last piece, which has not been scanned yet. */
  #waiting: string = '';
  /** The place in the present piece. */
  #at: number = 0;
  /** Where the line starts, counted like `#at` from the start of the present piece. */
  #lineStart: number = 0;
  /** Whether a coin and a dash came last, so that another coin is due. */
  #isCoinDue: boolean = false;
  /** With `column`, the place of what the listener is being told about. All three count from 1. */
  line: number = 1;
  coinNumber: number = 0;

  constructor(listener: CoinListener) {
    this.#listener = listener;
  }

  get column(): number {
    return this.#at - this.#lineStart + 1;
  }

  write(piece: string): void {
    // Unlike `+`, this gives a flat string, which is much quicker to index.
    this.#scan([this.#waiting, piece].join(''), LOOKAHEAD);
  }

  end(piece: string = ''): void {
    this.#scan(this.#waiting + piece, 0);
  }

  #scan(text: string, lookahead: number): void {
    while (this.#at < text.length - lookahead) {
      // Nearly all of a ciphertext is whole coins with a dash or blank after each, and those need no pattern.
      const value = coinAt(text, this.#at);
      const next = value < 0 ? 0 : text.charCodeAt(this.#at + COIN_LENGTH);
      if (next === DASH || next === SPACE || next === NEWLINE) {
        this.coinNumber++;
        this.#listener.coin(value);
        this.#isCoinDue = next === DASH;
        this.#at += this.#isCoinDue ? COIN_LENGTH + 1 : COIN_LENGTH;
      } else {
        this.#readIrregular(text);
      }
    }
    this.#waiting = text.slice(this.#at);
    this.#lineStart -= this.#at;
    this.#at = 0;
  }

  #readIrregular(text: string): void {
    const at = this.#at;
    if (text.charCodeAt(at) <= SPACE || text[at] === '>' || text[at] === '-') {
      this.#pass(text, 1);
      return;
    }
    const coin = wholeCoin(text, at);
    if (!coin) {
      this.#readDamageOrProse(text);
      return;
    }
    this.coinNumber++;
    this.#listener.coin(coinAt(coin.replace(/[\s>]/g, ''), 0));
    this.#pass(text, coin.length);
    this.#isCoinDue = matchAt(DASH_AFTER_BLANKS, text, this.#at) !== undefined;
  }

  #readDamageOrProse(text: string): void {
    const word = matchAt(WORD, text, this.#at);
    const link = matchAt(UP_TO_NEXT_COIN, text, this.#at);
    const damaged = this.#damagedCoin(text, word, link);
    if (damaged) {
      this.coinNumber++;
      this.#listener.damaged?.(damaged);
    } else if (word) {
      this.#listener.prose?.(word);
    }
    this.#isCoinDue = damaged !== undefined && damaged === link;
    this.#pass(text, (damaged ?? word)?.length ?? 1);
  }

  /** The damaged coin that starts here, if one does. `link` is the text up to the next coin, if a dash joins them. */
  #damagedCoin(text: string, word: string | undefined, link: string | undefined): string | undefined {
    const isInChain = this.#isCoinDue || link !== undefined;
    const isLikeCoin = word !== undefined && (NEARLY_A_COIN.test(word) || (isInChain && PIECE_OF_A_COIN.test(word)));
    const remains = interruptedCoin(text, this.#at) ?? (isLikeCoin ? word : undefined);
    if (!link) return remains;
    // Between two dashes of a chain, anything at all was meant as a coin.
    if (remains === undefined) return this.#isCoinDue ? link : undefined;
    return link.length >= remains.length ? link : remains;
  }

  /** Moves on by `length` characters, and counts the line breaks among them. */
  #pass(text: string, length: number): void {
    for (const end = this.#at + length; this.#at < end; this.#at++) {
      const code = text.charCodeAt(this.#at);
      const endsLine = code === NEWLINE || (code === RETURN && text.charCodeAt(this.#at + 1) !== NEWLINE);
      if (endsLine) {
        this.line++;
        this.#lineStart = this.#at + 1;
      }
    }
  }
}

/** Whether a text is a message in coins, perhaps with prose around it. An essay that quotes a coin or two is not. */
export function looksLikeCoins(text: string): boolean {
  let coins = 0;
  let words = 0;
  const scanner = new CoinScanner({
    coin(): void {
      coins++;
    },
    prose(): void {
      words++;
    },
  });
  scanner.end(text.slice(0, GLANCE));
  return coins >= 3 || coins * 10 > words;
}
