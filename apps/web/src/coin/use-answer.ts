import { type Cell, type CipherName, readingChecksum } from '@lab/coin';
import type { Offer } from '@lab/coin/ui';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Job, useJob } from '../jobs/use-job';
import type { CrackedAnswer, jobs } from './cracking.worker';
import type { HandPuzzle } from './state';

/** How a puzzle stands. Its setter's checksum is the judge, or for a pasted puzzle the cracker. */
export interface Answer {
  job: Job<typeof jobs>;
  isSolved: boolean;
  /** What to say of guesses that leave no blank. */
  verdict: string | undefined;
  /** The letters that may be given: the setter's, or else the cracker's. It is asked only when that is first needed. */
  hints(): Promise<{ offer: Offer; cipher?: CipherName } | undefined>;
}

export function useAnswer(puzzle: HandPuzzle, cells: Cell[]): Answer {
  const job = useJob<typeof jobs>('cracking');
  const [found, setFound] = useState<{ question: string; answer: CrackedAnswer }>();
  const question = JSON.stringify([puzzle.text, puzzle.notation, puzzle.language]);
  const known = found?.question === question ? found.answer : undefined;
  const isFull = cells.some(({ symbol }) => symbol) && cells.every(({ symbol, letter }) => !symbol || letter);
  const checksum = puzzle.checksum ?? known?.checksum;
  const isSolved = useMemo(() => isFull && readingChecksum(cells) === checksum, [cells, checksum]);

  async function get(): Promise<CrackedAnswer | undefined> {
    const answer = known ?? (await job.run('answer', puzzle));
    if (answer) setFound({ question, answer });
    return answer;
  }

  useEffect(() => {
    if (isFull && checksum === undefined) void get();
  }, [isFull, question]);

  function verdict(): string | undefined {
    if (isSolved) return puzzle.checksum === undefined ? 'Solved! The cracker agrees.' : 'Solved!';
    if (!isFull || checksum === undefined) return undefined;
    return puzzle.checksum === undefined
      ? 'No blank is left, but the cracker reads some letters differently. It can be wrong too.'
      : 'No blank is left, but not every letter is right yet.';
  }

  return { job, isSolved, verdict: verdict(), hints: async () => (puzzle.offer ? { offer: puzzle.offer } : get()) };
}
