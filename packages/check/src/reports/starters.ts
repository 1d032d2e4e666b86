// The exercises as a student first meets them.
import { LabError, quote } from '@lab/core';
import type { Assignment, Exercise } from '@lab/core/exercise';
import { ASSIGNMENTS, nameOf, pythonName } from '../assignments';
import { describeCall } from '../judging/faults';
import { casesOf } from '../judging/search';
import { literal } from '../python/values';

const LINE = /\S.{0,83}(?=\s|$)/g;

export interface Listing {
  name: string;
  title: string;
  functions: { name: string; parameters: string[]; description: string }[];
}

export function listExercises(): Listing[] {
  return ASSIGNMENTS.map((assignment) => ({
    name: nameOf(assignment),
    title: assignment.title,
    functions: assignment.exercises.map((exercise) => ({
      name: nameOf(exercise),
      parameters: exercise.parameters.map(pythonName),
      description: exercise.description,
    })),
  }));
}

/** A small call that shows the shape of the arguments and the result, as a comment. */
async function exampleOf(exercise: Exercise): Promise<string[]> {
  const plain = (await casesOf(exercise)).filter(
    ({ trial, answers }) => !trial.constants && answers[0].returns !== undefined,
  );
  const shown = plain[Math.floor(plain.length / 4)];
  return shown ? [`# ${describeCall(exercise, shown.trial)}`, `# gives ${literal(shown.answers[0].returns)}`] : [];
}

async function emptyFunction(exercise: Exercise): Promise<string> {
  const body = [
    ...`"""${exercise.description.match(LINE)?.join('\n')}\n"""`.split('\n'),
    ...(await exampleOf(exercise)),
    'pass',
  ];
  const heading = `def ${nameOf(exercise)}(${exercise.parameters.map(pythonName).join(', ')}):`;
  return [heading, ...body.map((line) => `    ${line}`)].join('\n');
}

function assignmentCalled(name: string): Assignment {
  const assignment = ASSIGNMENTS.find((each) => nameOf(each) === name.replace(/\.py$/, '').replaceAll('-', '_'));
  if (assignment) return assignment;
  const names = ASSIGNMENTS.map(nameOf).join(', ');
  throw new LabError('unknown-exercise', `there are no exercises called ${quote(name)}; choose from ${names}`, {
    option: 'starter',
  });
}

/** A file of empty functions with their descriptions. */
export async function starterFile(name: string): Promise<{ name: string; content: string }> {
  const assignment = assignmentCalled(name);
  const constants = Object.entries(assignment.constants ?? {}).map(
    ([constant, value]) => `${constant} = ${literal(value)}`,
  );
  const top = [`"""${assignment.title}."""`, constants.join('\n')].filter(Boolean).join('\n\n');
  const functions = await Promise.all(assignment.exercises.map(emptyFunction));
  return { name: `${nameOf(assignment)}.py`, content: `${[top, ...functions].join('\n\n\n')}\n` };
}
