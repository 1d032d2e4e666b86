import type { Work } from '@lab/core';
import { type Camera, type Course, findingCourse } from '@lab/life/editor';
import type { Pattern } from '@lab/life/ui/patterns';
import type { Status } from '../frame';

/** A search has about this long in each frame. */
const SEARCH_MS = 8;

/** Is told the outcome of a search, and may give a notice of it. */
type Conclusion = (isShip: boolean) => string | undefined;

/** Finds a camera its ship, a little in each frame. */
export class Follower {
  readonly #camera: Camera;
  #search: { work: Work<Course | undefined>; conclude?: Conclusion } | undefined;
  /** The start of the pattern whose ship is followed or sought. */
  #start: Pattern | undefined;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  get status(): Status['following'] {
    if (this.#search) return 'searching';
    return this.#camera.isFollowing ? 'on' : 'off';
  }

  /** Seeks the flight of some cells, which have come from `start`. */
  begin(cells: Pattern, start: Pattern, conclude?: Conclusion): void {
    this.stop();
    this.#search = { work: findingCourse(cells), conclude };
    this.#start = start;
  }

  /** As `begin`, but all the cells are kept in view until a ship is found, and if none is. */
  beginWithAll(pattern: Pattern, start: Pattern): void {
    this.begin(pattern, start);
    this.#camera.follow('all');
  }

  stop(): void {
    this.#camera.follow();
    this.#search?.work.return(undefined);
    this.#search = undefined;
    this.#start = undefined;
  }

  /** An edit may have turned the ship or broken it up, so its course is sought again. */
  reconsider(pattern: Pattern, start: Pattern): void {
    if (this.#start && this.#start !== start) this.beginWithAll(pattern, start);
  }

  /** Goes on with the search. Gives the notice of its conclusion, if there is one. */
  work(): string | undefined {
    const search = this.#search;
    if (!search) return undefined;
    const deadline = performance.now() + SEARCH_MS;
    let step = search.work.next();
    while (!step.done && performance.now() < deadline) step = search.work.next();
    if (!step.done) return undefined;
    this.#search = undefined;
    if (step.value) this.#camera.follow(step.value);
    else this.#start = undefined;
    return search.conclude?.(step.value !== undefined);
  }
}
