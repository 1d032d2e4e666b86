// Solution length and time on seeded boards, and the exact search beside a plain breadth-first one.
// Usage: pnpm bench [WIDTHxHEIGHTxCOLORS[xBOARDS] ...], or pnpm bench plain
import { average } from '@lab/basics';
import { type Board, Random, shuffledBoard, solve } from '../src/index';
import { plainShortest, wins } from '../src/testing/plain';

const JOBS: string[] = ['4x4x4x200', '6x6x4', '8x8x4', '8x8x8', '8x8x16', '16x16x8x3', '98x98x4x5', '98x98x25x1'];
/** The plain rules take minutes to replay a solution on a larger board. */
const MAX_CHECKED_CELLS = 1000;

function boardsOf(width: number, height: number, colors: number, count: number): Board[] {
  const random = new Random(1);
  return Array.from({ length: count }, () => shuffledBoard({ width, height }, colors, random));
}

async function besidePlain(): Promise<void> {
  let ours = 0;
  let plain = 0;
  for (const board of boardsOf(4, 4, 4, 8)) {
    const start = performance.now();
    const { status, moves } = await solve(board);
    const middle = performance.now();
    const length = status === 'optimal' ? moves.length : undefined;
    if (plainShortest(board) !== length) throw new Error(`wrong on ${board}`);
    ours += middle - start;
    plain += performance.now() - middle;
  }
  console.log(`4x4, 4 colours: ${(plain / ours).toFixed(0)} times as fast as the plain search`);
}

async function measure(job: string): Promise<void> {
  const [width, height, colors, count = 10] = job.split('x').map(Number);
  const lengths: number[] = [];
  const seconds: number[] = [];
  const statuses = new Map<string, number>();
  for (const board of boardsOf(width, height, colors, count)) {
    const start = performance.now();
    const { status, moves } = await solve(board);
    seconds.push((performance.now() - start) / 1000);
    statuses.set(status, (statuses.get(status) ?? 0) + 1);
    if (moves.length === 0) continue;
    if (width * height <= MAX_CHECKED_CELLS && !wins(board, moves)) throw new Error(`no win on ${board}`);
    lengths.push(moves.length);
  }
  const outcome = [...statuses].map(([status, times]) => `${times} ${status}`).join(', ');
  const length = lengths.length > 0 ? `${average(lengths).toFixed(1)} moves` : 'no moves';
  const time = `${average(seconds).toFixed(3)} s, ${Math.max(...seconds).toFixed(2)} s at most`;
  console.log(`${width}x${height}, ${colors} colours: ${outcome}; ${length}; ${time}`);
}

for (const job of process.argv.length > 2 ? process.argv.slice(2) : JOBS) {
  await (job === 'plain' ? besidePlain() : measure(job));
}
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
