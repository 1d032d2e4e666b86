import { formatBoard, Random, shuffledBoard } from '@lab/boardgame';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab-board.js');
  box.write('game', 'CABC\nABCA\nABBC\nAAAA\n');
});
afterEach(() => box.remove());

const run = (line, input) => box.run(line.split(' '), input);
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

test('a deal repeats with its seed, never replaces a file unasked, and is won by its solution', () => {
  const { par } = json('new a --size 4x4 --seed 7');
  expect(run('new - --size 4x4 --seed 7')).toMatchObject({ stdout: String(box.read('a')), stderr: 'Seed: 7\n' });
  expect(run('new a')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(run('play a', run('solve a').stdout)).toMatchObject({ status: 0, stdout: expect.stringContaining('Won in') });
  expect(json('check a')).toMatchObject({ valid: true, state: 'won', moves: par });
});

test('the board of a day is played in a file of its own, and a win at par earns three stars', () => {
  const { day, seed, board } = json('new a --daily');
  expect(seed).toBe(Number(day.replaceAll('-', '')));
  expect(run(`play --day ${day}`, run('solve a').stdout).stdout).toContain('★★★');
  expect(json(`check lab-board-${day}.save`).stars).toBe(3);
  expect(json('new b --day 2026-01-01').board).not.toEqual(board);
});

test('a move is saved, and undone by a later command', () => {
  expect(run('move game 0 2 Down').stdout).toContain('1 move played');
  expect(run('load game').stdout).toBe('CACC\nAAAA\nACZZ\nAAZZ\n');
  expect(json('undo game').board[0]).toEqual([...'CABC']);
  expect(run('undo game')).toMatchObject({ status: 1, stderr: 'lab-board: there is nothing to undo\n' });
});

test.each([
  ['move game 0 0 u', 1, 'would leave the board'],
  ['move game 0 0 x', 2, 'u, d, l or r'],
  ['move - 0 0 r', 2, 'needs a file'],
  ['combine game -', 1, '4x4 and 2x3'],
  ['save game --board AB/C', 1, '--board, line 1'],
  ['solve game --gif game', 1, 'the input itself'],
  ['solve game --gif moves.webm', 2, 'would hold GIF'],
  ['solve game --gif - --json', 2, 'both write to standard output'],
  ['new - --json', 2, 'both write to standard output'],
  ['save - --json', 2, 'both write to standard output'],
  ['new deal --day 2027-02-30', 2, 'is not a day'],
  ['new deal --daily --size 4x4', 2, 'cannot be used with'],
  ['play game --daily', 2, 'holds another game'],
  ['new deal.pdf', 2, 'would hold text'],
  ['play deal.gif', 2, 'would hold text'],
  ['new deal --size 100x100', 2, 'limit of 99x99'],
  ['new deal --size 1x4', 2, 'at least 2x2'],
  ['play deal --size 5x5', 2, 'can never be cleared'],
  ['new deal --size 4x4 --colors 9', 2, '2 to 4 colours'],
])('%s says why not, and leaves the file as it was', (line, status, reason) => {
  expect(run(line, 'AB\nAB\nAB\n')).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(reason) });
  expect([String(box.read('game')), box.files()]).toEqual(['CABC\nABCA\nABBC\nAAAA\n', ['game']]);
});

test('a power-up says when it changes the goal', () => {
  expect(run('corners game').stderr).toContain('the goal is now three');
  expect(json('show game')).toMatchObject({ goal: 'three', powerUps: 1 });
});

test('a goal that a power-up has ruled out is refused, and asking for the present one changes nothing', () => {
  run('corners game');
  for (const line of ['corners game', 'play game', 'save other']) {
    expect(run(`${line} --goal clear`, String(box.read('game')))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('ruled out the goal clear'),
    });
  }
  run('play game --goal three', '');
  expect(json('undo game')).toMatchObject({ goal: 'clear', powerUps: 0 });
});

test.each(['hello world\n', 'lab-board save 1\ngoal clear\npar 1\nstart 1x1\nA\nnow 1x1\nA\nend\n'])(
  'save leaves %j alone, though it loads',
  (text) => {
    box.write('mine', text);
    expect(run('save mine --board AB/BA')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(String(box.read('mine'))).toBe(text);
  },
);

test('save replaces a board that it stored, but not a game in progress', () => {
  run('save game --board AB/BA --force');
  expect(run('save game', 'a,a,b,b\r\na,b,a,b\r\n').status).toBe(0);
  expect(json('hint game')).toEqual({ status: 'optimal', moves: [{ row: 1, column: 1, direction: 'r' }] });
  run('corners game');
  expect(run('save game --board AB/BA').stderr).toContain('--force');
  run('save game --board AB/BA --force --goal three');
  expect(json('show game')).toMatchObject({ width: 2, state: 'won' });
});

test('a cut-off save is refused with its name and line', () => {
  box.write('cut', 'lab-board save 1\ngoal clear\nstart 2x2\nAB\n');
  expect(run('check cut')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cut, line 4: the save is cut off'),
  });
});

