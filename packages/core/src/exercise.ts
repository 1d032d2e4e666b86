// How a world describes its classroom exercises, in terms that belong to no programming language.
import type { Arbitrary } from 'fast-check';

/** A number that need not be whole. A bare `number` is an integer. */
export class Real {
  constructor(readonly value: number) {}
}

/** A fixed group of values, such as a pair. */
export class Tuple {
  constructor(readonly items: readonly Value[]) {}
}

/** A function of an index, which gives the next value of that index's list each time it is called. */
export class Dispenser {
  constructor(readonly lists: readonly (readonly Value[])[]) {}
}

export type Value =
  null | boolean | number | string | Real | Tuple | Dispenser | readonly Value[] | ReadonlyMap<Value, Value>;

/** One call of a function, with all that surrounds it. */
export interface Trial {
  args: readonly Value[];
  /** Seeds the random numbers just before the call. */
  seed?: number;
  /** The call runs in a folder that holds these texts alone. */
  files?: Record<string, string>;
  /** The user's replies to the function's questions. */
  typed?: string[];
  /** Other values for the constants at the top of the file. */
  constants?: Record<string, number>;
  /** Calls to make first, in the same folder. */
  before?: { name: string; args: readonly Value[] }[];
}

/** What a right answer does. What is left out is not judged, but arguments must stay as they were. */
export interface Answer {
  returns?: Value;
  /** The name of an error's class. */
  throws?: string;
  /** Lines that are printed in this order, perhaps among others. Blanks at their ends do not count. */
  prints?: string[];
  writes?: Record<string, string>;
  /** The arguments after a call that is meant to change them. */
  leaves?: readonly Value[];
}

/** What a call that ended normally gave. */
export interface Result {
  value: unknown;
  files: Record<string, string>;
}

export interface Exercise {
  /** In camel case. */
  name: string;
  parameters: string[];
  description: string;
  /** The worked examples and the edges. */
  examples: Trial[];
  /** Random trials, all inside what the exercise promises. */
  trials: Arbitrary<Trial>;
  /** Each reading of the exercise that passes, with Lab's own first. */
  answers(trial: Trial): Answer[] | Promise<Answer[]>;
  /** Where answers are too many to list: what is wrong with a result, as words that follow the call, or nothing. */
  faultOf?(trial: Trial, result: Result): string | undefined;
  /** It draws random numbers, uses files or asks questions, so its arguments alone do not decide its answer. */
  hasEffects?: boolean;
  /** Other functions go by this name too, so it does not show which exercises a file answers. */
  hasCommonName?: boolean;
  /** How many times the usual work a call may take. It gets as many times fewer random trials. */
  effort?: number;
}

/** The exercises that are handed in as one file. */
export interface Assignment {
  /** In camel case. */
  name: string;
  title: string;
  /** The constants that a student is given. */
  constants?: Record<string, Value>;
  exercises: Exercise[];
}

/** Trials that are no more than their arguments. */
export function calls(...argumentLists: (readonly Value[])[]): Trial[] {
  return argumentLists.map((args) => ({ args }));
}

export function call(args: readonly Value[]): Trial {
  return { args };
}

/** The one answer that a classic function gives: its value, or the class of its error. */
export function answerOf(solve: () => unknown): Answer {
  try {
    return { returns: solve() as Value };
  } catch (error) {
    return { throws: (error as Error).name };
  }
}

/** The answers of an exercise that has one reading, which is that of this classic function. */
export function sameAs(solve: (...args: never[]) => unknown): (trial: Trial) => Answer[] {
  return ({ args }) => [answerOf(() => solve(...(args as never[])))];
}
