// Chooses from a text's statistics which layers to look for, and in what order.
import { portion, type Work } from '@lab/core';
import { substitutionKey } from '../keys/table';
import type { Language } from '../language/language';
import { notationOf, readCiphertext } from '../notations/ciphertext';
import { CIPHER_LETTERS, LETTER_COUNT, SPANISH_LETTERS } from '../notations/letters/letter-table';
import { FEWEST_HIDDEN_LETTERS, offerSubstituted, tryHomophones, tryMixedAlphabets } from './alphabets';
import { tryKeywords, tryTrithemius } from './keywords';
import { type Looks, looksOf } from './looks';
import { tryHill } from './matrices';
import {
  backwards,
  reversals,
  tryHiddenOrders,
  tryKeywordOverOrders,
  tryOrders,
  tryOrdersOverKeyword,
  tryTurns,
} from './orders';
import { type Peel, peelOf, peelWith, range } from './peel';
import type { Crew } from './race';
import { type Chain, Scene } from './scene';
import { bifid, fourSquare, fractionatedMorse, playfair } from './square-ciphers';
import { SquareSearch } from './squares';
import { bifidPeriods, placesIn } from './statistics';

/** Layers are looked for in a text of up to so many characters. */
export const MAX_LAYERED_LENGTH: number = 100_000;
/** So many letters are needed to find a keyword or a matrix, and so many for their statistics to be trusted. */
const FEWEST_LETTERS = 30;
export const TELLING_LETTERS: number = 250;

/** Numbers or symbols as letters: by their places if they have such, and else by how common they are. */
function lettered(scene: Scene): Scene {
  if (notationOf(scene.text, {}).keepsCase) return scene;
  const ciphertext = readCiphertext(scene.text);
  const { notation, counts } = ciphertext;
  if (counts.size > LETTER_COUNT) return scene;
  const symbols = [...counts.keys()];
  const places = symbols.map((symbol) => notation.placeOf?.(symbol) ?? -1);
  const hasPlaces = !places.includes(-1) && new Set(places).size === symbols.length;
  const letters = new Map(symbols.map((symbol, at) => [symbol, CIPHER_LETTERS[hasPlaces ? places[at] : at]]));
  const explanation = `Each ${notation.terms.symbol} is written for a letter.`;
  const step = { cipher: notation.name, key: hasPlaces ? 'A is 1' : 'A is the commonest', explanation };
  return scene.under(peelOf(scene.text, [substitutionKey(ciphertext, letters)], step));
}

/** `first` comes before the search for one key, `soon` after that in the first language, and `last` after all else. */
export type Turn = 'first' | 'soon' | 'last';

interface Plan {
  /** When to search a text with such looks, if at all. */
  turn(looks: Looks): Turn | false;
  search(scene: Scene, looks: Looks): Work<void>;
}

function* eitherWay(scene: Scene, search: (scene: Scene) => Work<void>): Work<void> {
  yield* portion(search(scene), 0, 0.5);
  if (!scene.isDone) yield* portion(search(backwards(scene)), 0.5, 1);
}

const isTelling = ({ length }: Looks): boolean => length >= TELLING_LETTERS;
const isLong = ({ length }: Looks): boolean => length >= FEWEST_HIDDEN_LETTERS;
/** A short text may be anything. */
const mayBeFlat = (looks: Looks): boolean => looks.length >= FEWEST_LETTERS && !(isLong(looks) && looks.isUneven);
const isShuffled = (looks: Looks): boolean => isTelling(looks) && looks.isUneven && !looks.isInOrder && !looks.period;
const isPlayfair = (looks: Looks): boolean => looks.length >= FEWEST_LETTERS && looks.isPlayfair && !looks.hasWords;
const mayBeSquare = (looks: Looks): boolean =>
  looks.length >= FEWEST_LETTERS &&
  looks.fitsSquare &&
  !looks.hasWords &&
  !looks.hasUsualLetters &&
  !looks.isVeryUneven;
const mayBeFourSquare = (looks: Looks): boolean =>
  mayBeSquare(looks) && isLong(looks) && looks.isPaired && !looks.isPlayfair;
const mayBeMorse = (looks: Looks): boolean =>
  looks.length >= FEWEST_LETTERS && !looks.hasWords && (!isTelling(looks) || (looks.isInOrder && !looks.period));

function* tryBifid(scene: Scene, rounds: (rank: number) => number): Work<void> {
  const periods = bifidPeriods(scene.letters).slice(0, scene.letters.length >= TELLING_LETTERS ? 2 : 4);
  for (const [rank, period] of periods.entries()) {
    const search = new SquareSearch(scene, (letters) => bifid(letters, period));
    yield* rounds(rank) === 0 ? search.tryQuickly() : search.tryRounds(rounds(rank));
  }
}

