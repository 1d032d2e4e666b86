// Finds the routes by which some symbols score best, and tells of them.
import type { Work } from '@lab/core';
import type { Layer } from '../keys/chain';
import { patternOf, type Route, type Shape } from '../keys/routes';
import type { KeySettings } from '../keys/table';
import type { Language } from '../language/language';
import { lettersAt } from '../notations/letters/letter-table';
import { MAX_SCORED, type Measure, runTrial, type Trial } from './kernel';
import { logFactorial, type Peel, peelOf, peelWith, range, type Step, stepFor } from './peel';
import { keywordOfOrder } from './shown-keywords';

const MAX_RAILS = 20;
/** The widest grid whose rows and columns are tried exchanged. */
const MAX_GRID_WIDTH = 200;
const MAX_TURNED_WIDTH = 50;
/** A keyword's columns must each have so many symbols for their order to be found. */
const FEWEST_ROWS = 4;
/** Longer blocks than this that are backwards are told as such, and not by a keyword. */
const LONGEST_SHUFFLED = 8;
/** A climb ends after so many idle moves for each pair of lines. */
const IDLE_MOVES = 4;
/** In nats: what a shape and a width cost in a key. */
const SHAPE_COST = 3;

/** A text, and how its readings are scored. */
export interface Scoring {
  symbols: Uint8Array;
  measure: Measure;
  /** How many symbols of a reading are scored at most. */
  length: number;
  period?: number;
  table?: Uint8Array;
}

export interface Scored {
  route: Route;
  cost: number;
}

function straight(shape: Shape, width: number, offset: number = 0): Route {
  return { shape, order: range(0, width - 1), offset };
}

function isStraight({ order }: Route): boolean {
  return order.every((line, rank) => line === rank);
}

function isBackwards({ order }: Route): boolean {
  return order.every((line, rank) => line === order.length - 1 - rank);
}

export function keyCostOf(route: Route): number {
  return (
    SHAPE_COST +
    (isStraight(route) || isBackwards(route) ? Math.log(route.order.length) : logFactorial(route.order.length))
  );
}

/** Blocks that are several smaller ones, all in one order, as those. */
function shortened(route: Route): Route {
  const { shape, order } = route;
  const repeatsAt = (width: number): boolean =>
    order.length % width === 0 && order.every((line, rank) => line === order[rank % width] + rank - (rank % width));
  return shape === 'blocks' ? { ...route, order: order.slice(0, range(2, order.length).find(repeatsAt)) } : route;
}

/** Whether a route changes the order of a text at all. */
export function movesAnything(route: Route): boolean {
  return route.shape !== 'blocks' || !isStraight(route);
}

/** The route with the best order of its lines that so many climbs find. With none, it is scored as it is, in order. */
export function climb(route: Route, { symbols, measure, length, period = 0, table }: Scoring, climbs: number): Scored {
  const { shape, order } = route;
  const width = order.length;
  const wanted = Math.min(length, MAX_SCORED, symbols.length);
  // The last block may be short, and then has another order.
  const scored = Math.min(wanted, symbols.length - (shape === 'blocks' ? symbols.length % width : 0));
  const way = shape === 'blocks' || shape === 'across' ? shape : 'lines';
  const layout = Uint8Array.from(patternOf(route));
  const effort = { seed: width, climbs, moves: IDLE_MOVES * width * width };
  const trial: Trial = { search: 'orders', symbols, layout, way, width, length: scored, measure, period, ...effort };
  const { key, cost } = runTrial(trial, table);
  return {
    route: shortened({ ...route, order: [...key] }),
    cost: cost * (wanted / scored) ** (measure === 'grams' ? 1 : 2),
  };
}

/** The routes that have so few keys that all are tried, best first. */
export function* listedRoutes(scoring: Scoring): Work<Scored[]> {
  const count = scoring.symbols.length;
  const widths = range(2, Math.min(MAX_GRID_WIDTH, count / 2));
  const routes = [
    ...range(2, Math.min(MAX_RAILS, count / 3)).flatMap((rails) =>
      range(0, 2 * rails - 3).map((offset) => straight('rails', rails, offset)),
    ),
    ...(['columns', 'across'] as const).flatMap((shape) => widths.map((width) => straight(shape, width))),
  ];
  yield 0;
  return routes.map((route) => climb(route, scoring, 0)).sort((a, b) => a.cost - b.cost);
}

/** The listed routes that turn something round, which the kernel cannot score. */
export function turningRoutes(count: number, shape: 'blocks' | 'snake'): Route[] {
  return range(2, Math.min(MAX_TURNED_WIDTH, count / 2)).flatMap((width) =>
    shape === 'snake'
      ? [straight(shape, width), straight(shape, width, 1)]
      : [{ shape, order: range(0, width - 1).reverse(), offset: 0 }],
  );
}

