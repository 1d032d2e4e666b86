// Looks for the smallest trial on which a function fails.
import type { Answer, Exercise, Trial } from '@lab/core/exercise';
import fc from 'fast-check';
import { describeCall, type Fault } from './faults';

/** Fixed, so that everybody in a class gets the same trials. */
const SEED = 202;
const RANDOM_TRIALS = 300;

export interface Case {
  trial: Trial;
  answers: Answer[];
  /** The call in words. The shorter it is, the smaller the case. */
  call: string;
}

export interface Failure extends Fault {
  call: string;
}

export type Attempt = (tried: Case) => Fault | undefined;

const casesByExercise = new Map<Exercise, Case[]>();

async function caseOf(exercise: Exercise, trial: Trial): Promise<Case> {
  return { trial, answers: await exercise.answers(trial), call: describeCall(exercise, trial) };
}

function samplingOf({ effort = 1 }: Exercise): { seed: number; numRuns: number } {
  return { seed: SEED, numRuns: Math.ceil(RANDOM_TRIALS / effort) };
}

/** The examples and the random trials, smallest first. Those with invalid arguments come after all others. */
export async function casesOf(exercise: Exercise): Promise<Case[]> {
  const known = casesByExercise.get(exercise);
  if (known) return known;
  const trials = [...exercise.examples, ...fc.sample(exercise.trials, samplingOf(exercise))];
  const all = await Promise.all(trials.map((trial) => caseOf(exercise, trial)));
  const isInvalid = ({ answers }: Case): number => Number(answers[0].throws !== undefined);
  const cases = [...new Map(all.map((each) => [each.call, each])).values()];
  cases.sort((a, b) => isInvalid(a) - isInvalid(b) || a.call.length - b.call.length);
  casesByExercise.set(exercise, cases);
  return cases;
}

/** The first failure. A changed argument counts only if no result is wrong. */
export function firstFailure(cases: Case[], attempt: Attempt): Failure | undefined {
  let slight: Failure | undefined;
  for (const tried of cases) {
    const fault = attempt(tried);
    if (fault?.kind === 'slight') slight ??= { ...fault, call: tried.call };
    else if (fault) return { ...fault, call: tried.call };
  }
  return slight;
}

/** A failure of the same kind with a shorter call, if shrinking a random trial gives one. */
export async function shrink(exercise: Exercise, failure: Failure, attempt: Attempt): Promise<Failure> {
  const errors: unknown[] = [];
  let smallest = failure;
  let isCostly = failure.kind === 'costly';
  async function holds(trial: Trial): Promise<boolean> {
    if (isCostly || errors.length > 0) return true;
    const tried = await caseOf(exercise, trial);
    const fault = attempt(tried);
    isCostly = fault?.kind === 'costly';
    if (fault?.kind !== failure.kind) return true;
    if (tried.call.length < smallest.call.length) smallest = { ...fault, call: tried.call };
    return false;
  }
  // fast-check would take a crash of Python for one more failure.
  const guarded = (trial: Trial): Promise<boolean> => holds(trial).catch((error) => errors.push(error) > 0);
  await fc.check(fc.asyncProperty(exercise.trials, guarded), samplingOf(exercise));
  if (errors.length > 0) throw errors[0];
  return smallest;
}
