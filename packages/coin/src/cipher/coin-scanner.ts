import { COIN_LENGTH, COIN_PATTERN, coinAt } from './coin';

/** How much of a piece waits for the next one, so that a coin is always seen whole and with what follows it. */
const LOOKAHEAD = 256;
const DASH = 45;
const SPACE = 32;
const NEWLINE = 10;
const RETURN = 13;

// A line may break anywhere in a coin, and e-mail may indent or quote the next.
const BREAK = '(?:[ \\t]{0,8}[\\r\\n][\\s>]{0,16})?';
const WRAPPED_COIN = new RegExp(`0${BREAK}c(?:${BREAK}[0C2OMPIN]){8}`, 'iy');
const WORD = new RegExp(`[\\p{L}\\p{N}](?:(?!${COIN_PATTERN})[\\p{L}\\p{N}]){0,39}`, 'iuy');
const UP_TO_NEXT_COIN = /[^\s-]{0,40}(?=-\s{0,16}0c)/iy;
const NEARLY_A_COIN = /^(?:0[cC].{4,12}|0c[0C2OMPIN]{1,3}|0c[0C2OMPIN]{8}.*|.?[cC][0C2OMPIN]{8}|0.?[0C2OMPIN]{8})$/;
const DIGIT = `(?:(?!${COIN_PATTERN})[0C2OMPIN])`;
const INTERRUPTED = new RegExp(`(0${DIGIT}{0,8})[^0C2OMPIN\\r\\n]{1,3}(${DIGIT}{1,9})`, 'iy');
const PIECE_OF_A_COIN = /^(?:0|0[cC].*|.?[0cC2OMPIN]{4,}.?)$/;

export interface CoinListener {
  coin(value: number): void;
  /** Something that was surely meant as a coin. */
  damaged(text: string): void;
  /** A word that is no coin. */
  prose?(word: string): void;
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function isAlphanumeric(code: number): boolean {
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

/** A coin with strange characters in it, and at most one of its own missing. Figures alone are a date or a sum. */
function interruptedCoin(text: string, at: number): string | undefined {
  INTERRUPTED.lastIndex = at;
  const [whole, before = '', after = ''] = INTERRUPTED.exec(text) ?? [];
  return before.length + after.length >= COIN_LENGTH - 1 && /[a-z]/i.test(before + after) ? whole : undefined;
}

/** Finds the coins in a text that comes in pieces, and tells damaged ones from the prose around them. */
export class CoinScanner {
  readonly #listener: CoinListener;
  #waiting: string = '';
  #at: number = 0;
  /** Where the line starts, counted like `#at` from the start of the present piece. */
  #lineStart: number = 0;
  /** Whether a coin and a dash came last, so that another coin is due. */
  #joined: boolean = false;
  /** The place of what the listener is being told, each counted from 1. */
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
      const value = coinAt(text, this.#at);
      const next = value < 0 ? 0 : text.charCodeAt(this.#at + COIN_LENGTH);
      if (next === DASH || next === SPACE || next === NEWLINE) {
        this.coinNumber++;
        this.#listener.coin(value);
        this.#joined = next === DASH;
        this.#at += this.#joined ? COIN_LENGTH + 1 : COIN_LENGTH;
      } else this.#readIrregular(text);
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
    const coin = matchAt(WRAPPED_COIN, text, at);
    const end = at + (coin?.length ?? 0);
    if (
      coin &&
      (!isAlphanumeric(text.charCodeAt(end)) || matchAt(WRAPPED_COIN, text, end) || interruptedCoin(text, end))
    ) {
      this.coinNumber++;
      this.#listener.coin(coinAt(coin.replace(/[\s>]/g, ''), 0));
      this.#pass(text, coin.length);
      this.#joined = matchAt(/\s{0,16}-/y, text, end) !== undefined;
      return;
    }
    const word = matchAt(WORD, text, at);
    const link = matchAt(UP_TO_NEXT_COIN, text, at);
    const isChained = this.#joined || link !== undefined;
    const isLikeCoin = word !== undefined && (NEARLY_A_COIN.test(word) || (isChained && PIECE_OF_A_COIN.test(word)));
    const remains = interruptedCoin(text, at) ?? (isLikeCoin ? word : undefined);
    const damaged = link && (this.#joined || remains) && link.length >= (remains?.length ?? 0) ? link : remains;
    if (damaged) {
      this.coinNumber++;
      this.#listener.damaged(damaged);
    } else if (word) this.#listener.prose?.(word);
    this.#joined = damaged !== undefined && damaged === link;
    this.#pass(text, (damaged ?? word)?.length ?? 1);
  }

  #pass(text: string, length: number): void {
    for (const end = this.#at + length; this.#at < end; this.#at++) {
      const code = text.charCodeAt(this.#at);
      if (code !== NEWLINE && (code !== RETURN || text.charCodeAt(this.#at + 1) === NEWLINE)) continue;
      this.line++;
      this.#lineStart = this.#at + 1;
    }
  }
}