/** The routes whose order a keyword gives, narrowest first. The rare ones are AMSCO, and rails read out of order. */
export function keyedRoutes(count: number, widest: number, kind: 'usual' | 'rare' = 'usual'): Route[] {
  return range(2, Math.min(widest, count / FEWEST_ROWS)).flatMap((width) =>
    kind === 'usual'
      ? [straight('blocks', width), straight('columns', width)]
      : [straight('amsco', width), straight('amsco', width, 1), straight('rails', width)],
  );
}

/** The routes that give the most repeats, best first. The likeliest widths are climbed again, and much more. */
export function* routesByRepeats(scoring: Scoring, routes: Route[]): Work<Scored[]> {
  const { symbols, measure } = scoring;
  const letters = Math.min(scoring.length, symbols.length) / (measure === 'coordinates' ? 2 : 1);
  // A wider keyword has more orders, and so more repeats by chance.
  const worth = ({ route, cost }: Scored): number => cost * (1 - keyCostOf(route) / letters);
  const found: Scored[] = [];
  for (const route of routes) {
    yield 0;
    found.push(climb(route, scoring, Math.ceil(2000 / Math.min(800, letters))));
  }
  found.sort((a, b) => worth(a) - worth(b));
  for (const [at, { route }] of found.slice(0, 4).entries()) {
    yield 0;
    found[at] = climb(route, scoring, Math.ceil(20_000 / Math.min(800, letters)));
  }
  return [...(yield* listedRoutes(scoring)).slice(0, 2), ...found].sort((a, b) => worth(a) - worth(b));
}

const EXPLANATIONS = {
  columns: 'Rows and columns exchanged. The text is written along the rows of a grid, and read down its columns.',
  across: 'Rows and columns exchanged. The text is written down the columns of a grid, and read along its rows.',
  snake: 'A snake. The text is written along the rows of a grid, and read down and up its columns in turn.',
  rails: 'Redefence. The text zigzags over some rails, which are read off in the order of a keyword.',
  amsco: 'AMSCO. The text is written one and two letters at a time in rows under a keyword, and read off in columns.',
};

/** A route's step, and its settings if a cipher of the table has it. */
function describe(route: Route, language: Language): { step: Step; settings?: KeySettings } {
  const { shape, order, offset } = route;
  if (isStraight(route) && shape === 'rails') {
    const settings = { cipher: 'railfence', rails: order.length } as const;
    if (offset === 0) return { step: stepFor(settings), settings };
    return { step: stepFor(settings, `rails ${order.length}, offset ${offset}`) };
  }
  if (shape === 'across' || shape === 'snake' || (shape === 'columns' && isStraight(route))) {
    return { step: { cipher: 'grid', key: `${order.length} columns`, explanation: EXPLANATIONS[shape] } };
  }
  if (shape === 'blocks' && order.length > LONGEST_SHUFFLED && isBackwards(route)) {
    const explanation = 'Blocks backwards. Each block of letters is written from its end to its start.';
    return { step: { cipher: 'reversed-blocks', key: `${order.length} letters`, explanation } };
  }
  const ranks = order.map((_, line) => order.indexOf(line));
  const word = keywordOfOrder(order, language);
  const keyword = word ?? lettersAt(ranks);
  const key = `order ${ranks.map((rank) => rank + 1).join(' ')}, as under the keyword ${keyword}`;
  if (shape === 'amsco' || shape === 'rails') {
    return {
      step: { cipher: shape === 'rails' ? 'redefence' : shape, keyword, key, explanation: EXPLANATIONS[shape] },
    };
  }
  const settings = { cipher: shape === 'blocks' ? 'permutation' : 'columnar', keyword } as const;
  return { step: stepFor(settings, key), settings };
}

/** Undoes a route, after the layers that drop what it did not move. The table's key is given if it reads alike. */
export function routePeel(route: Route, text: string, tidying: Layer[], language: Language): Peel {
  const { step, settings } = describe(route, language);
  const peel = peelOf(text, [...tidying, { cipher: 'route', ...route }], step, keyCostOf(route));
  // A grid of a few long rows may be a few long columns, written the other way.
  const hasFewRows =
    route.shape === 'columns' && route.order.length > Math.max(MAX_RAILS, peel.text.length / MAX_RAILS);
  if (route.shape === 'across' || hasFewRows) {
    return { ...peel, doubt: 'the columns read well, but a keyword may have put them in another order' };
  }
  if (!settings) return peel;
  for (const kept of [[], tidying]) {
    const usual = peelWith(settings, text, peel.keyCost, { tidying: kept });
    if (usual.text.trim() === peel.text) return { ...usual, step };
  }
  return { ...peel, step: { ...step, key: `${step.key}, spaces too` } };
}
