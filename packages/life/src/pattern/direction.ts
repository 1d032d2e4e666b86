// How a pattern asks to be filmed. It says so in a comment, which goes wherever the pattern does. The comment names no
// place, so it stays true when the pattern is moved, turned or run.
import type { Pattern } from './pattern';

/** Whatever is left out is chosen to suit the pattern, and an option beats what is here. */
export interface Direction {
  /** Seconds to rest on generation 0, unless the film is a loop. */
  hold?: number;
  /** The generation with which the film ends. */
  stop?: bigint;
  /** The camera stays on the cells of the first generation, or on those of `stop`, which enter from outside. */
  framed?: 'start' | 'end';
}

type Commented = Pick<Pattern, 'comments'>;

const OPENING = 'Film v1: ';

/** The pattern with this direction, in place of any that it had. */
export function directed<Given extends Commented>(pattern: Given, { hold, stop, framed }: Direction): Given {
  const wishes = [hold && `hold ${hold}`, stop !== undefined && `stop ${stop}`, framed && `framed on the ${framed}`];
  const others = pattern.comments.filter((comment) => !comment.startsWith(OPENING));
  return { ...pattern, comments: [...others, OPENING + wishes.filter(Boolean).join(', ')] };
}

/** What cannot be read is passed over, like any other comment. */
export function directionOf({ comments }: Commented): Direction {
  const line = comments.find((comment) => comment.startsWith(OPENING)) ?? '';
  const hold = /\bhold (\d{1,2}(?:\.\d+)?)(?:,|$)/.exec(line)?.[1];
  const stop = /\bstop (\d{1,7})(?:,|$)/.exec(line)?.[1];
  return {
    hold: hold === undefined ? undefined : Number(hold),
    stop: stop === undefined ? undefined : BigInt(stop),
    framed: /\bframed on the (start|end)\b/.exec(line)?.[1] as Direction['framed'],
  };
}
