import { refusalsOf } from '@lab/core/testing';
import { afterEach, expect, test, vi } from 'vitest';
import * as life from './index';
import { workerThreads } from './node';
import { searchSoups, seededSoup } from './search';
import { emerge, openPattern, patternFromText } from './sources';

const glider = life.builtInPattern('glider');
const area = { x: 0, y: 0, width: 3, height: 3 };
const simulation = () => new life.Simulation(glider);

/** Each call with arguments that are right. */
const CALLS = {
  animate: [
    life.animate,
    glider,
    { frames: 2, from: 1, step: 1, fps: 5, cell: 2, size: area, view: area, theme: 'dark' },
  ],
  builtInPattern: [life.builtInPattern, 'glider', { rule: 'Life', grid: { width: 9, height: 9 }, onNotice() {} }],
  parsePattern: [life.parsePattern, '3o!', { rule: 'Life' }],
  openPattern: [openPattern, new TextEncoder().encode('P1 2 1 0 1'), { width: 2, mostCells: 9, invert: true }],
  patternFromText: [patternFromText, 'A', { width: 9 }],
  emerge: [emerge, glider, {}],
  seededSoup: [seededSoup, 'a', { symmetry: 'D8_1' }],
  patternFromCells: [life.patternFromCells, [[0, 0]], { name: 'dot', comments: ['a'], generation: 1, wrap: false }],
  patternFromMatrix: [life.patternFromMatrix, [[1]], { rule: 'Life', wrap: true }],
  patternToMatrix: [life.patternToMatrix, glider, area],
  parseRule: [life.parseRule, 'Life'],
  randomSoup: [life.randomSoup, { width: 3, height: 3, density: 0.5, symmetry: 'C4_1' }, new life.Random(1)],
  formatPattern: [life.formatPattern, { ...glider, author: 'Guy' }, { format: 'json', onNotice() {} }],
  patternEncoder: [(name, ...rest) => [...life.patternEncoder(name)(...rest)], 'a.rle', glider, {}],
  generations: [(...given) => life.generations(...given).next(), glider, 2],
  generationBoxes: [(...given) => life.generationBoxes(...given).next(), glider, 2],
  classify: [life.classify, glider, { generations: 9 }],
  infoboxRows: [life.infoboxRows, { kind: 'still life' }],
  classificationCsvLine: [life.classificationCsvLine, { file: 'a', error: 'b' }],
  describeIdentification: [life.describeIdentification, { kind: 'still life' }],
  turnPattern: [life.turnPattern, glider, 'rotate 90', { onNotice() {} }],
  movePattern: [life.movePattern, glider, 1, 1, {}],
  cropPattern: [life.cropPattern, glider, area],
  combinePatterns: [life.combinePatterns, glider, glider, 'add', { x: 1, y: 1 }],
  samePattern: [life.samePattern, glider, glider, { anyPhase: true, onNotice() {} }],
  findPattern: [life.findPattern, glider, glider, { onNotice() {} }],
  patternFromData: [life.patternFromData, life.patternToData(glider)],
  Simulation: [
    (...given) => new life.Simulation(...given).advance(),
    glider,
    { engine: 'tiles', memory: 64, threads: workerThreads(1) },
  ],
  advance: [(...given) => simulation().advance(...given), 4, {}],
  PopulationPlot: [(given, count) => [...new life.PopulationPlot(given).advancing(count)], simulation(), 2],
  'Cells.from': [life.Cells.from, [[0, 0]]],
  window: [(given) => glider.cells.window(given), area],
  density: [(...given) => glider.cells.density(...given), area, 2],
  translate: [(...given) => glider.cells.translate(...given), 1, 1],
  Timeline: [(start, count) => new life.Timeline(start).move(count), glider, 1],
  getNGenerations: [life.getNGenerations, [[1]], 1],
};

test.each(Object.entries(CALLS))('%s takes a wrong argument or refuses it with a code', async (_, [call, ...right]) => {
  const { coded, uncoded } = await refusalsOf(call, right, { depth: 1, allowsAnyClass: true });
  expect(uncoded).toEqual([]);
  expect(coded).toBeGreaterThan(0);
});

test.each([
  ['rule', () => life.builtInPattern('glider', { rule: 'B9/S' })],
  ['rule', () => life.builtInPattern('glider', { rule: 'Nonesuch' })],
  ['rule', () => life.builtInPattern('glider', { rule: 'Life:T2,2' })],
  ['grid', () => life.builtInPattern('glider', { grid: { width: 2, height: 2 } })],
  ['grid', () => life.builtInPattern('glider', { grid: { width: 3e9, height: 9 } })],
  ['grid', () => life.builtInPattern('glider', { grid: { width: 9 } })],
  ['wrap', () => life.builtInPattern('glider', { wrap: true })],
  ['height', () => life.randomSoup({ width: 3 })],
  ['width', () => life.randomSoup({ width: 1e9, height: 1e3 })],
  ['density', () => life.randomSoup({ width: 3, height: 3, density: 2 })],
  ['format', () => life.formatPattern(glider, { format: 'doc' })],
  ['engine', () => new life.Simulation(life.parsePattern('01\n10'), { engine: 'hashlife' })],
  ['memory', () => new life.Simulation(glider, { memory: 1 })],
  ['anyPhase', () => life.samePattern(glider, glider, { anyPhase: 'no' })],
  ['rule', () => searchSoups({ prefix: 's', soups: 1, rule: 'WireWorld' })],
  ['first', () => searchSoups({ prefix: 's', soups: 9, first: 2 ** 53 - 2 })],
  [undefined, () => life.parsePattern('x = 1, y = 1, rule = B9/S\no!')],
  [undefined, () => life.parsePattern('o!', { rule: 'Bad', findRuleFile: () => '@TABLE\nn_states:x' })],
])('an error names the option %s (%#)', (option, call) => {
  expect(call).toThrow(expect.objectContaining({ code: expect.any(String), option }));
});

afterEach(() => vi.unstubAllGlobals());

function failing(error) {
  return class {
    constructor() {
      throw error;
    }
  };
}

const { CompileError, Instance, Memory, Module } = WebAssembly;

test.each([
  ['no-webassembly', undefined],
  ['no-simd', { CompileError, Instance, Memory, Module: failing(new CompileError('Wasm SIMD unsupported')) }],
  [
    'no-address-space',
    { CompileError, Instance, Module, Memory: failing(new RangeError('could not allocate memory')) },
  ],
])('a machine that cannot run the kernels gets the error %s', async (code, standIn) => {
  vi.resetModules();
  const fresh = await import('./index');
  vi.stubGlobal('WebAssembly', standIn);
  expect(() => new fresh.Simulation(fresh.builtInPattern('glider')).advance()).toThrow(
    expect.objectContaining({ code }),
  );
});
