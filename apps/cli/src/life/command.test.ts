import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';

let box: Sandbox;
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
});
afterEach(() => box.remove());

const life = (line, input) => box.run(['life', ...line.split(' ')], input);

test('run reports as JSON', () => {
  expect(JSON.parse(life('run - -n 2^2 --json', 'bo$2bo$3o!').stdout)).toEqual({
    rule: 'B3/S23',
    generation: '4',
    population: '5',
    bounds: { x: '1', y: '1', width: '3', height: '3' },
  });
  expect(life('run r-pentomino -n 1103').stdout).toContain('116 cells');
});

test('show stops when the first generation comes round again', () => {
  expect(life('show - -n 9', '000\n111\n000').stdout).toBe(
    '+---+\n|   |\n|***|\n|   |\n+---+\n\n+---+\n| * |\n| * |\n| * |\n+---+\n',
  );
});

test('convert goes by the extension, says what is lost, and guards its input', () => {
  expect(life('convert glider g.cells --rule HighLife').stderr).toContain('does not keep the rule B36/S23');
  expect(String(box.read('g.cells'))).toBe('!Name: glider\n.O.\n..O\nOOO\n');
  expect(life('convert g.cells ./g.cells')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(life('convert glider g.doc').status).toBe(2);
});

test('a soup says its seed, and the seed repeats it', () => {
  const first = life('run --soup 20x20 -n 5');
  expect(life(`run --soup 20x20 -n 5 --seed ${/\d+/.exec(first.stderr)}`).stdout).toBe(first.stdout);
});

test('bad input gets one sentence with the file and line, and leaves no output', () => {
  box.write('bad.rle', 'x = 3, y = 1\nooz!');
  const { status, stderr } = life('run bad.rle -n 1 -o out.rle');
  expect([status, stderr]).toEqual([1, 'lab: bad.rle, line 2: "z" has no meaning in RLE, whose cells are b and o\n']);
  expect(box.files()).toEqual(['bad.rle']);
});

test('wrong usage exits with 2', () => {
  expect(['run glider', 'run -n 1', 'run glider -n ten', 'fly'].map((line) => life(line).status)).toEqual([2, 2, 2, 2]);
});

test('list and version', () => {
  expect(JSON.parse(life('list --json').stdout).length).toBeGreaterThanOrEqual(30);
  expect(box.run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('identify takes an apgcode, and lists what is left', () => {
  expect(JSON.parse(life('identify xq4_153 --json').stdout)).toMatchObject({
    kind: 'spaceship',
    speed: 'c/4',
    name: 'glider',
  });
  expect(life('identify r-pentomino').stdout).toMatch(
    /^Settles after 1,103 generations, with 116 cells\n.*\nLeft:\n +8 {2}block\n/,
  );
});

test('the plot is an SVG in which a name stays text', () => {
  life('run - -n 9 --plot p.svg', '#N <b>&\n3o!');
  expect(String(box.read('p.svg'))).toContain('<title>&#60;b&#62;&#38; (B3/S23)</title>');
});

test('play steps forward and back from piped lines', () => {
  const pictures = life('play blinker', 'n\n\nb\nq\n')
    .stdout.split(/^Generation /m)
    .slice(1);
  expect(pictures.map((picture) => [picture[0], picture.match(/█+/g).length])).toEqual([
    ['0', 1],
    ['1', 3],
    ['2', 1],
    ['1', 3],
  ]);
});

test('Ctrl-C saves the generation reached', async () => {
  const soup = '--soup 300x300 --wrap --rule Seeds --seed 1';
  const running = box.watch(`life run ${soup} -n 1e12 -o stopped.rle`.split(' '));
  await running.listening();
  const { status, stderr: said } = await running.interrupt();
  expect(status).toBe(130);
  const [, generation] = /Stopped at generation (\d+), which is saved in stopped.rle/.exec(said);
  expect(String(box.read('stopped.rle'))).toBe(life(`run ${soup} -n ${generation} -o -`).stdout);
});

const loneCellBecomes = (to) =>
  `@RULE Lone\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n100${to}\n`;

test('rule files are found under --rules, beside the pattern and beside a Patterns folder, in that order', () => {
  for (const folder of ['Patterns/Odd', 'Rules', 'mine']) mkdirSync(join(box.folder, folder), { recursive: true });
  box.write('Patterns/Odd/p.rle', 'x = 1, y = 1, rule = Lone\nA!');
  const cellsAfter = (flags = '') => life(`run Patterns/Odd/p.rle -n 1 -o -${flags}`).stdout.split('\n')[2];
  expect(life('run Patterns/Odd/p.rle -n 1')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 1: .*no file "Lone.rule" was found in .*Odd or .*Rules; .*--rules/),
  });
  box.write('Rules/Lone.rule', loneCellBecomes(2));
  expect(cellsAfter()).toBe('B!');
  box.write('Patterns/Odd/Lone.rule', loneCellBecomes(0));
  expect(cellsAfter()).toBe('!');
  box.write('mine/Lone.rule', loneCellBecomes(1));
  expect(cellsAfter(' --rules mine')).toBe('A!');
});

test('a rule, a soup or a folder that cannot be is wrong usage', () => {
  const lines = ['glider --rule B9/S', '--soup 0x5', 'glider --rules nowhere', 'glider --grid 9x9 --engine hashlife'];
  expect(lines.map((line) => life(`run ${line} -n 1`).status)).toEqual([2, 2, 2, 2]);
});

test('edit applies its steps in the order written, and takes RLE as an argument', () => {
  expect(life('edit 3o$o! --rotate 90 --move -3,4 --add o!@0,4').stdout).toBe(
    '#CXRLE Pos=-3,4\nx = 4, y = 3, rule = B3/S23\n2obo$bo$bo!\n',
  );
  expect(life('edit 3o$o! --add o!@0,4 --rotate 90 --crop 0,0,4,4').stdout).toContain('\no2bo!');
  expect(life('edit wireworld --and C!@0,4').stdout).toContain('\nC!');
  expect(life('edit wireworld --add glider')).toMatchObject({ status: 1, stderr: expect.stringContaining('--rule') });
  expect(life('edit glider --rotate 45').status).toBe(2);
  expect(life('edit - --add -', 'o!').status).toBe(2);
});

test('same and find report as JSON', () => {
  expect(life('same glider 3o$o$bo! --json').stdout).toBe('{"same":false}\n');
  expect(life('same glider 3o$o$bo! --any-orientation --json').stdout).toBe('{"same":true}\n');
  expect(JSON.parse(life('find blinker 2o3bo$2o3bo$5bo! --json').stdout)).toEqual({
    found: [{ x: '5', y: '0', orientation: 'rotate 90', phase: 0 }],
  });
});

test('identify gives a line for each file of a folder, and goes on past a bad one', () => {
  mkdirSync(join(box.folder, 'all'));
  box.write('all/10.rle', '3o!');
  box.write('all/2.rle', 'Dear all,');
  box.write('all/Life.rule', '@RULE Life');
  const { status, stdout } = life('identify all space-rake --json');
  expect(status).toBe(1);
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { file: join('all', '2.rle'), error: expect.stringContaining('line 1') },
    { file: join('all', '10.rle'), kind: 'oscillator', stats: { heat: 4 } },
    { file: 'space-rake', kind: 'rake', speed: 'c/2' },
  ]);
  expect(life('identify block --csv').stdout).toMatch(/^file,kind,.*\nblock,still life,1,/);
});

test('play follows a ship to a far generation, and saves it without replacing anything', () => {
  const { stdout, stderr } = life('play glider --follow', 'g 4e9\ns\ns\ng soon\n');
  const [first, far] = stdout.split(/^Generation.*$/m).slice(1);
  expect(far).toBe(first);
  expect(String(box.read('glider-4000000000.rle'))).toContain('Pos=1000000000,1000000000 Gen=4000000000');
  expect(stderr).toMatch(/^Saved .*\n.* exists already.*\n.*whole number/);
});
