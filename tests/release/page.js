// Runs in the browser of browser.test.ts.
import { deal, makeMove, solve as solveBoard } from '@lab/boardgame';
import { encryptText } from '@lab/coin';
import { solve as solveCipher } from '@lab/coin/solve';
import { animate, builtInPattern, classify, Random, Simulation } from '@lab/life';
import { generatePuzzle, solve } from '@lab/puzzle';
import { formatPdf } from '@lab/puzzle/pdf';
import { encodeGif } from '@lab/render';

export function life() {
  const { cells } = new Simulation(builtInPattern('gosper-glider-gun')).advance(3e12).pattern;
  return { farPopulation: String(cells.population), lifespan: classify(builtInPattern('r-pentomino')).lifespan };
}

export async function coin() {
  const sentence = 'it was a bright cold morning and the children were walking slowly to school with their books';
  return { sentence, cracked: (await solveCipher(encryptText(sentence, new Random(1))[0])).plaintext };
}

export async function puzzle() {
  const words = ['кот', 'дом'];
  const made = generatePuzzle(words, {}, new Random(1));
  const found = solve(made.grid, words).found.map(({ word }) => word);
  return { found: found.sort(), pdf: new TextDecoder().decode((await formatPdf(made)).subarray(0, 4)) };
}

export async function boardgame() {
  const { board } = (await deal({ size: { width: 4, height: 4 } }, new Random(1))).game;
  const { status, moves } = await solveBoard(board);
  const end = moves.reduce((now, { row, column, direction }) => makeMove(now, [row, column], direction), board);
  return { status, left: end.flat().join('').replaceAll('Z', '') };
}

/** Shows a glider, and reads its first frame back as the browser has decoded it. */
export async function showGif() {
  const options = { view: { x: 0, y: 0, width: 3, height: 3 }, frames: 4, cell: 10, theme: 'mono', gridlines: false };
  const animation = animate(builtInPattern('glider'), options);
  const image = document.body.appendChild(new Image());
  image.src = URL.createObjectURL(new Blob([encodeGif(animation.frames(), animation.style)], { type: 'image/gif' }));
  await image.decode();
  const canvas = new OffscreenCanvas(30, 30).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const middles = [5, 15, 25];
  const rows = middles.map((y) => middles.map((x) => (canvas.getImageData(x, y, 1, 1).data[0] ? '.' : '#')).join(''));
  return { width: image.naturalWidth, rows };
}
