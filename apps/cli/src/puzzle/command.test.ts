import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
  box.write('words', 'cat\nice cream\nhorse\n');
  box.write('game', 'hen,ox\nhen\nxox\n');
});
afterEach(() => box.remove());

const puzzle = (line, input) => box.run(['puzzle', ...line.split(' ')], input);
const byWord = (placements) => placements.toSorted((a, b) => a.word.localeCompare(b.word));

test('the seed repeats a puzzle, and solving its text finds its key', () => {
  const made = JSON.parse(puzzle('new words --size 9x8 --directions all --json').stdout);
  const text = puzzle(`new words --size 9x8 --directions all --seed ${made.seed}`).stdout;
  expect(text).toBe(`cat,ice cream,horse\n${made.grid.map((cells) => `${cells.join('')}\n`).join('')}`);
  expect(byWord(JSON.parse(puzzle('solve - --json', text).stdout).found)).toEqual(byWord(made.words));
});

test('any sheet of a booklet can be made again from its seed', () => {
  puzzle('new words --count 3 --seed 10 -o class.json');
  expect(puzzle('print class.json --number 3').stdout).toBe(puzzle('new words --seed 12').stdout);
  expect(puzzle('solve class.json').stderr).toContain('from 1 to 3 with --number');
});

test('a column of themes makes a book, and a cover belongs to a PDF', () => {
  box.write('themes.csv', 'Theme,Word,Clue\nPets,cat,it purrs\nFruit,fig,it is sweet\n');
  expect(JSON.parse(puzzle('new themes.csv --json').stdout).map(({ title }) => title)).toEqual(['Pets', 'Fruit']);
  expect(puzzle('new themes.csv --columns other,word,clue --clues --sort').stdout).toMatch(
    /^Word Search\n\n[A-Z\n]+1. it is sweet \(3\)\n2. it purrs \(3\)\n$/,
  );
  expect(puzzle('new themes.csv -o b.svg --cover c.pdf').stderr).toContain('a cover is for a book');
});

test('sheets go by their extensions, and derived names are guarded', () => {
  expect(puzzle('new words --count 2 -o sheet.svg --key key.pdf').status).toBe(0);
  expect(box.files()).toEqual(['game', 'key.pdf', 'sheet-1.svg', 'sheet-2.svg', 'words']);
  expect(String(box.read('key.pdf'))).toMatch(/^%PDF-/);
  expect(puzzle('new words --count 2 -o sheet.svg').stderr).toContain('sheet-1.svg already exists');
  expect(puzzle('new words -o words').stderr).toContain('is the input itself');
});

test('a pasted list keeps its title and clues, and says how else it can be read', () => {
  const made = JSON.parse(
    puzzle('new - --secret pike --language FR --json', '# Eau\nloutre: elle nage très bien').stdout,
  );
  expect(made).toMatchObject({
    title: 'Eau',
    language: 'fr',
    words: [{ clue: 'elle nage très bien' }],
    secret: [{ word: 'pike' }],
  });
  expect(puzzle('new -', 'chat\tcat\nchien\tdog').stderr).toContain('add --read-as clues');
  expect(puzzle('new - --read-as clues', 'chat\tcat\nchien\tdog').stdout).toMatch(/^chat,chien\n/);
});

test('a CSV can be solved, and a PNG is a PNG', () => {
  expect(puzzle('new --words kedi,ılık --language tr --paper 4x5in -o p.csv --key k.png').status).toBe(0);
  expect(puzzle('solve p.csv').stdout).toContain('Found 2 of 2');
  expect(String(box.read('k.png').subarray(1, 4))).toBe('PNG');
});

test('several lists are a book, of which nothing is written if one does not fit', () => {
  box.write('long', 'hippopotamus');
  expect(puzzle('new words long --size 9 -o book.pdf').stderr).toContain('long: found no room in 9x9');
  expect(box.files()).toEqual(['game', 'long', 'words']);
  expect(JSON.parse(puzzle('new words long --json').stdout).map(({ title }) => title)).toEqual(['long', 'words']);
});

test('--forbid takes words or a file', () => {
  box.write('more', 'b\n');
  const { stdout } = puzzle('new - --filler abxy --forbid a,y --forbid more', 'cot');
  expect(stdout).toMatch(/^cot\n[COTX\n]+$/);
  expect(puzzle('new words --forbid absent.txt').stderr).toContain('cannot read absent.txt');
});

