// The searches for the layers that change the order of a text, alone or with another cipher under them.
import type { Work } from '@lab/core';
import type { Layer } from '../keys/chain';
import { type Route, sourcesOf } from '../keys/routes';
import { readCiphertext } from '../notations/ciphertext';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { undoLayer } from '../texts/decrypt';
import { FEWEST_HIDDEN_LETTERS, offerSubstituted } from './alphabets';
import { GRAM_UNITS, MAX_SCORED } from './kernel';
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
  turningRoutes,
} from './routes';
import { ROUGHLY_CLEAN, ROUGHLY_HOPELESS, type Scene } from './scene';
import { isInOrder, MARK, symbolsIn, unevennessAt } from './statistics';

/** By grams, a blank or a mark is scored as this letter, which goes well with most others. */
const STAND_IN = 4;
/** The longest keyword of a transposition, in the usual search and in a thorough one. */
const [WIDE, WIDEST] = [12, 20];
const LONGEST_PERIOD = 20;
const UNEVEN = 1.35;
/** So many letters of a reading are scored by grams. */
const JUDGED_LENGTH = 400;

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

/** Columns that are all moved round by a few places read as well as the true ones, except at the two ends of the text. */
function bestTurned({ grams }: Scene, symbols: Uint8Array, route: Route): Route {
  const { shape, order } = route;
  if (shape !== 'columns' || order.length > WIDEST) return route;
  const costOf = (turned: Route): number => {
    const reading = Uint8Array.from(sourcesOf(turned, symbols.length), (source) => symbols[source]);
    return grams.cost(reading.subarray(0, JUDGED_LENGTH)) + grams.cost(reading.subarray(-JUDGED_LENGTH));
  };
  const turns = range(0, order.length - 1).map((turn) => ({
    ...route,
    order: order.map((line) => (line + turn) % order.length),
  }));
  return cheapest(turns, costOf) as Route;
}

/** The best route by grams among the listed ones and some with a keyword, if it reads at all. */
function* readingRoute(scene: Scene, letters: Uint8Array, routes: Route[], effort: number): Work<Route | undefined> {
  const symbols = letters.map((symbol) => (symbol === MARK ? STAND_IN : symbol));
  const length = Math.min(JUDGED_LENGTH, symbols.length);
  const scoring: Scoring = { symbols, measure: 'grams', length, table: scene.grams.table };
  const costOf = ({ route, cost }: Scored): number => cost + keyCostOf(route) / 2;
  const found = (yield* listedRoutes(scoring)).slice(0, 4);
  // A listed grid may be a keyword's columns in nearly the right order, so the keywords are tried all the same.
  for (const [at, route] of routes.entries()) {
    yield (at / routes.length) ** 3;
    found.push(climb(route, scoring, Math.ceil((effort * JUDGED_LENGTH) / length)));
    if (length >= 100 && (found.at(-1) as Scored).cost < (ROUGHLY_CLEAN - 0.1) * length) break;
  }
  const best = cheapest(
    found.filter(({ route }) => movesAnything(route)),
    costOf,
  );
  return best && best.cost < (ROUGHLY_HOPELESS + 0.3) * length ? bestTurned(scene, symbols, best.route) : undefined;
}

/** A thorough search takes longer keywords and rarer routes. */
function routesFor({ length }: Uint8Array, isThorough: boolean = false): Route[] {
  return isThorough
    ? [...keyedRoutes(length, WIDE, 'rare'), ...keyedRoutes(length, WIDEST)]
    : keyedRoutes(length, WIDE);
}

/** A transposition of plain text. */
export function* tryOrders(scene: Scene, isThorough: boolean = false): Work<void> {
  for (const { symbols, under } of viewsEitherWay(scene)) {
    const routes = routesFor(symbols, isThorough);
    const route = scene.isDone ? undefined : yield* readingRoute(scene, symbols, routes, isThorough ? 4 : 2);
    if (route) under(route).offer();
  }
}

