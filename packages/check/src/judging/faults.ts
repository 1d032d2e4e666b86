// Compares what a call did with what it should do, and says what is wrong.
import { type Answer, type Exercise, Real, type Trial } from '@lab/core/exercise';
import { nameOf, pythonName } from '../assignments';
import type { ImportNote, Mishap, Outcome } from '../python/program';
import { literal, literals, matches, typeName } from '../python/values';

const MAX_SHOWN = 300;
const MAX_NOTES = 3;

const MISHAPS: Record<Exclude<Mishap['kind'], 'raised'>, string> = {
  endless: 'never finished',
  crash: 'crashed Python',
  flood: 'kept on printing',
  input: 'waited for input',
  exit: 'ended the program',
  memory: 'ran out of memory',
  undecided: 'called a wrong function',
};

export interface Fault {
  /** Words that follow the call. */
  text: string;
  /** `slight` is a right result that changed an argument, and `costly` a call that had to be stopped. */
  kind: 'slight' | 'wrong' | 'costly';
}

function cut(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

const show = (value: unknown): string => cut(literal(value));

function describeMishap(mishap: Mishap): string {
  if (mishap.kind !== 'raised') return MISHAPS[mishap.kind];
  // The message is the student's own text.
  const message = mishap.message.replace(/[\s\p{C}]+/gu, ' ').trim();
  return `raised ${mishap.classes[0]}${message && ` (${message})`}`;
}

function describeWanted({ throws, returns }: Answer): string {
  if (throws) return `, and should raise ${throws}`;
  return returns === undefined ? '' : `, and should give ${show(returns)}`;
}

function faultOfValue(answer: Answer, { value, printed }: Outcome): string | undefined {
  const { returns, throws } = answer;
  if (!throws && (returns === undefined || matches(returns, value))) return undefined;
  if (!throws && value === null && printed !== '') {
    return `printed ${show(printed.replace(/\n$/, ''))} and returned nothing, and should return ${show(returns)}`;
  }
  const isTypeBesideThePoint =
    value === null || returns === null || (returns instanceof Real && typeof value === 'number');
  const isOtherType = !throws && !isTypeBesideThePoint && typeName(value) !== typeName(returns);
  const types = isOtherType ? ` (${typeName(returns)}, not ${typeName(value)})` : '';
  return `gave ${show(value)}${describeWanted(answer)}${types}`;
}

function faultOfPrinting({ prints = [] }: Answer, { printed }: Outcome): string | undefined {
  const lines = printed.split('\n').map((line) => line.trimEnd());
  let at = 0;
  for (const wanted of prints) {
    at = lines.indexOf(wanted.trimEnd(), at) + 1;
    if (at === 0) return `printed ${show(printed)}, and should print ${show(`${prints.join('\n')}\n`)}`;
  }
  return undefined;
}

function faultOfFiles({ writes = {} }: Answer, { files }: Outcome): string | undefined {
  const name = Object.keys(writes).find((each) => files[each] !== writes[each]);
  if (name === undefined) return undefined;
  return `${name in files ? `wrote ${show(files[name])}` : 'wrote nothing'} to ${name}, and should write ${show(writes[name])}`;
}

function faultAgainst(answer: Answer, exercise: Exercise, trial: Trial, outcome: Outcome): Fault | undefined {
  const { mishap } = outcome;
  if (mishap) {
    if (mishap.kind === 'raised' && mishap.classes.includes(answer.throws ?? '')) return undefined;
    const isCostly = ['endless', 'crash', 'flood', 'memory'].includes(mishap.kind);
    const place = mishap.line === null || isCostly ? '' : ` on line ${mishap.line}`;
    return { text: describeMishap(mishap) + place + describeWanted(answer), kind: isCostly ? 'costly' : 'wrong' };
  }
  const text =
    faultOfValue(answer, outcome) ??
    faultOfPrinting(answer, outcome) ??
    faultOfFiles(answer, outcome) ??
    exercise.faultOf?.(trial, outcome);
  if (text !== undefined) return { text, kind: 'wrong' };
  const wanted = answer.leaves ?? trial.args;
  const left = Array.isArray(outcome.args) ? outcome.args : wanted.map(() => outcome.args);
  const at = wanted.findIndex((argument, index) => !matches(argument, left[index]));
  if (at < 0) return undefined;
  return answer.leaves
    ? { text: `left its argument as ${show(left[at])}, and should change it to ${show(wanted[at])}`, kind: 'wrong' }
    : {
        text: `changed its argument ${show(wanted[at])} to ${show(left[at])}, and should leave it as it was`,
        kind: 'slight',
      };
}

/** What is wrong with an outcome, unless it is one of the answers. */
export function faultOf(exercise: Exercise, trial: Trial, answers: Answer[], outcome: Outcome): Fault | undefined {
  const faults = answers.map((answer) => faultAgainst(answer, exercise, trial, outcome));
  if (faults.includes(undefined)) return undefined;
  // What is only printed is best compared with an answer that prints.
  const printing = answers.findIndex(
    ({ prints, returns }) => prints && returns === undefined && outcome.printed !== '',
  );
  return faults.find((fault) => fault?.kind === 'slight') ?? faults[Math.max(printing, 0)];
}

/** A call as a student could type it, after whatever it needs. */
export function describeCall(
  exercise: Exercise,
  { args, seed, files = {}, typed, constants = {}, before = [] }: Trial,
): string {
  const given = [
    ...Object.entries(constants).map(([name, value]) => `${name} = ${value}`),
    ...Object.entries(files).map(([name, text]) => `${name} holding ${literal(text)}`),
    ...(typed ? [`the replies ${literals(typed)}`] : []),
  ];
  const earlier = [
    ...(seed === undefined ? [] : [`random.seed(${seed})`]),
    ...before.map((call) => `${pythonName(call.name)}(${literals(call.args)})`),
  ];
  const clause = (word: string, parts: string[]): string => (parts.length > 0 ? `${word} ${parts.join(', ')}: ` : '');
  return `${clause('with', given)}${clause('after', earlier)}${nameOf(exercise)}(${cut(literals(args))})`;
}

export function describeImport(notes: ImportNote[]): string[] {
  const sentences = notes.map(({ file, line, mishap }) => {
    const place = `on import, line ${line} of ${file}`;
    if (mishap?.kind === 'raised') return `${place} ${describeMishap(mishap)}`;
    return `${place} ${mishap ? describeMishap(mishap) : 'printed'}; put it under if __name__ == '__main__':`;
  });
  // The last is kept, since it may be the one that stopped the import.
  return sentences.length > MAX_NOTES ? sentences.toSpliced(MAX_NOTES - 1, sentences.length - MAX_NOTES) : sentences;
}
