// How time passes in a script: its waypoints and pauses, its stop and its loop.
import { least } from '../numbers';
import type { Script, Waypoint } from './script';

export interface Moment {
  /** Counted from the pattern's own. */
  generation: bigint;
  /** The seconds that have been spent in this generation's pauses. */
  held: number;
}

/** The way between two waypoints, and the share of it that lies behind. After the last waypoint, both are that one. */
export interface Leg {
  from: Waypoint;
  to: Waypoint;
  share: number;
  isPause: boolean;
}

export function legAt({ waypoints }: Script, { generation, held }: Moment): Leg {
  let index = waypoints.findIndex((point) => point.generation >= generation);
  for (let left = held; index >= 0 && index < waypoints.length; index++) {
    const [from, to] = [waypoints[index - 1], waypoints[index]];
    if (to.generation > generation) {
      const share = Number(generation - from.generation) / Number(to.generation - from.generation);
      return { from, to, share, isPause: false };
    }
    if (left < to.pause) return { from, to, share: left / to.pause, isPause: true };
    left -= to.pause;
  }
  const last = waypoints[waypoints.length - 1];
  return { from: last, to: last, share: 1, isPause: false };
}

/** One step on, which takes these seconds in a pause, and otherwise these generations. It jumps over nothing. */
export function momentAfter(script: Script, moment: Moment, generations: bigint, seconds: number): Moment {
  const { generation, held } = moment;
  const { to, isPause } = legAt(script, moment);
  if (isPause) return { generation, held: held + seconds };
  const { stop, loop } = script;
  const marks = [to.generation, stop, loop].filter((mark): mark is bigint => mark !== undefined && mark > generation);
  const next = { generation: marks.reduce(least, generation + generations), held: 0 };
  const isRound = loop !== undefined && next.generation >= loop;
  // The loop's own generation stands for the first, so it is shown only if something happens there.
  const lingers = next.generation === loop && (stop === loop || legAt(script, next).isPause);
  return isRound && !lingers ? { generation: 0n, held: 0 } : next;
}
