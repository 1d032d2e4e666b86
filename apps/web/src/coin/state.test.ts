import { decrypt, parseCipherKey } from '@lab/coin';
import { expect, test, vi } from 'vitest';
import { changedMessage, withKeptKey, withTextByHand, withTextToCrack } from './changes';
import { drawnSeedOf } from './seeds';
import { coinFormat } from './state';
import { jobs } from './writing.worker';

vi.mock('../jobs/serve', () => ({ serve() {}, reportProgress() {} }));

const OTHER_PUZZLE = 'XQZ JKMT WQ GMT RLK';

test('no two visitors, and no two worksheets of one visitor, have the same keys', () => {
  const [first, second] = [coinFormat.example(), coinFormat.example()];
  const forms = [first.message, second.message, first.worksheet, second.worksheet];
  expect(new Set([...forms, { ...first.worksheet, quotations: 'Mine' }].map(drawnSeedOf)).size).toBe(5);
});

test('a worksheet of version 1 keeps its keys, and the next one gets others', () => {
  const example = coinFormat.example();
  const { worksheet } = coinFormat.read({ ...example, worksheet: { ...example.worksheet, seed: '1' } }, 1);
  expect([worksheet.seed, drawnSeedOf(worksheet)]).toEqual(['', 1]);
  expect(drawnSeedOf({ ...worksheet, quotations: 'Mine' })).not.toBe(1);
});

test.each(['coins', 'letters', 'numbers', 'symbols'])(
  'a key of %s that was saved reads the changed message',
  async (cipher) => {
    const first = { ...coinFormat.example().message, cipher, text: 'at 7:30' };
    const kept = withKeptKey(first, (await jobs.write(first)).value.key);
    const saved = { ...kept, savedKey: kept.keptKey };
    const { value } = await jobs.write(changedMessage(saved, { ...saved, text: 'ta 3:07' }));
    expect(decrypt(value.text, parseCipherKey(saved.savedKey))).toBe('ta 3:07');
    expect(value.notices.join()).not.toContain('download the key again');
    expect(changedMessage(saved, { ...saved, seed: '5' }).keptKey).toBe('');
    const grown = (await jobs.write({ ...saved, text: 'by 9:15' })).value;
    expect(grown.notices.join().includes('download the key again')).toBe(
      grown.key.symbols.size > value.key.symbols.size,
    );
  },
);

test('guesses, hints and fixed letters stay with their puzzle, also through storage', () => {
  const example = coinFormat.example();
  const start = {
    ...example,
    hand: { ...example.hand, guesses: { X: 'o' } },
    cracking: { ...example.cracking, hints: 'secret' },
    fixed: { Z: 't' },
  };
  const retyped = (state, hand, crack) =>
    coinFormat.read(
      JSON.parse(JSON.stringify({ ...state, ...withTextByHand(state, hand), ...withTextToCrack(state, crack) })),
      2,
    );
  const other = retyped(start, OTHER_PUZZLE, OTHER_PUZZLE);
  expect([other.hand.guesses, other.hand.given, other.cracking.hints, other.fixed]).toEqual([undefined, {}, '', {}]);
  const { hand, cracking, fixed } = start;
  expect(retyped(other, hand.text, cracking.text)).toMatchObject({ hand, cracking, fixed });
});

test("a students' link says what the sheet says, and has hints only if they were chosen", () => {
  const worksheet = { ...coinFormat.example().worksheet, cipher: 'caesar' };
  const handout = jobs.worksheetHandout(worksheet);
  expect(handout).toMatchObject({ givesHints: false, puzzles: Array(3).fill({ language: 'en' }) });
  expect(handout.puzzles[0].instruction).toMatch(/Caesar|shift|places/);
  expect(JSON.stringify(handout)).not.toContain('offer');
  expect(jobs.worksheetHandout({ ...worksheet, givesHints: true }).puzzles[0].offer.isTrue).toBe(true);
});

test('the preview, which the browser prints, has every puzzle or else knows that it has not', async () => {
  const quotations = Array(15).fill('Still waters run deep.').join('\n');
  const { value } = await jobs.previewWorksheet({ ...coinFormat.example().worksheet, quotations, withAnswers: false });
  expect(await value.pages.at(-1).text()).toContain('Puzzle 15');
  const long = await jobs.previewWorksheet({ ...coinFormat.example().worksheet, quotations: 'Hush\n'.repeat(61) });
  expect([value.isWhole, long.value.isWhole]).toEqual([true, false]);
});

test('a key file is never taken for a text', async () => {
  const key = new File(['{"format":"lab-coin-key","version":1,"cipher":"vigenere","keyword":"lemon"}'], 'key.json');
  const keyFile = expect.stringContaining('lemon');
  expect(await jobs.openMessage([key])).toEqual({ keyFile, savedKey: keyFile });
  expect(await jobs.openMessage([key, new File(['Lxfo'], 'a.txt')])).toMatchObject({ keyFile, text: 'Lxfo' });
  await expect(jobs.openText(key)).rejects.toThrow('is a key');
});
