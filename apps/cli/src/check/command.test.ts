import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Sandbox } from '@lab/cli-kit/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const RIGHT = Object.fromEntries(
  readdirSync(FIXTURES).map((name) => [name, readFileSync(join(FIXTURES, name), 'utf8')]),
);

const box = new Sandbox('dist/lab.js');
afterAll(() => box.remove());

function put(path, content) {
  mkdirSync(dirname(join(box.folder, path)), { recursive: true });
  box.write(path, content);
}

function spoilt(name, ...changes) {
  return changes.reduce((source, [right, wrong]) => {
    expect(source).toContain(right);
    return source.replace(right, wrong);
  }, RIGHT[name]);
}

const WILD = `
import numpy
print('hello')
name = input('Who? ')
def same_elements(lists):
    while True: pass
def flatten_list(lists):
    while True: print('on and on')
def ends_same(items): return 'x' * 10**9
def average(numbers): return input()
def cumulative_sums(numbers): exit()
def get_most_valuable_key(dictionary): return numpy.argmax(dictionary)
def add_dicts(a, b): raise ValueError('\\x1b[2Jred')
def reverse_dict(dictionary):
    import os
    os._exit(1)
def zzs(n): print(['z' * n] * n)
def match_length(a, b):
    import builtins, os
    os.system('echo > touched.txt')
    builtins.sum = None
    return len(os.path.commonprefix([a, b]))
`;

describe('a class', () => {
  let marks = {};
  const verdicts = (name) => Object.fromEntries(marks[name].functions.map((each) => [each.name, each]));
  const having = (name, status) =>
    marks[name].functions.filter((each) => each.status === status).map((each) => each.name);

  beforeAll(() => {
    put('class/=wild.py', WILD);
    for (const [name, source] of Object.entries(RIGHT)) put(`class/right/${name}`, source);
    put(
      'class/twice.py',
      spoilt(
        'game_of_life.py',
        ['0 <= i < len(universe) and 0 <= j', 'i < len(universe) and j'],
        ['raise TypeError', 'raise ValueError'],
      ),
    );
    put('class/numbers.py', spoilt('puzzle_functions.py', ['points + BONUS', 'points + 12']));
    put('class/pair/coin_crypt.py', RIGHT['coin_crypt.py']);
    put(
      'class/pair/coin_utils.py',
      spoilt('coin_utils.py', ['if item not in my_list[:at]', 'if item not in my_list[at + 1:]']),
    );
    put('class/saves.py', spoilt('powerups.py', ["open(filename, 'w')", "open(filename, 'a')"]));
    put('class/syntax.py', 'x = 1\ndef zzs(n)\n    pass\n');
    put('class/essay.docx', 'PK');
    const { stdout, stderr, status } = box.run(['check', 'class', '--json', '--csv', 'marks.csv', '--threads', '1']);
    expect([status, stderr]).toEqual([0, '']);
    marks = Object.fromEntries(JSON.parse(stdout).submissions.map((mark) => [mark.name, mark]));
  });

  test('right answers to every exercise pass, after a submission that spoils its own Python', () => {
    const { assignments } = JSON.parse(box.run(['check', '--list', '--json']).stdout);
    expect(marks.right.functions.filter(({ status }) => status !== 'pass')).toEqual([]);
    expect(marks.right.functions).toHaveLength(assignments.flatMap(({ functions }) => functions).length);
  });

  test('each mistake is blamed once, on its smallest input', () => {
    expect(having('twice.py', 'fail')).toEqual(['count_live_neighbors', 'get_n_generations']);
    expect(having('twice.py', 'blocked')).toEqual(['get_next_gen_cell', 'get_next_gen_universe']);
    expect(verdicts('twice.py').count_live_neighbors.example).toBe(
      'count_live_neighbors([[1]], 0, 0) gave 3, and should give 0',
    );
    expect(having('pair', 'fail')).toEqual(['get_unique_elements']);
    expect(having('pair', 'blocked')).toContain('encrypt_text');
    expect(having('saves.py', 'fail')).toEqual(['save_board']);
  });

  test('a number in place of a constant fails', () => {
    expect(having('numbers.py', 'fail')).toEqual(['get_points']);
    expect(verdicts('numbers.py').get_points.example).toContain('BONUS = 20');
  });

  test.each([
    ['same_elements', 'never finished'],
    ['flatten_list', 'kept on printing'],
    ['ends_same', 'ran out of memory'],
    ['average', 'waited for input'],
    ['cumulative_sums', 'ended the program'],
    ['add_dicts', 'raised ValueError ([2Jred)'],
    ['reverse_dict', 'crashed Python'],
    ['zzs', 'and returned nothing'],
  ])('%s fails alone: it %s', (name, words) => {
    expect(verdicts('=wild.py')[name].example).toContain(words);
    expect(having('=wild.py', 'pass')).toEqual(['match_length']);
  });

  test('what runs on import is noted, and nothing reaches the disk', () => {
    expect(marks['=wild.py'].notes.join()).toMatch(/numpy.*line 3 .* printed.*line 4 .* waited for input/);
    expect(verdicts('=wild.py').get_most_valuable_key.reason).toContain('numpy');
    expect(box.files()).not.toContain('touched.txt');
  });

  test('a file that cannot be judged gets its reason', () => {
    expect(marks['syntax.py'].errors).toEqual(["syntax error on line 2: expected ':'"]);
    expect(marks['essay.docx'].errors[0]).toContain('plain text');
  });

  test('the mark sheet has a row for each, and text stays text', () => {
    const rows = box.read('marks.csv').toString().trimEnd().split('\n');
    expect(rows).toHaveLength(Object.keys(marks).length + 1);
    expect(rows[0]).toMatch(/^submission,passed,is_valid_universe,.*coin_utils\.reverse_dict.*,remarks$/);
    expect(rows[1]).toMatch(/^'=wild\.py,1,missing,/);
  });
});

test('a starter is valid Python that passes nothing, and does not replace work', () => {
  expect(box.run(['check', '--starter', 'coin_utils']).status).toBe(0);
  expect(box.run(['check', 'coin_utils.py']).stdout).toContain('0 of 10 pass');
  expect(box.run(['check', '--starter', 'coin_utils']).stderr).toContain('already exists');
  expect(box.run(['check', '--starter', 'chess']).status).toBe(2);
});

test('a notebook is refused, whatever it is called', () => {
  put('answer.py', '{"cells": []}');
  expect(box.run(['check', 'answer.py'])).toMatchObject({ status: 1, stderr: expect.stringContaining('notebook') });
});