/** Within a turn they are tried in this order, which puts the quick and the common first. */
const PLANS: Plan[] = [
  {
    // A chain of no layers is never taken, but it ends the search in a text that one key reads, with false spaces or not.
    turn: (looks) => isLong(looks) && looks.isUneven && looks.isInOrder && 'soon',
    *search(scene: Scene): Work<void> {
      yield* offerSubstituted(scene);
    },
  },
  {
    turn: () => 'soon',
    *search(scene: Scene, looks: Looks): Work<void> {
      // The words of a text read nearly as well in the wrong order, so all the reversals are judged.
      for (const reversed of reversals(scene)) yield* offerSubstituted(reversed);
      if (looks.hasUsualLetters) tryTurns(scene, 'blocks');
      if (!scene.isDone) tryTrithemius(scene);
    },
  },
  {
    turn: (looks) => looks.hasUsualLetters && (isShuffled(looks) ? 'first' : 'soon'),
    search: (scene) => tryOrders(scene),
  },
  {
    turn: (looks) =>
      isLong(looks) && looks.isUneven && !looks.hasUsualLetters && (isShuffled(looks) ? 'first' : 'last'),
    search: (scene) => tryHiddenOrders(scene),
  },
  {
    turn: (looks) => isPlayfair(looks) && (isTelling(looks) ? 'first' : 'soon'),
    search: (scene) => eitherWay(scene, (each) => new SquareSearch(each, playfair).tryQuickly()),
  },
  {
    turn: (looks) => isPlayfair(looks) && looks.length >= 60 && (isTelling(looks) ? 'first' : 'last'),
    *search(scene: Scene, { length }: Looks): Work<void> {
      // A long text gives way sooner, and each of its moves takes longer.
      yield* portion(new SquareSearch(scene, playfair).tryRounds(Math.max(10, Math.min(40, 6000 / length))), 0, 0.9);
      yield* portion(new SquareSearch(backwards(scene), playfair).tryRounds(4), 0.9, 1);
    },
  },
  {
    turn: (looks) => looks.length >= FEWEST_LETTERS && (mayBeFlat(looks) ? 'soon' : 'last'),
    *search(scene: Scene): Work<void> {
      yield* tryKeywords(scene);
      if (scene.isDone) return;
      for (const reversed of reversals(scene)) yield* tryKeywords(reversed);
      yield* tryKeywordOverOrders(scene);
    },
  },
  { turn: (looks) => mayBeFlat(looks) && 'soon', search: (scene) => tryHill(scene) },
  {
    turn: (looks) => mayBeMorse(looks) && 'soon',
    search: (scene) => new SquareSearch(scene, fractionatedMorse, true).tryQuickly(),
  },
  {
    turn: (looks) => mayBeSquare(looks) && (isLong(looks) ? 'soon' : 'last'),
    search: (scene) => tryBifid(scene, () => 0),
  },
  {
    turn: (looks) => mayBeFourSquare(looks) && 'soon',
    search: (scene) => new SquareSearch(scene, fourSquare).tryQuickly(),
  },
  {
    turn: (looks) => looks.hasManySymbols && (looks.length === 0 ? 'soon' : 'last'),
    search: (scene) => eitherWay(scene, tryHomophones),
  },
  {
    turn: (looks) => looks.hasUsualLetters && isLong(looks) && 'last',
    *search(scene: Scene): Work<void> {
      tryTurns(scene, 'snake');
      yield* tryOrders(scene, true);
    },
  },
  {
    turn: (looks) => isShuffled(looks) && !looks.hasUsualLetters && 'last',
    search: (scene) => tryHiddenOrders(scene, true),
  },
  { turn: (looks) => looks.period !== undefined && 'last', search: (scene) => eitherWay(scene, tryMixedAlphabets) },
  {
    turn: (looks) => isLong(looks) && !looks.isVeryUneven && 'last',
    *search(scene: Scene, looks: Looks): Work<void> {
      yield* tryHill(backwards(scene));
      yield* tryHill(scene, true);
      if (mayBeSquare(looks) && !scene.isDone) yield* tryBifid(backwards(scene), () => 0);
    },
  },
  {
    turn: (looks) => mayBeFourSquare(looks) && 'last',
    search: (scene) => new SquareSearch(scene, fourSquare).tryRounds(8),
  },
  {
    turn: (looks) => mayBeSquare(looks) && isLong(looks) && 'last',
    search: (scene) => tryBifid(scene, (rank) => (rank === 0 ? 8 : 2)),
  },
  {
    turn: (looks) => mayBeMorse(looks) && isLong(looks) && 'last',
    search: (scene) => new SquareSearch(scene, fractionatedMorse, true).tryRounds(3),
  },
  { turn: (looks) => isLong(looks) && !looks.isVeryUneven && 'last', search: tryOrdersOverKeyword },
];

/** The search for the layers of one text, whose notation has been undone, in one language. */
export class ChainSearch {
  readonly #scene: Scene;
  readonly #looks: Looks;

  constructor(text: string, language: Language, crew?: Crew) {
    this.#scene = lettered(new Scene(text, { language, crew }));
    this.#looks = looksOf(this.#scene.text, language);
  }

  get best(): Chain | undefined {
    return this.#scene.best;
  }

  *take(turn: Turn): Work<void> {
    // Most texts have one key, and must not pay for the models that the plans ask about.
    if (turn === 'first' && !isShuffled(this.#looks) && !isPlayfair(this.#looks)) return;
    const plans = PLANS.filter((plan) => plan.turn(this.#looks) === turn);
    for (const [at, { search }] of plans.entries()) {
      if (this.#scene.isDone) return;
      yield* portion(search(this.#scene, this.#looks), at / plans.length, (at + 1) / plans.length);
    }
  }

  /** Caesar on the 27 letters of Spanish. */
  trySpanishShifts(): void {
    const { text, grams } = this.#scene;
    const peelBy = (shift: number, some: string): Peel =>
      peelWith({ cipher: 'caesar', shift }, some, Math.log(SPANISH_LETTERS.length), { alphabet: SPANISH_LETTERS });
    for (const shift of range(1, SPANISH_LETTERS.length - 1)) {
      const cost = grams.cost(placesIn(peelBy(shift, text.slice(0, 1000)).text.replace(/ñ/gi, 'n')));
      if (cost > 3) continue;
      const peel = peelBy(shift, text);
      this.#scene.under({ ...peel, step: { ...peel.step, key: `shift ${shift}, with Ñ` } }).offer(cost);
    }
  }
}
