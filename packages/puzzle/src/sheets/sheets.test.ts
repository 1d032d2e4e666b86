import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { decodePDFRawStream, PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { formatSvg, generatePuzzle, parsePuzzle, Random } from '../index';
import { formatCover, formatPdf } from '../pdf';

const title = 'Cats <b> & (dogs)';
const puzzle = generatePuzzle(['кот', 'R&D', 'a<b (c)', 'fish'], { title, message: 'hi' }, new Random(1));

/** The text of each page, through the fonts' own maps back to Unicode. */
async function readPdf(bytes) {
  const document = await PDFDocument.load(bytes);
  const decode = (ref) => Buffer.from(decodePDFRawStream(document.context.lookup(ref)).decode()).toString();
  return document.getPages().map(({ node }) => {
    const [font] = node.Resources().lookup(PDFName.of('Font'), PDFDict).values();
    const toUnicode = decode(document.context.lookup(font).get(PDFName.of('ToUnicode')));
    const characters = new Map([...toUnicode.matchAll(/<(\w{4})> <(\w{4})>/g)].map(([, glyph, code]) => [glyph, code]));
    const character = (glyph) => String.fromCharCode(Number.parseInt(characters.get(glyph), 16));
    const content = node.Contents().asArray().map(decode).join();
    return [...content.matchAll(/\[(.*)\] TJ/g)].map(([, run]) =>
      run.replace(/-?\d*<(.{4})>/g, (_, code) => character(code)),
    );
  });
}

test('a PDF has the sheet, then the key, with text as typed', async () => {
  const [sheet, key, ...rest] = await readPdf(await formatPdf(puzzle));
  expect(sheet).toEqual(expect.arrayContaining([title, ...puzzle.words]));
  expect(sheet.join('')).toContain(puzzle.grid.flat().join(''));
  expect([sheet.includes('h'), key.includes('h'), key.includes('Answer key'), rest]).toEqual([false, true, true, []]);
});

test('a booklet has its keys after all its puzzles', async () => {
  const pages = await readPdf(await formatPdf([puzzle, puzzle]));
  expect(pages.map((texts) => `${texts.at(-1)} ${texts.includes('Answer key')}`)).toEqual([
    'Puzzle 1 false',
    'Puzzle 2 false',
    'Puzzle 1 true',
    'Puzzle 2 true',
  ]);
});

test('paper and part are obeyed, and the bytes repeat', async () => {
  const options = { paper: 'letter', part: 'puzzle' };
  const bytes = await formatPdf(puzzle, options);
  expect((await PDFDocument.load(bytes)).getPages().map((page) => page.getSize())).toEqual([
    { width: 612, height: 792 },
  ]);
  expect(Buffer.compare(bytes, await formatPdf(puzzle, options))).toBe(0);
});

test('a cover has bleed all round, and a spine for the pages of its book', async () => {
  const options = { paper: '6x9in', title: 'River Walks', author: 'A Club', part: 'puzzle' };
  const bytes = await formatCover(Array(120).fill(puzzle), options);
  const [{ width, height }] = (await PDFDocument.load(bytes)).getPages().map((page) => page.getSize());
  expect(width / 72).toBeCloseTo(12.25 + 122 * 0.002252, 4);
  expect(height / 72).toBe(9.25);
  expect((await readPdf(bytes))[0].join()).toMatch(/River Walks\s+·\s+A Club/);
});

test('a missing glyph is named, and another font supplies it', async () => {
  const script = { grid: [['𝒜']], words: ['𝒜'] };
  await expect(formatPdf(script)).rejects.toThrow('the font has no "𝒜"');
  const font = readFileSync(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf'));
  expect((await PDFDocument.load(await formatPdf(script, { font }))).getPageCount()).toBe(2);
  await expect(formatPdf(puzzle, { font: new Uint8Array(99) })).rejects.toMatchObject({ code: 'bad-font' });
});

test('a character that the font lacks is left out of a title or a clue, with a notice', async () => {
  const notices = [];
  const options = { part: 'puzzle', list: 'clues', onNotice: (notice) => notices.push(notice) };
  const pasted = { grid: [[...'ox']], words: ['ox'], title: 'Farm🦦', clues: { ox: 'a 𝒜bull' } };
  expect((await readPdf(await formatPdf(pasted, options)))[0]).toEqual(
    expect.arrayContaining(['Farm', 'a bull\u00a0(2)']),
  );
  expect(notices).toEqual([expect.stringContaining('"🦦"'), expect.stringContaining('"𝒜"')]);
});

test('an SVG escapes its text, and only the key has loops', () => {
  const [sheet, key] = ['puzzle', 'key'].map((part) => formatSvg(puzzle, { part }));
  expect(sheet).toContain('>Cats &#60;b&#62; &#38; (dogs)</text>');
  expect([sheet, key].map((svg) => svg.split('fill-opacity').length - 1)).toEqual([0, 4]);
});

test('a puzzle with no key is solved for one', () => {
  const notices = [];
  const svg = formatSvg(parsePuzzle('hen,owl\nhen\nexx\nnxx'), { part: 'key', onNotice: (text) => notices.push(text) });
  expect([svg.split('fill-opacity').length - 1, notices]).toEqual([2, [expect.stringContaining('"owl"')]]);
});

test('a key found by solving passes over a word inside another, unless it is nowhere else', () => {
  const loops = (text) => formatSvg(parsePuzzle(text), { part: 'key' }).split('fill-opacity').length - 1;
  expect([loops('sun,sunny\nsunny\nxxsun'), loops('sun,sunny\nsunny\nxxxxx')]).toEqual([2, 2]);
});

test('a key too crowded to draw is refused', () => {
  const crowded = { grid: Array(200).fill(Array(200).fill('a')), words: ['aaaaaaaa'] };
  expect(() => formatSvg(crowded)).toThrow('too often for an answer key');
});

test('a PDF reports its end, and a long one can be stopped from outside', async () => {
  const small = { grid: [['a', 'b']], words: ['ab'] };
  const fractions = [];
  await formatPdf(small, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.at(-1)).toBe(1);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => setTimeout(() => controller.abort()) };
  await expect(formatPdf(Array(5000).fill(small), options)).rejects.toThrow('aborted');
});
