// When each dot is built, and from which side.
//
// Dots are built from the middle outwards, in square rings, by gliders that come from outside the ring. So no glider's
// way is barred by an earlier dot. The two gliders of a dot lie on a square that shrinks at their speed, and its "front"
// is the generation in which that square would reach the middle. Gliders of distant fronts never meet, so each dot is
// tested only against the few of the latest fronts.
import type { Work } from '@lab/core';
import { type Place, touchingDelays } from './encounter';
import { GLIDER_PERIOD, listRecipes, PITCH, type Recipe } from './recipe';

/** A dot may slip into a gap up to this many generations ahead of the latest front. */
const OVERTAKING = 400;
/** Fronts that are this far apart have nothing to do with each other. */
const FRONT_DEPTH = 100;
const GENERATIONS_A_RING: number = PITCH * GLIDER_PERIOD;

export interface Arrival {
  /** In dots from the middle. */
  dot: Place;
  recipe: Recipe;
  /** The generation in which the gliders meet. */
  time: number;
}

type Span = [first: number, last: number];

function ringOf([x, y]: Place): number {
  return Math.max(Math.abs(x), Math.abs(y));
}

function frontOf({ dot, time }: Arrival): number {
  return time + GENERATIONS_A_RING * ringOf(dot);
}

function along([x, y]: Place, [dx, dy]: Place): number {
  return x * dx + y * dy;
}

/** Each side of a ring is built from its middle, so a dot's neighbour towards the corner is not there yet. */
function inBuildingOrder(dots: readonly Place[]): Place[] {
  const aside = ([x, y]: Place): number => Math.min(Math.abs(x), Math.abs(y));
  return dots.toSorted((a, b) => ringOf(a) - ringOf(b) || aside(a) - aside(b));
}

/** The delays after `first` at which `second` cannot be built, so many dots away. */
function clashes(first: Recipe, second: Recipe, [dx, dy]: Place): Span[] {
  const isBeside = (recipe: Recipe, sign: number): boolean =>
    recipe.inward[0] === sign * dx && recipe.inward[1] === sign * dy;
  const pairs = [
    ...first.making.flatMap((one) => second.making.map((other) => [one, other])),
    ...(isBeside(first, 1) ? [] : first.making.map((one) => [one, second.pond])),
    ...(isBeside(second, -1) ? [] : second.making.map((other) => [first.pond, other])),
  ];
  return pairs.flatMap(([one, other]) => {
    const span = touchingDelays(one, other, [dx * PITCH, dy * PITCH]);
    return span ? [span] : [];
  });
}

/** The first generation from `earliest` on that lies in none of the spans. */
function firstFree(earliest: number, taken: Span[]): number {
  let time = earliest;
  for (const [first, last] of taken.sort((a, b) => a[0] - b[0] || 0)) {
    if (first > time) break;
    time = Math.max(time, last + 1);
  }
  return time;
}

/** Gives each dot the earliest time, from 0 on, at which it disturbs no other. */
export function* scheduling(dots: readonly Place[]): Work<Arrival[]> {
  const recipes = listRecipes();
  const knownClashes = new Map<number, Span[]>();
  const span = 4 * dots.reduce((most, dot) => Math.max(most, ringOf(dot)), 0) + 1;
  const arrivals: Arrival[] = [];
  let recent: Arrival[] = [];
  let earliestFront = -Infinity;

  function arrivalBy(recipe: Recipe, dot: Place): Arrival {
    const taken: Span[] = [];
    for (const other of recent) {
      const offset: Place = [dot[0] - other.dot[0], dot[1] - other.dot[1]];
      const pair = recipes.indexOf(other.recipe) * recipes.length + recipes.indexOf(recipe);
      const key = (offset[0] * span + offset[1]) * recipes.length ** 2 + pair;
      const delays = knownClashes.get(key) ?? clashes(other.recipe, recipe, offset);
      knownClashes.set(key, delays);
      for (const [least, most] of delays) taken.push([other.time + least, other.time + most]);
    }
    return { dot, recipe, time: firstFree(Math.max(0, earliestFront - GENERATIONS_A_RING * ringOf(dot)), taken) };
  }

  for (const dot of inBuildingOrder(dots)) {
    yield arrivals.length / dots.length;
    const arrival = recipes
      .filter(({ outward, inward }) => along(dot, outward) === ringOf(dot) && along(dot, inward) <= 0)
      .map((recipe) => arrivalBy(recipe, dot))
      .reduce((best, each) => (each.time < best.time ? each : best));
    arrivals.push(arrival);
    earliestFront = Math.max(earliestFront, frontOf(arrival) - OVERTAKING);
    recent = [...recent, arrival].filter((each) => frontOf(each) > earliestFront - FRONT_DEPTH);
  }
  return arrivals;
}
