import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPattern, formatPattern, LabError, parsePattern, parseRule, Simulation } from '../index';

const lwss = builtInPattern('lwss');
const SAMPLES = [
  ...['rle', 'plaintext', 'life106', 'macrocell', 'json', 'csv'].map((format) => formatPattern(lwss, { format })),
  ...['rle', 'macrocell'].map((format) =>
    formatPattern(parsePattern('x = 3, y = 1, rule = 3/2/30:K9*+1,8\nApAB!'), { format }),
  ),
  '#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n**',
  '#MCell 4\n#RULE 23/3\n#BOARD 9x9\n#WRAP 1\n#L 2A$.A',
  '+--+\n|* |\n+--+',
  'xp15_4r4zy14r4',
  'Generation 7:\n2 3\n.*.\n**.',
  '{"rule":"Life","generation":2,"cells":[[0,1,1],[1,1,0]]}',
  '[(1, -2), {x: 3, y: 4}]',
  'x,y\n1,2\n-3,4',
  'See [code]x = 2, y = 1\n2o![/code]',
];
const SPLINTERS = [
  ...'0129$!#:,=-*./[] \nboxAy\u2028😀',
  '',
  '99999999999',
  '9'.repeat(400),
  ':T0,7',
  'Pos=',
  '#R ',
  '\n#G ',
  'rule=',
];

/** Runs a property whose work may only fail with our own errors, and returns the share of inputs that were accepted. */
function shareAccepted(arbitraries, work, options) {
  let accepted = 0;
  const property = fc.property(...arbitraries, (...input) => {
    try {
      work(...input);
      accepted++;
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
    }
  });
  fc.assert(property, options);
  return accepted / options.numRuns;
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...SPLINTERS)), { minLength: 1, maxLength: 4 });
const damage = (text, list) =>
  list.reduce(
    (sofar, [at, cut, put]) =>
      sofar.slice(0, at % (sofar.length + 1)) + put + sofar.slice((at % (sofar.length + 1)) + cut),
    text,
  );

test.each(SAMPLES)('a damaged %j is read, run and written again, or refused with an error of ours', (sample) => {
  const roundTrip = (list) => {
    const { pattern } = new Simulation(parsePattern(damage(sample, list))).advance(2);
    const saved = formatPattern(pattern, { format: 'macrocell' });
    expect(() => expect(parsePattern(saved).cells.population).toBe(pattern.cells.population)).not.toThrow();
  };
  roundTrip([]);
  const share = shareAccepted([edits], roundTrip, { seed: 8, numRuns: 350 });
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(1);
});

test('so are damaged bytes', () => {
  const read = (sample, at, noise, zipped) => {
    const bytes = zipped ? gzipSync(sample) : Buffer.from(sample);
    bytes.set(noise, at % (bytes.length - 4));
    parsePattern(bytes);
  };
  const arbitraries = [fc.constantFrom(...SAMPLES), fc.nat(), fc.uint8Array({ maxLength: 4 }), fc.boolean()];
  // One run in five has no noise at all.
  expect(shareAccepted(arbitraries, read, { seed: 9, numRuns: 2000 })).toBeGreaterThan(0.2);
});

test('a rule that is accepted has a spelling that means the same', () => {
  const rules = fc.constantFrom(
    'B2-a3/S12k:T8+1,6',
    '345/2/4V',
    'g3b2sH',
    'B0/S8:K4,4*+1',
    'R2,C3,S2,4-6,B3,N@e5193aL:T9,9',
    'R1,C0,M1,S1..3,B2..9,NW12a493b21,02',
    '1,2,3,2,4',
    'MAPA1Y7nA/3',
    'W110',
    'B2/S3VHistory',
  );
  const respell = (rule, list) => {
    const parsed = parseRule(damage(rule, list));
    expect(() => expect(parseRule(parsed.text).text).toBe(parsed.text)).not.toThrow();
  };
  expect(shareAccepted([rules, edits], respell, { seed: 10, numRuns: 5000 })).toBeGreaterThan(0.02);
});
