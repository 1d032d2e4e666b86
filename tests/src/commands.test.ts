// What all commands share, tried on the built `lab` as a user would type it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { labCommand } from '@lab/cli';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { allCommands, manifestOf, ROOT } from '../workspace';

const { bin } = manifestOf();
const LAB = join(ROOT, bin.lab);
const INPUTS = { words: 'cat\nhorse\n', game: 'AABB\nABAB\n', secret: 'Gsv ozab wlt\n' };

let cwd = '';
beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), 'lab-commands-'));
  for (const [name, text] of Object.entries(INPUTS)) fs.writeFileSync(join(cwd, name), text);
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

const run = (program, line) => spawnSync(process.execPath, [program, ...line.split(' ')], { cwd, encoding: 'utf8' });
const lab = (line) => run(LAB, line);
const newFiles = () => fs.readdirSync(cwd).filter((name) => !(name in INPUTS));
const read = (name) => fs.readFileSync(join(cwd, name), 'latin1');

function shell(script) {
  const env = { ...process.env, NODE: process.execPath, LAB, NO_COLOR: '1' };
  return spawnSync('sh', ['-ec', `lab() { "$NODE" "$LAB" "$@"; }; ${script}`], { cwd, env, encoding: 'utf8' });
}

test.each([
  ['life run glider -n 1 -o --force', '-o needs a value'],
  ['life run glider -o -n1', '-o needs a value'],
  ['coin encrypt --text --letters --key k.json', '--text needs a value'],
  ['board solve game --gif --jsno', '--gif needs a value'],
  ['puzzle new words -o p.pdf --key k.pdf --no-key', 'contradict'],
  ['puzzle new words -o p.pdf --no-key --key=k.pdf', 'contradict'],
  ['life run glider -n 1 -o a.rle --output b.rle', 'takes one file'],
  ['life run glider -n 1 --engine hashlife --grid 9', 'bounded grid'],
  ['life run glider -n 1 -o - --plot -', 'standard output'],
  ['puzzle new words --count 2 -o s.svg --key ./s.svg', 'the same file'],
  ['life convert glider g.doc', 'cannot tell a format'],
  ['life run glider -n 1 --output=', 'empty'],
  ['puzzle new words --format pdf -o p.svg', 'would hold PDF, not SVG'],
  ['puzzle new words --json -o p.docx', 'would hold JSON, not DOCX'],
  ['board solve game --gif moves.MP4', 'would hold GIF, not MP4'],
  ['puzzle new words --size 201', 'limit of 200x200'],
  ['puzzle new words --size 0x5', 'from 1x1'],
  ['puzzle new words --filler ...', 'has no letters'],
  ['puzzle new words --message ?!', 'has no letters'],
  ['puzzle new words --forbid ,', 'the word list is empty'],
  ['puzzle play --theme cheese', 'animals'],
  ['help fly', 'no command "fly"'],
  ['help life fly', '"lab life" has no command "fly"'],
  ['help life run far', '"lab life run" has no command "far"'],
  ['life fly --help', 'no command "fly"'],
])('lab %s is wrong usage, and writes nothing', (line, reason) => {
  expect(lab(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  expect(newFiles()).toEqual([]);
});

test.each([
  ['gif glider --view -2,-2,9,9 -o picture', 'picture', /^GIF89a/],
  ['gif glider --output=--force', '--force', /^GIF89a/],
  ['gif glider -o tmp.X7q', 'tmp.X7q', /^GIF89a/],
  ['puzzle new words --title -5 --json -o p.txt', 'p.txt', /"title": ?"-5"/],
  ['puzzle new words --title=--json --format svg -o sheet', 'sheet', /<svg.*--json/s],
  ['life run glider -n 1 -n 4 -o g.rle', 'g.rle', /Gen=4/],
])('lab %s is right', (line, name, content) => {
  expect(lab(line).status).toBe(0);
  expect(read(name)).toMatch(content);
});

describe('help', () => {
  test.each(allCommands(labCommand()).filter(([path]) => /^lab( life| gif|$)/.test(path)))('for %s', (path) => {
    expect(lab(path.replace('lab', 'help'))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: ${path} [`),
    });
  });

  test.each(['life help run', '--help life run'])('as lab %s', (line) => {
    expect(lab(line).stdout).toContain('Usage: lab life run ');
  });

  test('in lab-board', () => {
    const program = join(ROOT, bin['lab-board']);
    expect(run(program, 'help solve').stdout).toContain('Usage: lab-board solve ');
    expect(run(program, 'help solve fast').status).toBe(2);
  });
});

const CONTROLS = '\x1b]0;title\x07\x1b[8m\x9b\u202e';

test.each([`life run ${CONTROLS}.rle -n 1`, `life run glider -n ${CONTROLS}`, `life list --${CONTROLS}`, CONTROLS])(
  'the complaint about %j has no controls',
  (line) => {
    expect(lab(line).stderr).toMatch(/^[ -~\n]+$/);
  },
);

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  test.each([
    ['life run glider -n 1 -o', 'x = 3'],
    ['life run glider -n 1 --plot', '<svg'],
    ['life convert glider', 'x = 3'],
    ['gif glider -o', 'GIF89a'],
    ['coin crack secret --method frequency -o', '\n'],
    ['puzzle new words -o', 'cat,horse'],
    ['board solve game --gif', 'GIF89a'],
  ])('lab %s /dev/stdout keeps what it is appended to', (line, content) => {
    shell(`echo kept > log; { lab ${line} /dev/stdout; echo after; } >> log; lab ${line} /dev/fd/7 7>> log`);
    const [before, after] = read('log').split('after\n');
    expect([before.slice(0, 5), before.slice(5), after]).toEqual([
      'kept\n',
      expect.stringContaining(content),
      expect.stringContaining(content),
    ]);
  });

  test('a named pipe is written to, and stays a pipe', () => {
    const { stdout } = shell('mkfifo pipe; cat pipe & lab life convert glider pipe; wait; test -p pipe; echo still');
    expect(stdout).toMatch(/3o!\nstill\n$/);
  });

  test('a slow reader of another descriptor gets everything', () => {
    const soup = 'lab life convert --soup 1000 --seed 1';
    expect(shell(`${soup} /dev/stderr 2>&1 | { sleep 1; tail -n +2 > a; }; ${soup} - > b; cmp a b`).status).toBe(0);
  });

  test.each([
    'ln -s p.svg k.svg; lab puzzle new words -o p.svg --key k.svg',
    'ln -s . here; lab puzzle new words -o p.svg --key here/p.svg',
    'ln -s p.svg p.rle; lab life run glider -n 1 -o p.rle --plot p.svg',
    'lab life run glider -n 1 --json -o /dev/stdout',
    'lab life run glider -n 1 --json -o g.rle > g.rle',
  ])('%s names one place twice', (script) => {
    expect(shell(script)).toMatchObject({ status: 2, stderr: expect.stringContaining('would both write to') });
  });

  test('/dev/null takes every output', () => {
    expect(lab('life run glider -n 1 -o /dev/null --plot /dev/null').status).toBe(0);
  });

  test("a killed run's temporary file goes with the next run, and a live one's stays", async () => {
    const args = 'gif --soup 300x300 --wrap --rule Seeds --frames 100000 -o long.gif'.split(' ');
    const child = spawn(process.execPath, [LAB, ...args], { cwd });
    try {
      await vi.waitUntil(() => newFiles().length > 0, { timeout: 60_000 });
      lab('life convert glider g.rle');
      expect(newFiles().sort()).toEqual([expect.stringMatching(/^\.lab-.*\.tmp$/), 'g.rle']);
    } finally {
      child.kill('SIGKILL');
      await once(child, 'close');
    }
    lab('life convert glider g.rle');
    expect(newFiles()).toEqual(['g.rle']);
  });
});

/** util-linux's `script` runs a command on a terminal of its own. */
const hasScript = process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

describe.runIf(hasScript)('on a terminal', () => {
  const onTerminal = (line) => shell(`script -qec '"$NODE" "$LAB" ${line}' /dev/null`);

  test.each([
    'life convert named.rle -',
    'life convert named.rle /dev/tty',
    'life run named.rle -n 1 --plot /dev/stdout',
    'coin encrypt title --letters -o /dev/tty --key k',
    'coin encrypt title -o hidden --key /dev/tty',
    'life play named.rle < /dev/null',
    'puzzle solve named.txt',
    'puzzle play named.txt < /dev/null',
    'puzzle new words --title "$(cat title)" --json',
    'puzzle new words --title "$(cat title)" --format svg',
  ])('lab %s shows no controls', (line) => {
    fs.writeFileSync(join(cwd, 'named.rle'), `#N a${CONTROLS}z\nx = 3, y = 1\n3o!`);
    fs.writeFileSync(join(cwd, 'title'), `a${CONTROLS}z`);
    fs.writeFileSync(join(cwd, 'named.txt'), 'c\u202eat\x9b\ncat\nxyz\n');
    const { status, stdout } = onTerminal(line);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^([^\p{Cc}\u202e]|[\r\n])+$/u)]);
  });

  test.each(['gif glider -o /dev/tty', 'board solve game --gif -', 'puzzle new words --format pdf -o /dev/stdout'])(
    'lab %s is refused',
    (line) => {
      expect(onTerminal(line)).toMatchObject({ status: 2, stdout: expect.stringContaining('no use on a terminal') });
    },
  );
});
