// The searches for the layers that change the order of a text, alone or with another cipher under them.
import type { Work } from '@lab/core';
import type { Layer } from '../keys/chain';
import { type Route, sourcesOf } from '../keys/routes';
import { readCiphertext } from '../notations/ciphertext';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { undoLayer } from '../texts/decrypt';
import { offerSubstituted } from './alphabets';
import { GRAM_UNITS } from './kernel';
import { keywordBySingles, tryKeywords } from './keywords';
import { cheapest, type Peel, peelOf, peelWith, range } from './peel';
import {
  climb,
  keyCostOf,
  keyedRoutes,
  listedRoutes,
  movesAnything,
  routePeel,
  routesByRepeats,
  type Scored,
  type Scoring,
} from './routes';
import { ROUGHLY_CLEAN, ROUGHLY_HOPELESS, type Scene } from './scene';
import { isInOrder, MARK, symbolsIn } from './statistics';

/** By grams, a blank or a mark is scored as this letter, which goes well with most others. */
const STAND_IN = 4;
/** The longest keyword of a transposition that is seen at once, of one that is not, and of one that hides a cipher. */
const [WIDE, WIDEST, WIDEST_HIDING] = [12, 20, 12];
const LONGEST_PERIOD = 20;

/** A transposition may have moved the letters alone, the marks too, or the blanks as well. */
interface View {
  symbols: Uint8Array;
  under(route: Route): Scene;
}

function viewsOf(scene: Scene): View[] {
  const isSpaced = readCiphertext(scene.text, { limit: 1000 }).spacing === 'spaced';
  const tidyings: Layer[][] = [[{ cipher: 'letters-only' }], [{ cipher: 'no-blanks' }], ...(isSpaced ? [[]] : [])];
  const views = tidyings.map((tidying) => ({
    symbols: symbolsIn(tidying.length > 0 ? undoLayer(scene.text, tidying[0]) : scene.text.replace(/\n+$/, '')),
    under: (route: Route): Scene => scene.under(routePeel(route, scene.text, tidying, scene.language)),
  }));
  return views.filter(({ symbols }, at) => symbols.length !== views[at - 1]?.symbols.length);
}

export function backwards(scene: Scene): Scene {
  return scene.under(peelWith({ cipher: 'reverse' }, scene.text, 1));
}

/** The text backwards and, if it has words, each of them backwards. */
export function reversals(scene: Scene): Scene[] {
  const explanation = 'Words backwards. Each word is written from its end to its start.';
  const step = { cipher: 'reversed-words', key: '', explanation };
  const byWords = (): Peel => peelOf(scene.text, [{ cipher: 'reversed-words' }], step, 2);
  return [backwards(scene), ...(/\S\s+\S/.test(scene.text) ? [scene.under(byWords())] : [])];
}

function* viewsEitherWay(scene: Scene): Generator<View> {
  yield* viewsOf(scene);
  if (!scene.isDone) yield* viewsOf(backwards(scene));
}

/** The best route by grams among the listed ones and some with a keyword, if it reads at all. */
function* readingRoute(scene: Scene, letters: Uint8Array, routes: Route[], effort: number): Work<Route | undefined> {
  const symbols = letters.map((symbol) => (symbol === MARK ? STAND_IN : symbol));
  const length = Math.min(400, symbols.length);
  const scoring: Scoring = { symbols, measure: 'grams', length, table: scene.grams.table };
  const costOf = ({ route, cost }: Scored): number => cost + keyCostOf(route) / 2;
  const found = (yield* listedRoutes(scoring)).slice(0, 4);
  // A listed grid may be a keyword's columns in nearly the right order, so the keywords are tried all the same.
  for (const [at, route] of routes.entries()) {
    yield (at / routes.length) ** 3;
    found.push(climb(route, scoring, Math.ceil((effort * 400) / length)));
    if (length >= 100 && (found.at(-1) as Scored).cost < (ROUGHLY_CLEAN - 0.1) * length) break;
  }
  const best = cheapest(
    found.filter(({ route }) => movesAnything(route)),
    costOf,
  );
  return best && best.cost < ROUGHLY_HOPELESS * 1.1 * length ? best.route : undefined;
}

