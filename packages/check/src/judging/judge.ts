// Gives each function its verdict, and blames each mistake once.
import { LabError } from '@lab/core';
import type { Assignment, Exercise, Trial, Value } from '@lab/core/exercise';
import { ASSIGNMENTS, assignmentsOf, nameOf, pythonName } from '../assignments';
import type { Program, StandIn } from '../python/program';
import { literal, matches } from '../python/values';
import type { FileReport, Verdict } from '../verdicts';
import { describeImport, type Fault, faultOf } from './faults';
import { type Attempt, type Case, casesOf, type Failure, firstFailure, shrink } from './search';

/** Lab's functions are slow to call from Python, so only this many of the cases are tried with them. */
const CASES_WITH_STAND_INS = 80;

type Finding = Pick<Verdict, 'status' | 'example' | 'reason'> & { kind?: Fault['kind'] };

function standInFor(exercise: Exercise, constants: Trial['constants']): StandIn {
  return (args) => {
    if (exercise.hasEffects || args.length !== exercise.parameters.length) return undefined;
    try {
      const answers = exercise.answers({ args: args as Value[], constants });
      return Array.isArray(answers) && answers[0].returns !== undefined ? literal(answers[0].returns) : undefined;
    } catch {
      // The student's arguments may be anything at all.
      return undefined;
    }
  };
}

function failed({ call, text, kind }: Failure): Finding {
  return { status: 'fail', example: `${call} ${text}`, kind };
}

function evenly(cases: Case[], count: number): Case[] {
  const stride = Math.ceil(cases.length / count);
  return cases.filter(({ answers }, at) => at % stride === 0 || answers[0].throws);
}

class Judge {
  readonly #program: Program;
  /** The exercises that this file's functions may build on. */
  readonly #exercises: Exercise[];
  readonly #findings: Map<Exercise, Finding> = new Map();
  /** The functions that were seen to change an argument. */
  readonly #changers: Set<Exercise> = new Set();

  constructor(program: Program, assignments: Assignment[]) {
    this.#program = program;
    const imported = [...program.uses.keys()].filter((name) => !program.defined.includes(name));
    const related = new Set([...assignments, ...assignmentsOf('', imported)]);
    this.#exercises = [...related].flatMap(({ exercises }) => exercises);
  }

  async findingOf(exercise: Exercise): Promise<Finding> {
    if (!this.#program.uses.has(nameOf(exercise))) return { status: 'missing' };
    const known = this.#findings.get(exercise);
    if (known) return known;
    // Of two functions that call each other, the second is judged as if the first were right.
    this.#findings.set(exercise, { status: 'pass' });
    const finding = await this.#judge(exercise);
    this.#findings.set(exercise, finding);
    return finding;
  }

  /** The other exercises that a function may call, and that are wrong or missing. */
  async #wrongCallees(exercise: Exercise): Promise<Map<Exercise, Finding>> {
    const earlier = (exercise.examples[0].before ?? []).map(({ name }) => pythonName(name));
    const used = [...(this.#program.uses.get(nameOf(exercise)) ?? []), ...earlier];
    const wrong = new Map<Exercise, Finding>();
    for (const other of this.#exercises.filter((each) => each !== exercise && used.includes(nameOf(each)))) {
      const finding = await this.findingOf(other);
      if (finding.status === 'fail' || finding.status === 'missing') wrong.set(other, finding);
    }
    return wrong;
  }

  /** A caller may count on a function changing its argument. If the result is wrong too, nothing can stand in for it. */
  #standInFor(exercise: Exercise, { constants }: Trial): StandIn {
    const isIrreplaceable = this.#changers.has(exercise) && this.#findings.get(exercise)?.kind !== 'slight';
    return isIrreplaceable ? (): undefined => undefined : standInFor(exercise, constants);
  }

  async #judge(exercise: Exercise): Promise<Finding> {
    const cases = await casesOf(exercise);
    const wrong = await this.#wrongCallees(exercise);
    let lacking: string | undefined;
    const attemptWith =
      (replaced: Exercise[]): Attempt =>
      ({ trial, answers }): Fault | undefined => {
        const standIns = new Map(replaced.map((each) => [nameOf(each), this.#standInFor(each, trial)]));
        const outcome = this.#program.call(nameOf(exercise), trial, exercise.effort ?? 1, standIns);
        if (!outcome.mishap && !matches(trial.args, outcome.args)) this.#changers.add(exercise);
        lacking = outcome.mishap?.lacks ?? lacking;
        if (outcome.mishap?.lacks || outcome.mishap?.kind === 'undecided') return undefined;
        return faultOf(exercise, trial, answers, outcome);
      };
    const asWritten = attemptWith([]);
    // A function that may call an endless one is not run as it is written, since each would use up its allowance.
    const isRunnable = ![...wrong.values()].some(({ kind }) => kind === 'costly');
    const failure = isRunnable ? firstFailure(cases, asWritten) : undefined;
    if (isRunnable && !failure) {
      return lacking
        ? { status: 'blocked', reason: `it needs ${lacking}, which could not be imported` }
        : { status: 'pass' };
    }
    if (failure && wrong.size === 0) return failed(await shrink(exercise, failure, asWritten));

    // A mistake is the function's own if it shows even with Lab's functions in place of the wrong ones.
    const helped = attemptWith([...wrong.keys()]);
    const names = [...wrong.keys()].map(nameOf).join(' and ');
    const both: Attempt = (tried) => {
      const fault = helped(tried);
      if (!fault) return undefined;
      const explained = { ...fault, text: `${fault.text}, even with a right ${names}` };
      if (!isRunnable || fault.kind === 'costly') return explained;
      const seen = asWritten(tried);
      return seen && (seen.text === fault.text ? fault : explained);
    };
    const own = firstFailure(evenly(cases, CASES_WITH_STAND_INS), both);
    return own ? failed(await shrink(exercise, own, both)) : { status: 'blocked', reason: `it calls ${names}` };
  }
}

/** Judges all that a file defines. Throws if it defines none of the exercises. */
export async function judgeFile(file: string, program: Program): Promise<FileReport> {
  const assignments = assignmentsOf(file, program.defined);
  if (assignments.length === 0) {
    const names = ASSIGNMENTS.map(nameOf).join(', ');
    throw new LabError('no-exercises', `it defines none of the functions of the exercises (${names})`);
  }
  const judge = new Judge(program, assignments);
  const functions: Verdict[] = [];
  for (const assignment of assignments) {
    for (const exercise of assignment.exercises) {
      const { status, example, reason } = await judge.findingOf(exercise);
      functions.push({ name: nameOf(exercise), assignment: nameOf(assignment), status, example, reason });
    }
  }
  return { file, functions, notes: describeImport(program.notes) };
}
