// The worlds' exercises, and which of them a file answers.
import { assignments as basics } from '@lab/basics/ui/exercises';
import { assignments as boardgame } from '@lab/boardgame/ui/exercises';
import { assignments as coin } from '@lab/coin/ui/exercises';
import type { Assignment, Exercise } from '@lab/core/exercise';
import { assignments as life } from '@lab/life/ui/exercises';
import { assignments as puzzle } from '@lab/puzzle/ui/exercises';

export const ASSIGNMENTS: Assignment[] = [...life, ...coin, ...puzzle, ...boardgame, ...basics];

/** What a function, a parameter or a file is called in Python. */
export function pythonName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function nameOf({ name }: Assignment | Exercise): string {
  return pythonName(name);
}

/** A course's site often adds to a file's name, as in `smith_game_of_life-1.py`. */
export function assignmentNamedBy(fileName: string): Assignment | undefined {
  return ASSIGNMENTS.find((assignment) => fileName.toLowerCase().includes(nameOf(assignment)));
}

/** The assignments that a file answers, by its name and the functions that it defines. No two share a function. */
export function assignmentsOf(fileName: string, defined: string[]): Assignment[] {
  const isDefined = (exercise: Exercise): boolean => defined.includes(nameOf(exercise));
  const named = assignmentNamedBy(fileName);
  const found = ASSIGNMENTS.filter((assignment) =>
    assignment.exercises.some((exercise) => isDefined(exercise) && (assignment === named || !exercise.hasCommonName)),
  );
  // Beside another assignment, a function with the name of a basic one is taken for a helper.
  const others = found.filter((assignment) => !basics.includes(assignment));
  return others.length > 0 ? others : found;
}
