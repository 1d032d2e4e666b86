// When two things in flight or at rest may touch, worked out from their outlines and with no simulation.

export type Place = readonly [x: number, y: number];

/** An outline is an octagon: a range along each of these axes. */
const AXES: readonly Place[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
/** Cells affect each other within this distance, across and down. */
const REACH = 2;

/** Something that keeps its outline and its velocity from one generation to another, either of which may be infinite. */
export interface Course {
  from: number;
  to: number;
  /** For each axis, the speed along it and the range in generation 0. */
  along: { speed: number; least: number; most: number }[];
}

/** The course that holds the cells of the generations 0, 1, 2 and so on. */
export function courseOf(
  generations: readonly (readonly Place[])[],
  velocity: Place,
  from: number,
  to: number,
): Course {
  const along = AXES.map(([ax, ay]) => {
    const speed = ax * velocity[0] + ay * velocity[1];
    const places = generations.flatMap((cells, time) => cells.map(([x, y]) => ax * x + ay * y - speed * time));
    return { speed, least: Math.min(...places), most: Math.max(...places) };
  });
  return { from, to, along };
}

/** `time * t + delay * d <= limit`, for the generation t of one course and the delay d of the other. */
type Condition = [time: number, delay: number, limit: number];

/** The least and the most by which `other`, moved by `offset`, can be delayed and touch `one`; if it ever does. */
export function touchingDelays(one: Course, other: Course, [dx, dy]: Place): [least: number, most: number] | undefined {
  const conditions: Condition[] = [
    [-1, 0, -one.from],
    [1, 0, one.to],
    [-1, 1, -other.from],
    [1, -1, other.to],
  ];
  for (const [axis, [ax, ay]] of AXES.entries()) {
    const [a, b] = [one.along[axis], other.along[axis]];
    const reach = REACH * (Math.abs(ax) + Math.abs(ay));
    const shift = ax * dx + ay * dy;
    conditions.push(
      [b.speed - a.speed, -b.speed, reach + a.most - b.least - shift],
      [a.speed - b.speed, b.speed, reach + b.most - a.least + shift],
    );
  }

  let [least, most] = [-Infinity, Infinity];
  const narrow = (delay: number, limit: number): void => {
    if (delay > 0) most = Math.min(most, limit / delay);
    else if (delay < 0) least = Math.max(least, limit / delay);
    else if (limit < 0) most = Number.NaN;
  };
  // There is such a generation if no lower limit on it lies above an upper one: Fourier and Motzkin's elimination.
  for (const upper of conditions) {
    if (upper[0] === 0) narrow(upper[1], upper[2]);
    if (upper[0] <= 0) continue;
    for (const lower of conditions) {
      if (lower[0] < 0) narrow(upper[0] * lower[1] - lower[0] * upper[1], upper[0] * lower[2] - lower[0] * upper[2]);
    }
  }
  return least <= most ? [Math.ceil(least), Math.floor(most)] : undefined;
}