/** Blocks that are each backwards, or columns that are read down and up in turn. */
export function tryTurns(scene: Scene, shape: 'blocks' | 'snake'): void {
  const [{ symbols, under }] = viewsOf(scene);
  // Blocks can be judged on the opening alone.
  const count = shape === 'blocks' ? Math.min(JUDGED_LENGTH, symbols.length) : symbols.length;
  const costOf = (route: Route): number =>
    scene.grams.cost(Uint8Array.from(sourcesOf(route, count).subarray(0, JUDGED_LENGTH), (source) => symbols[source]));
  const best = cheapest(turningRoutes(count, shape), costOf);
  if (best && costOf(best) < ROUGHLY_HOPELESS) under(best).offer();
}

/** Under a substitution, the order is found by repeats, then the letters, and then the order again by those. */
export function* tryHiddenOrders(scene: Scene, isThorough: boolean = false): Work<void> {
  for (const { symbols, under } of viewsEitherWay(scene)) {
    if (scene.isDone) return;
    const found = yield* routesByRepeats(
      { symbols, measure: 'repeats', length: isThorough ? 2000 : 800 },
      routesFor(symbols, isThorough),
    );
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

/** A keyword over a reversal or a transposition shows in the single letters. */
export function* tryKeywordOverOrders(scene: Scene): Work<void> {
  const peel = keywordBySingles(scene);
  const under = peel && scene.under(peel);
  if (!under || !scene.grams.hasUsualLetters(under.letters)) return;
  for (const reversed of reversals(under)) reversed.offer();
  if (!isInOrder(under.letters) && under.letters.length >= FEWEST_HIDDEN_LETTERS) yield* tryOrders(under);
}

/** How uneven the letters are at a period after a route, where random ones give 1 and a language 1.7. */
function unevennessOf({ cost }: Scored, { symbols, length, period = 1 }: Scoring): number {
  const letters = symbols.subarray(0, length).filter((symbol) => symbol !== MARK).length;
  return (-cost * GRAM_UNITS * 2 * LETTER_COUNT) / (letters * (letters / period - 1));
}

/** The routes after which the letters are nearly as uneven as a language's at some period, likeliest first. */
function* routesToPeriods(symbols: Uint8Array): Work<Route[]> {
  const found: { route: Route; worth: number }[] = [];
  const periods = range(2, Math.min(LONGEST_PERIOD, symbols.length / 20));
  for (const [at, period] of periods.entries()) {
    const scoring: Scoring = { symbols, measure: 'period', length: 700, period };
    const scored = (yield* listedRoutes(scoring)).slice(0, 4);
    for (const route of routesFor(symbols)) scored.push(climb(route, scoring, 2));
    yield at / periods.length;
    for (const { route } of scored.filter((each) => unevennessOf(each, scoring) > UNEVEN)) {
      // The opening of a reading may come from one or two columns of the true route, which have a period of their own.
      const length = Math.min(MAX_SCORED, symbols.length);
      const sources = sourcesOf(route, symbols.length);
      const unevenness = unevennessAt(
        Uint8Array.from(sources, (source) => symbols[source]).filter((each) => each !== MARK),
        period,
      );
      if (unevenness > UNEVEN)
        found.push({ route, worth: (length * (unevenness - 1)) / 2 - 2 * period - keyCostOf(route) });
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
      if (scene.isDone) return;
      const first = under(route);
      yield* tryKeywords(first);
      const peel = keywordBySingles(first);
      if (!peel) continue;
      const [reading, letters] = [symbolsIn(peel.text.trim()), symbols.slice()];
      for (const [at, source] of sourcesOf(route, symbols.length).entries()) letters[source] = reading[at];
      const better = yield* readingRoute(scene, letters, routesFor(symbols), 2);
      if (better) yield* tryKeywords(under(better));
    }
  }
}
