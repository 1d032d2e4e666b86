// The whole `lab-gif` command beside gifenc's encoding alone and `gifsicle -O3`, on soups of 200×200 cells at 4 pixels
// a cell for 300 frames: one of Life, and one of 256 states. Its APNG stands beside Node's zlib. Prints the table of
// docs/benchmarks/gif.md. Needs gifsicle and a built workspace.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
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

interface Job {
  title: string;
  rule: string;
  density: number;
  theme: 'mono' | 'light';
}

const JOBS: Job[] = [
  { title: 'Life', rule: 'B3/S23', density: 0.35, theme: 'mono' },
  { title: '256 states', rule: '345/2/256', density: 0.05, theme: 'light' },
];
const [SIDE, CELL, FRAMES, ROUNDS] = [200, 4, 300, 7];
const PIXELS: number = SIDE * CELL;
const BIN: string = fileURLToPath(new URL('../dist/lab-gif.js', import.meta.url));
/** Where a GIF's table of colours starts. */
const PALETTE_AT = 13;
const PNG_SIGNATURE_BYTES = 8;
const gifenc: Gifenc = createRequire(import.meta.url)('gifenc');
const folder: string = mkdtempSync(join(tmpdir(), 'lab-bench-'));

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

function enlarged(cells: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(PIXELS ** 2);
  for (let row = 0; row < SIDE; row++) {
    const line = new Uint8Array(PIXELS).map((_, x) => cells[row * SIDE + Math.floor(x / CELL)]);
    for (let y = row * CELL; y < (row + 1) * CELL; y++) pixels.set(line, y * PIXELS);
  }
  return pixels;
}

/** gifenc is handed finished pixels, and the first so many colours of the GIF that the command has just written. */
function runGifenc(pictures: Uint8Array[], colors: number): Result {
  const table = readFileSync(join(folder, 'lab.gif')).subarray(PALETTE_AT);
  const palette = Array.from({ length: colors }, (_, index) => [...table.subarray(3 * index, 3 * index + 3)]);
  const colorDepth = Math.max(2, Math.ceil(Math.log2(colors)));
  const start = performance.now();
  const encoder = gifenc.GIFEncoder();
  for (const [index, pixels] of pictures.entries()) {
    encoder.writeFrame(pixels, PIXELS, PIXELS, { palette: index ? undefined : palette, colorDepth });
  }
  encoder.finish();
  return { seconds: (performance.now() - start) / 1000, bytes: encoder.bytes().length };
}

/** zlib is handed the finished scanlines of the APNG that the command has just written. */
function runZlib(): Result {
  const file = readFileSync(join(folder, 'lab.apng'));
  const images: Buffer[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IDAT' || type === 'fdAT') images.push(inflateSync(file.subarray(at + (type === 'IDAT' ? 8 : 12))));
  }
  const start = performance.now();
  const bytes = images.reduce((sum, scanlines) => sum + deflateSync(scanlines).length, 0);
  return { seconds: (performance.now() - start) / 1000, bytes };
}

function median(results: Result[]): Result {
  return results.sort((a, b) => a.seconds - b.seconds)[results.length >> 1];
}

function measure({ rule, density, theme }: Job): Record<string, Result> {
  const size = { width: SIDE, height: SIDE };
  const soup = randomSoup({ ...size, rule, density, grid: size }, new Random(1));
  writeFileSync(join(folder, 'soup.rle'), formatPattern(soup));
  const { frames, style } = animate(soup, { frames: FRAMES, theme });
  const pictures = [...frames()].map(({ cells }) => enlarged(cells));
  const args = [BIN, ...`soup.rle --frames ${FRAMES} --cell ${CELL} --theme ${theme} --no-gridlines`.split(' ')];
  const contenders = Object.entries({
    'The whole `lab-gif` command': (): Result => run(process.execPath, args, 'lab.gif'),
    'gifenc, encoding alone': (): Result => runGifenc(pictures, style.palette.length),
    'The command with `--images`': (): Result => run(process.execPath, [...args, '--images', 'images'], 'lab.gif'),
    'The command with `-o lab.apng`': (): Result => run(process.execPath, args, 'lab.apng'),
    "Node's zlib, compressing alone": runZlib,
  });
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map(([, contender]) => contender()));
  return {
    ...Object.fromEntries(contenders.map(([name], index) => [name, median(rounds.map((round) => round[index]))])),
    '`gifsicle -O3` on our GIF, run once': run('gifsicle', ['-O3', 'lab.gif'], 'best.gif'),
  };
}

/** A result's time, that as a multiple of the first result's, and its size. */
function cellsOf(results: Record<string, Result>, name: string): string[] {
  const { seconds, bytes } = results[name];
  const ratio = seconds / Object.values(results)[0].seconds;
  return [`${seconds.toFixed(2)} s`, `${ratio.toFixed(1)}×`, `${(bytes / 1e6).toFixed(2)} MB`];
}

const columns: Record<string, Result>[] = JOBS.map(measure);
const rows: string[][] = [
  ['', ...JOBS.flatMap(({ title }) => [title, 'Ratio', 'Size'])],
  ['---', ...JOBS.flatMap(() => ['---:', '---:', '---:'])],
  ...Object.keys(columns[0]).map((name) => [name, ...columns.flatMap((results) => cellsOf(results, name))]),
];
for (const row of rows) console.log(`| ${row.join(' | ')} |`);
rmSync(folder, { recursive: true });
