import { expect, test } from 'vitest';
import { henselLetters } from './families/life-like/hensel';
import { parseRule, readRule } from './rule';

test.each([
  [
    'B3/S23',
    ['b3s23', '23/3', 'S23/B3', 's23b3', 'B3/23', 'S23/3', 'B33/S32', 'Life', "Conway's Life", 'B3/S23:T0,0', '23/3/2'],
  ],
  ['B23/S3', ['3/23']],
  ['B2/S', ['/2', 'B2', 'Seeds']],
  ['B/S', ['/']],
  ['B0/S', ['/0']],
  ['B3678/S34678', ['Day & Night']],
  ['B13/S012V', ['012/13v']],
  ['B2/S34H', ['b2s34h']],
  ['B2-a/S12', ['B2ceikn/S12', 'B2-a_S1ce2', 'b2-as12']],
  ['B2-ac/S', ['B2-a2-c/S', 'B22-ac/S', 'B2-ac2/S']],
  ['B2ac/S', ['B2a2c/S', 'B22ac/S']],
  ['B2ein/S', ['B2-ack/S', 'B2nie']],
  ['345/2/4', ['B2/S345/4', 'B2/S345/C4', 'B2/S345/G4', 'g4b2s345', 'b2s345/4', 'Star Wars']],
  ['/2/3', ['B2/S/3', 'g3b2s']],
  ['12/34/3V', ['12/34V/3']],
  ['R5,C0,M1,S34..58,B34..45,NM', ['5,34,45,34,58', 'r5,c2,m1,s34..58,b34..45,nm:T']],
  ['R5,C0,S2,5-9,B', ['R5,C1,S8-9,2,5-7,B,NM']],
  ['R4,C0,S3,B3,NN:P8,12', ['R4,C0,S3,B3,NN:P0,12']],
  ['R2,C0,S3,B3,NL:T8,8', ['R2,C0,S3,B3,NL:T0,0']],
  ['MAPi1Y7nA', ['MAPi1Y7nA==', 'MAPi1Y7nP', 'MAPi1Y7nA/2']],
  ['MAPA/A/AA/4', ['MAPA/A/AA==/4']],
  ['W22', ['w022']],
  ['LifeHistory:T9,9', ['b3/s23history:T9', 'lifehistory:T9']],
  ['B36/S23Super', ['23/36super', 'HighLifeSuper']],
  ['Hutton32', ['modJvN-32', 'hutton32']],
  ['Langtons-Ant', ["Langton's ant"]],
  ['B3/S23:T8,8', ['Life:t8', 'B3/S23:T8+16,8']],
  ['B3/S23:T8,6-2', ['B3/S23:T8,6-8']],
  ['B3/S23:K8,6*', ['B3/S23:K8,6']],
  ['B3/S23:K8*+1,6', ['B3/S23:K8*+3,6']],
  ['B3/S23:K7*,6', ['B3/S23:K7*+1,6']],
  ['B3/S23:S7', ['B3/S23:S7,7']],
])('%s has other spellings', (canonical, spellings) => {
  for (const spelling of [canonical, ...spellings]) expect(parseRule(spelling).text, spelling).toBe(canonical);
});

test.each([
  ['', 'like B3/S23'],
  ['23', 'like B3/S23'],
  ['B3/B3', 'like B3/S23'],
  ['B9/S', 'only 8 neighbours'],
  ['B5/SV', 'only 4 neighbours'],
  ['B1a/S', 'no shape "a"'],
  ['B2a2-c/S', 'both to take and to leave out'],
  ['B2a/SH', 'do not go with'],
  ['23/3/257', '2 to 256'],
  ['23/03/4', '0 neighbours'],
  ['B3/S23:Q8', 'P, T, K, C or S'],
  ['B3/S23:K0,8', 'endless'],
  ['B3/S23:T8+1,8+1', 'one shift'],
  ['B3/S23:S7,8', 'square'],
  ['Banks-I', 'no file "Banks-I.rule"'],
  ['W31', 'even number'],
  ['MAPabc', '86, 22 or 6'],
  ['R501,C0,S1,B1', '1 to 500'],
  ['R2,C2,S3-13,B4,NN', 'at most 12'],
  ['R2,C2,S5-3,B4', 'backwards'],
  ['R2,C3,S3-5,B0-2', 'two states'],
  ['R2,C0,M1,S0..3,B3..3,NM', 'counts itself'],
  ['R2,C2,S3,B3,NQ', 'N is followed by'],
  ['R2,C2,S3,B3,N@ff', '6 hexadecimal digits'],
  ['R2,C2,S3,B3:K9,9', 'P and T grids'],
  ['345/2/4History', 'two states'],
  ['B03/S23Super', 'alternates'],
])('%j is refused', (rule, reason) => {
  expect(() => parseRule(rule)).toThrow(reason);
});

test('there are 51 shapes of neighbourhood', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => henselLetters(count).length || 1)).toEqual([
    1, 2, 6, 10, 13, 10, 6, 2, 1,
  ]);
});

test.each([
  ['Life', true, 1],
  ['B2-a/S12', true, 1],
  ['B13/S012V', true, 1],
  ['B2/S34H', false, 1],
  ['B03/S23', true, 2],
  ['B03/S238', true, 1],
])('the properties of %s come from its table', (text, isIsotropic, backgroundPeriod) => {
  expect(readRule(text)).toMatchObject({ range: 1, isIsotropic, backgroundPeriod });
});