test('a failure is a sentence, and leaves no file', () => {
  expect(puzzle('new words --size 6 -o out.pdf')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('lab: found no room in 6x6 for "ice cream"; the list fits 8x8'),
  });
  expect(puzzle('new - -o out.svg --key key.pdf', 'किताब').stderr).toContain('--font');
  expect(puzzle('solve - --words words', 'abc\nab\nabc').stderr).toContain(
    'standard input, line 2: this row is 2 wide',
  );
  expect(box.files()).toEqual(['game', 'words']);
});

test('wrong usage exits with 2', () => {
  const lines = ['new words --directions left', 'new words -o out.doc', 'solve - --words -', 'play --computer-first'];
  lines.push('play --number 2', `new words --count 2 --seed ${Number.MAX_SAFE_INTEGER}`);
  lines.push('new', 'new words --paper 6x9', 'new words --label nom=x', 'new words --book', 'new words game --count 2');
  expect(lines.map((line) => puzzle(line).status)).toEqual(lines.map(() => 2));
});

test('a refusal names the input and its limit', () => {
  const many = Array.from({ length: 5001 }, (_, index) => `w${index}`).join('\n');
  expect(puzzle('new -', many).stderr).toContain('standard input: the list has more than the limit of 5,000 words');
  box.write('mask', '#'.repeat(3e6));
  expect(puzzle('new words --mask mask').stderr).toContain('mask is larger than the limit of 2 MB');
  expect(puzzle('new words --forbid ,').stderr).toContain('--forbid: the word list is empty');
});

test('a whole game, in which slips cost nothing', () => {
  const { status, stdout, stderr } = puzzle('play game', 'owl\nhen\nleft\nforward\n9\n0\nox up 0\nox backward 1\n');
  expect(stderr.match(/Try again/g)).toHaveLength(3);
  expect(stdout).toContain('Player two: ox, up, column 0. Not there');
  expect([status, stdout.split('\n').slice(-3, -1)]).toEqual([
    0,
    ['Score: player one 47, player two 0', 'Game over: player one wins.'],
  ]);
});

test('the end of input shows the score', () => {
  const { status, stdout } = puzzle('play --computer medium --computer-first');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/\(computer\) 20, player two 0\nStopped with 7 words left/),
  ]);
});

test('Ctrl-C shows the score', async () => {
  const player = box.watch(['puzzle', 'play', 'game']);
  await player.printed('your word:');
  expect(await player.interrupt()).toMatchObject({
    status: 130,
    stdout: expect.stringMatching(/player two 0\nStopped with 2 words left.\n$/),
  });
});

test('Ctrl-C stops a long booklet, and leaves no file', async () => {
  const maker = box.watch(['puzzle', 'new', 'words', '--size', '200', '--count', '1000', '-o', 'book.txt']);
  await maker.listening();
  expect([(await maker.interrupt()).status, box.files()]).toEqual([130, ['game', 'words']]);
});

test('help, hints and a change of mind cost nothing, and quit shows the score', () => {
  const { status, stdout } = puzzle('play game', '?\nhint\nox up\nhint\ncancel\nhen f\nhint\n0\nQuit\nox backward 1\n');
  expect(stdout).toMatch(/starts your guess again.*"hen" runs forward.*"ox" runs forward, not up.*is in row 0/s);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/one 8, player two 0\nStopped with 1 word left.\n$/)]);
});

test('a puzzle may hide the word quit, and the command then takes a slash', () => {
  box.write('game', 'quit,hint,ox\nquit\nhint\noxxx\n');
  const { stdout } = puzzle('play game', 'quit\nf\n0\nhint f 1\n/quit\nox f 2\n');
  expect(stdout).toMatch(/type \/hint, help or \/quit.*Stopped with 1 word left/s);
});

test('no control sequence in a file or a typed line is printed, whole or in part', () => {
  const codes = '\x1b[31m\x1b]0;title\x07\x9b2J\u202e';
  box.write('game', `h${codes}en,ox\nh${codes}en\nxox\n`);
  box.write('saved', JSON.stringify({ title: `T${codes}`, grid: [`h${codes}en`], words: [`h${codes}en`] }));
  for (const line of ['solve game', 'solve saved --json', 'print saved --json', 'play saved', 'new game']) {
    const { status, stdout, stderr } = puzzle(line, `h${codes}en f 0\n`);
    expect([status, stdout]).toEqual([0, expect.stringContaining('hen')]);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(stdout).not.toMatch(/31m|0;title|2J/);
  }
});
