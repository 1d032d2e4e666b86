// The whole `lab-gif` command beside gifenc's encoding alone and `gifsicle -O3`, on a soup of 200×200 cells at
// 4 pixels a cell for 300 frames. Needs gifsicle and a built workspace.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { animate, formatPattern, Random, randomSoup } from '@lab/life';

interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

interface Result {
  seconds: number;
  bytes: number;
}

const [SIDE, CELL, FRAMES, ROUNDS] = [200, 4, 300, 5];
const PIXELS: number = SIDE * CELL;
const BIN: string = fileURLToPath(new URL('../dist/lab-gif.js', import.meta.url));
const gifenc: Gifenc = createRequire(import.meta.url)('gifenc');
const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));
const soup = randomSoup(
  { width: SIDE, height: SIDE, density: 0.35, grid: { width: SIDE, height: SIDE } },
  new Random(1),
);
const pictures: Uint8Array[] = [...animate(soup, { frames: FRAMES }).frames()].map(({ cells }) =>
  new Uint8Array(PIXELS ** 2).map(
    (_, at) => cells[Math.floor(at / PIXELS / CELL) * SIDE + Math.floor((at % PIXELS) / CELL)],
  ),
);

function run(command: string, args: string[], output: string): Result {
  const start = performance.now();
  // Extra certificates double Node's start-up, and nothing here opens a connection.
  execFileSync(command, [...args, '-o', output], {
    cwd: folder,
    stdio: 'ignore',
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  return { seconds: (performance.now() - start) / 1000, bytes: statSync(join(folder, output)).size };
}

function runGifenc(): Result {
  const start = performance.now();
  const encoder = gifenc.GIFEncoder();
  const palette = [Array(3).fill(255), Array(3).fill(0)];
  for (const [index, pixels] of pictures.entries())
    encoder.writeFrame(pixels, PIXELS, PIXELS, { palette: index ? undefined : palette, colorDepth: 2 });
  encoder.finish();
  return { seconds: (performance.now() - start) / 1000, bytes: encoder.bytes().length };
}

writeFileSync(join(folder, 'soup.json'), formatPattern(soup, { format: 'json' }));
const flags: string[] = `soup.json --frames ${FRAMES} --cell ${CELL} --theme mono --no-gridlines`.split(' ');
const rounds: Result[][] = Array.from({ length: ROUNDS }, () => [
  run(process.execPath, [BIN, ...flags], 'lab.gif'),
  runGifenc(),
]);
const [ours, theirs] = [0, 1].map(
  (which) => rounds.map((round) => round[which]).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1],
);
const results: Record<string, Result> = {
  'lab-gif': ours,
  gifenc: theirs,
  'gifsicle -O3': run('gifsicle', ['-O3', 'lab.gif'], 'best.gif'),
};
for (const [name, { seconds, bytes }] of Object.entries(results)) {
  const ratios = `${(seconds / ours.seconds).toFixed(1)}× the time, ${(bytes / ours.bytes).toFixed(3)}× the size`;
  console.log(`${name.padEnd(14)}${seconds.toFixed(2)} s  ${(bytes / 1e6).toFixed(2)} MB  ${ratios}`);
}
rmSync(folder, { recursive: true });
