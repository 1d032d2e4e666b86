// Marks in words, and as a spreadsheet.
import { csvLine } from '@lab/core';
import { ASSIGNMENTS, nameOf } from '../assignments';
import type { Mark, Status, Verdict } from '../verdicts';

const STATUS_WORDS: Record<Status, string> = {
  pass: 'passes',
  fail: 'fails',
  blocked: 'not judged',
  missing: 'missing',
};

function having(status: Status, { functions }: Mark): Verdict[] {
  return functions.filter((verdict) => verdict.status === status);
}

export function describeVerdict({ status, reason }: Verdict): string {
  return STATUS_WORDS[status] + (reason ? `: ${reason}` : '');
}

export function describeScore(mark: Mark): string {
  return `${having('pass', mark).length} of ${mark.functions.length} pass`;
}

/** A submission in one line. */
export function summarize(mark: Mark): string {
  const named = (['fail', 'blocked', 'missing'] as const).flatMap((status) => {
    const names = having(status, mark).map(({ name }) => name);
    return names.length > 0 ? [`${STATUS_WORDS[status]}: ${names.join(', ')}`] : [];
  });
  const score = mark.functions.length > 0 ? [describeScore(mark)] : [];
  return [...score, ...named, ...(mark.notes.length > 0 ? ['runs code on import'] : []), ...mark.errors].join('; ');
}

/** A row for each submission, and a column for each function of the assignments that anybody answered. */
export function markSheet(marks: Mark[]): string {
  const answered = new Set(marks.flatMap(({ functions }) => functions.map(({ assignment }) => assignment)));
  const columns = ASSIGNMENTS.filter((each) => answered.has(nameOf(each))).flatMap((each) =>
    each.exercises.map((exercise) => ({ assignment: nameOf(each), name: nameOf(exercise) })),
  );
  const headings = columns.map(({ assignment, name }) =>
    columns.filter((other) => other.name === name).length > 1 ? `${assignment}.${name}` : name,
  );
  const rows = marks.map((mark) => [
    mark.name,
    having('pass', mark).length,
    ...columns.map(
      ({ assignment, name }) =>
        mark.functions.find((each) => each.assignment === assignment && each.name === name)?.status ?? 'missing',
    ),
    [...mark.errors, ...mark.functions.flatMap(({ example }) => example ?? []), ...mark.notes].join(' | '),
  ]);
  return [['submission', 'passed', ...headings, 'remarks'], ...rows].map((row) => `${csvLine(row)}\n`).join('');
}