/** A transposition of plain text. The thorough search takes longer keywords and rarer routes. */
export function* tryOrders(scene: Scene, isThorough: boolean = false): Work<void> {
  for (const { symbols, under } of viewsEitherWay(scene)) {
    const { length } = symbols;
    const routes = isThorough
      ? [...keyedRoutes(length, WIDE, 'rare'), ...keyedRoutes(length, WIDEST)]
      : keyedRoutes(length, WIDE);
    const route = scene.isDone ? undefined : yield* readingRoute(scene, symbols, routes, isThorough ? 4 : 2);
    if (route) under(route).offer();
  }
}

/** Under a substitution, the order is found by repeats, then the letters, and then the order again by those. */
export function* tryHiddenOrders(scene: Scene): Work<void> {
  for (const { symbols, under } of viewsEitherWay(scene)) {
    if (scene.isDone) return;
    const found = yield* routesByRepeats({ symbols, measure: 'repeats', length: 800 }, WIDEST_HIDING);
    for (const { route } of found.slice(0, symbols.length < 500 ? 4 : 2)) {
      // Repeats are the same backwards, so the route may leave each row so.
      const mirrored = { ...route, order: route.order.map((line) => route.order.length - 1 - line) };
      for (const each of route.shape === 'blocks' || route.shape === 'columns' ? [route, mirrored] : [route]) {
        const key = scene.isDone || !movesAnything(each) ? undefined : yield* offerSubstituted(under(each));
        if (!key) continue;
        const letters = symbols.map((symbol) => (symbol === MARK ? MARK : key[symbol]));
        const better = yield* readingRoute(scene, letters, [each], 2);
        if (better && `${better.order}` !== `${each.order}`) yield* offerSubstituted(under(better));
      }
    }
  }
}

/** A keyword over a transposition shows in the single letters. */
export function* tryKeywordOverOrders(scene: Scene): Work<void> {
  const peel = keywordBySingles(scene);
  const under = peel && scene.under(peel);
  if (!under || !scene.grams.hasUsualLetters(under.letters) || isInOrder(under.letters)) return;
  yield* tryOrders(under);
}

/** The routes after which the letters are the most uneven at some period, if they are nearly like a language's. */
function* routesToPeriods(symbols: Uint8Array): Work<Route[]> {
  const length = Math.min(700, symbols.length);
  const letters = symbols.filter((symbol) => symbol !== MARK).length * (length / symbols.length);
  const found: { route: Route; worth: number }[] = [];
  const periods = range(2, Math.min(LONGEST_PERIOD, letters / 20));
  for (const [at, period] of periods.entries()) {
    const scoring: Scoring = { symbols, measure: 'period', length, period };
    const scored = (yield* listedRoutes(scoring)).slice(0, 2);
    for (const route of keyedRoutes(symbols.length, WIDEST_HIDING)) scored.push(climb(route, scoring, 2));
    yield at / periods.length;
    // By chance there would be so many repeats, give or take the root of that.
    const expected = (letters * (letters / period - 1)) / (2 * LETTER_COUNT);
    for (const { route, cost } of scored) {
      const repeats = -cost * GRAM_UNITS;
      const excess = (repeats - expected) / Math.sqrt(expected) - Math.sqrt(2 * keyCostOf(route));
      if (repeats > 1.35 * expected) found.push({ route, worth: excess });
    }
  }
  return found.sort((a, b) => b.worth - a.worth).map(({ route }) => route);
}

/**
 * A transposition over a keyword shows by giving the text its period back. Columns that start on the same letter of
 * the keyword may still be mixed up, so the keyword is taken off each letter where it stands, and the order is found again.
 */
export function* tryOrdersOverKeyword(scene: Scene): Work<void> {
  for (const { symbols, under } of viewsEitherWay(scene)) {
    if (scene.isDone) return;
    for (const route of (yield* routesToPeriods(symbols)).filter(movesAnything).slice(0, 5)) {
      const first = under(route);
      if (!scene.isDone) yield* tryKeywords(first);
      const peel = scene.isDone ? undefined : keywordBySingles(first);
      if (!peel) continue;
      const [reading, letters] = [symbolsIn(peel.text.trim()), symbols.slice()];
      for (const [at, source] of sourcesOf(route, symbols.length).entries()) letters[source] = reading[at];
      const better = yield* readingRoute(scene, letters, keyedRoutes(symbols.length, WIDEST_HIDING), 1);
      if (better) yield* tryKeywords(under(better));
    }
  }
}
