import { capitalOf } from '../notations/letters/letter-table';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { type Alphabet, RARE_MARK } from './alphabet';
import type { CharacterCosts } from './weights';

const COMMON_MARKS = ' \n\r.?!,;:\'"-”()—$%';
const DIGITS = '1029853476';
const RARE_MARKS = '*_/&[]#@+=';

/** The capitals of an alphabet. A letter such as ß has none. */
export function capitalsOf({ letters }: Alphabet): string {
  return Array.from(letters, capitalOf)
    .filter((capital) => !letters.includes(capital))
    .join('');
}

/** Every character that a symbol may be found to stand for: small letters first, and the unknown character last. */
function charactersOf(alphabet: Alphabet): string {
  const letters = alphabet.letters + capitalsOf(alphabet) + alphabet.accented;
  return letters + COMMON_MARKS + DIGITS + RARE_MARKS + UNKNOWN_CHARACTER;
}

/** The characters of a language, as tables. Searches handle a character by its index in `all`. */
export class Characters {
  readonly all: string;
  /** The small letters have the indexes below this. */
  readonly letterCount: number;
  /** The index of the unknown character, the only one that several symbols may share. */
  readonly unknown: number;
  readonly space: number;
  readonly newline: number;
  /** For each character, the code and the class of its folded form. */
  readonly codes: Uint8Array;
  readonly classes: Uint8Array;
  /** For each character that the word model reads as two letters, as it does ß, the code of the second. It is 0 for the others. */
  readonly secondCodes: Uint8Array;
  /** For each character, what `CharacterCosts` lists. */
  readonly costsBeyondClass: Float64Array;
  readonly costsBeyondFolded: Float64Array;
  /** For each class, its characters from the commonest down. */
  readonly byClass: number[][];
  readonly #alphabet: Alphabet;
  readonly #capitalsEnd: number;

  constructor(alphabet: Alphabet, { beyondClass, beyondFolded }: CharacterCosts) {
    this.#alphabet = alphabet;
    this.all = charactersOf(alphabet);
    this.letterCount = alphabet.letters.length;
    this.#capitalsEnd = this.letterCount + capitalsOf(alphabet).length;
    this.unknown = this.all.length - 1;
    this.space = this.all.indexOf(' ');
    this.newline = this.all.indexOf('\n');
    this.codes = Uint8Array.from(this.all, (character) => alphabet.encode(alphabet.fold(character))[0]);
    this.secondCodes = Uint8Array.from(
      this.all,
      (character) => alphabet.encode(alphabet.fold(alphabet.spelledOut[character] ?? character))[1] ?? 0,
    );
    this.classes = this.codes.map((code) => alphabet.classOfCode[code]);
    this.costsBeyondClass = Float64Array.from(this.all, (character) => beyondClass[character] ?? 0);
    this.costsBeyondFolded = Float64Array.from(this.all, (character) => beyondFolded[character] ?? 0);
    this.byClass = Array.from({ length: alphabet.classCount }, () => []);
    const commonestFirst = [...this.classes.keys()].sort((a, b) => this.costsBeyondClass[a] - this.costsBeyondClass[b]);
    for (const character of commonestFirst) this.byClass[this.classes[character]].push(character);
  }

  isCapital(character: number): boolean {
    return character >= this.letterCount && character < this.#capitalsEnd;
  }

  hasCapital(characters: Uint8Array): boolean {
    for (let at = 0; at < characters.length; at++) {
      if (this.isCapital(characters[at])) return true;
    }
    return false;
  }

  /** Whether the models cannot tell a character from others like it, as with digits, accents and rare marks. */
  isArbitrary(character: number): boolean {
    const { accented, ownLetters } = this.#alphabet;
    const written = this.all[character];
    return (DIGITS + accented + RARE_MARKS + UNKNOWN_CHARACTER).includes(written) && !ownLetters.includes(written);
  }

  /** The index of a character or, if it is not listed, of its folded form. */
  indexOf(character: string): number {
    const exact = this.all.indexOf(character);
    if (exact >= 0) return exact;
    const folded = this.#alphabet.fold(character)[0];
    return folded === undefined || folded === RARE_MARK ? this.unknown : this.all.indexOf(folded);
  }
}
