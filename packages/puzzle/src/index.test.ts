import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

function bundle(contents) {
  const stdin = { contents, resolveDir: 'src' };
  const options = { stdin, bundle: true, write: false, format: 'esm', platform: 'browser', conditions: ['lab-source'] };
  return buildSync(options).outputFiles[0].text;
}

test('the main entry bundles for a browser, without the PDF code or the font', () => {
  expect(bundle("export * from './index'")).not.toMatch(/PDFDocument|DEJAVU_SANS|HARFBUZZ/);
  expect(bundle("export { generatePuzzle } from './index'")).not.toMatch(/PngDecoder/);
  expect(bundle("export { checkGuess } from './index'").length).toBeLessThan(30_000);
  expect(bundle("export { newGame, playGuess } from './index'")).not.toMatch(/Packer|svg/);
});