test('solve draws a solution, and nothing when there is none', () => {
  run('solve game --gif out.gif');
  expect(String(box.read('out.gif').subarray(0, 6))).toBe('GIF89a');
  expect(run('solve - --gif none.gif', 'AB\nBA\n')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Unwinnable'),
  });
  expect(box.files()).toEqual(['game', 'out.gif']);
});

test('racing commands all count', async () => {
  await Promise.all(Array.from({ length: 6 }, () => box.watch(['corners', 'game']).ended));
  expect([json('show game').powerUps, box.files()]).toEqual([6, ['game']]);
});

test('piped play goes on after a bad line', () => {
  const { status, stderr } = run('play game', '0 0 u\nfly\n0,2,d\nhint\ncombine\nundo\nquit\ncorners\n');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Line 1: illegal move.*\nLine 2: "fly"/)]);
  expect(json('show game')).toMatchObject({ moves: 1, powerUps: 0 });
});

test('play does not overwrite what another command did meanwhile', async () => {
  const player = box.watch(['play', 'game']);
  await player.printed('0 moves played');
  run('corners game');
  player.child.stdin.end('0 2 d\n');
  expect((await player.ended).stderr).toContain('another command changed the game');
  expect(json('show game')).toMatchObject({ moves: 0, powerUps: 1 });
});

test.each([
  [0, 'Write ROW COLUMN'],
  [50_000, 'the goal is now three'],
])('Ctrl-C with %i piped lines to come leaves only the save', async (lines, sign) => {
  const player = box.watch(['play', 'game']);
  player.child.stdin.on('error', () => {}).write('corners\n'.repeat(lines));
  await player.printed(sign);
  const { status } = await player.interrupt();
  expect([status, box.files()]).toEqual([130, ['game']]);
});

test('Ctrl-C ends a long search', async () => {
  const solver = box.watch(['solve', '-', '--steps', '1e11']);
  solver.child.stdin.end(formatBoard(shuffledBoard({ width: 8, height: 8 }, 8, new Random(1))));
  await solver.listening();
  expect((await solver.interrupt()).status).toBe(130);
});

test('a turn is shown only once it is saved, so a kill loses none that was shown', async () => {
  const player = box.watch(['play', 'game']);
  player.child.stdin.on('error', () => {}).write('3 0 r\n'.repeat(200_000));
  await player.printed('1,000 moves played');
  player.child.kill('SIGKILL');
  const shown = (await player.ended).stdout.match(/moves? played/g).length - 1;
  expect(json('show game').moves).toBeGreaterThanOrEqual(shown);
});

test('a long run of turns is answered line by line, and saved whole', () => {
  const { status, stdout } = run('play game', `${'3 0 r\n0 2 d\nundo\n'.repeat(10_000)}0 2 d\n`);
  expect([status, stdout.match(/played/g).length]).toEqual([0, 30_002]);
  expect([json('show game').moves, run('load game').stdout]).toEqual([10_001, 'CACC\nAAAA\nACZZ\nAAZZ\n']);
});

test('turns that cannot be saved are reported, and never shown as played', () => {
  const full = `lab-board save 1\ngoal clear\nstart 2x1\nZZ\n${'corners\n'.repeat(524_280)}now 2x1\nZZ\nend\n`;
  box.write('full', full);
  const { status, stdout, stderr } = run('play full', 'corners\ncorners\n');
  expect([status, stdout.match(/played/g).length]).toEqual([1, 1]);
  expect(stderr).toMatch(/Lines? 1\b.*limit of 4 MB/);
  expect(String(box.read('full')) === full).toBe(true);
});

test('a game can be combined with its own file, turns and all', () => {
  run('play game', '0 2 d\ncombine game\n');
  expect(run('load game').stdout).toMatch(/^CCAACCCC\n/);
});

test('? explains the lines', () => {
  expect(run('play game', '?\n')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('blank the four corners'),
  });
});

test.each(['solve', 'hint', 'show', 'check', 'play'])('%s says when only the goal three can be won', (command) => {
  box.write('odd', 'AABB\nABAB\nCCDD\n');
  box.write('lost', 'AABB\nABCC\nBACC\n');
  expect(run(`${command} odd`).stdout).toContain('It can be won with --goal three.');
  expect(run(`${command} lost`).stdout).not.toContain('three');
  expect(run(`${command} odd --goal three`).stdout).not.toContain('--goal');
});

test('the other goal is told in JSON, after a piped turn or hint, and when play is stuck', () => {
  box.write('odd', 'AABB\nABAB\nCCDD\n');
  expect(json('solve odd')).toMatchObject({ status: 'unwinnable', underThree: 'winnable' });
  expect(json('solve odd --steps 1').underThree).toBe('unknown');
  expect(run('play odd', 'hint\n2 0 r\n').stdout.match(/can be won with --goal three/g)).toHaveLength(3);
  expect(run('check -', 'AB\nCD\n').stdout).toMatch(/Stuck.*With --goal three it is already won/);
});

test.skipIf(process.platform === 'win32')('a deal can go to a device', () => {
  expect(run('new /dev/stdout --size 4x4 --seed 7').stdout).toBe(run('new - --size 4x4 --seed 7').stdout);
});
