import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { PUBLIC_PACKAGES, publicEntriesOf, ROOT } from '../workspace';

const CLASSIC = {
  life: 'isValidUniverse, universeToStr, countLiveNeighbors, getNextGenCell, getNextGenUniverse, getNGenerations',
  coin: 'Random, base10To202, getAllCoins, encryptText, decryptText, randomDecrypt, getPctCommonWords, decryptWithUserInput',
  puzzle:
    'getCurrentPlayer, getWinner, reverse, contains, getRow, getColumn, getRowLength, getFactor, getPoints, checkGuess',
  boardgame: 'cornerDestroyer, boardCombiner, hasWon, prettyPrint, validateInput, legalMove, makeMove, aiPlayer',
};

async function bundleForBrowser(contents) {
  const options = {
    stdin: { contents, resolveDir: join(ROOT, 'tests') },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'browser',
  };
  return (await build(options)).outputFiles[0];
}

test.each(PUBLIC_PACKAGES)('all of @lab/%s but its /node entry bundles for a browser', async (name) => {
  for (const entry of publicEntriesOf(name).filter((path) => !path.endsWith('/node'))) {
    const { text } = await bundleForBrowser(`export * from '${entry}';`);
    expect(text).toContain('export {');
  }
});

test.each(Object.entries(CLASSIC))(
  'the classic functions of @lab/%s bundle to under 100 kB',
  async (name, functions) => {
    const { contents } = await bundleForBrowser(`export { ${functions} } from '@lab/${name}';`);
    expect(contents.length).toBeLessThan(100_000);
  },
);
