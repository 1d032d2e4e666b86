import { expect, test } from 'vitest';
import { parseList } from '../../index';
import { parseMask } from '../mask';

function read(input) {
  const notices = [];
  return { words: parseList(input, { onNotice: (notice) => notices.push(notice) }).words, notices };
}

test.each([
  'cat\nice cream\ncafé\n',
  '\ufeffcat \r\n\r\n  ice\u00a0 cream\r\n\r\ncafé',
  'cat, ice cream,café,',
  'sep=;\n"cat";"ice cream"\n;;\ncafé;\n',
  'cat\tice cream\tcafé',
  '1. cat\n2) ice cream\n3.café',
  '1 cat\n2 ice cream\n3 café',
  '21\tcat\n22\tice cream\n23\tcafé',
  '1 - cat\n2 - ice cream\n3 - café',
  '1,cat\n2,ice cream\n3,café\n4,',
  '1. cat, 2. ice cream, 3. café',
  '# Week one\n- cat\n• ice cream\n* café',
  '```text\ncat\nice cream\ncafé\n```',
  'a) cat\nb) ice cream\n(c) café',
  'A. cat\nB. ice cream\nC. café',
  '1. cat 2. ice cream 3. café',
  '1. cat     2. ice cream\n3.    café',
  '\uf0b7\tcat\n☐ ice cream\n- [ ] **café**',
  '| cat | ice cream |\n|---|:--|\n| café | |',
  'cat,"ice\ncream"\ncafé,',
  '["cat", "ice cream", "café"]',
  '// pets\n[\n  "cat",\n  "ice cream",\n  "café"\n]',
  '{"grid": [["x"]], "words": [{"word": "cat"}, "ice cream", "café"]}',
  Buffer.from('cat,ice cream,café', 'latin1'),
  Buffer.from('\ufeffcat\nice cream\ncafé', 'utf16le'),
])('reads %j', (input) => {
  expect(read(input)).toEqual({ words: ['cat', 'ice cream', 'café'], notices: [] });
});

test.each([
  ['101 dalmatians|7 up|3.14|4-wheel', '\n'],
  ['1066|1789|1945', '\n'],
  ['1|2|3', '\n'],
  ['E. coli|T. rex|(s)he|C++|[sic]', '\n'],
  ['R&D|a<b|cat (animal)|5" nail', ','],
])('leaves %s as typed', (words, separator) => {
  expect(parseList(words.replaceAll('|', separator)).words).toEqual(words.split('|'));
});

test.each([
  ['cat\nCat\ndog', 'cat|dog', 'listed once: "Cat"'],
  ['cat\n---\ndog', 'cat|dog', 'left out: "---"'],
  ['No.,Word\n1,cat\n2,dog', 'cat|dog', 'taken as a heading'],
  ['Pets:\ncat\ndog', 'cat|dog', 'taken as a heading'],
  ['Word\ncat', 'cat', 'to hide it, move it to the end'],
  ['word\nsearch', 'word|search', 'if it is a heading'],
  ['Pets\n\ncat\ndog', 'Pets|cat|dog', 'if it is a heading'],
  ['Pets\ncat,dog', 'Pets|cat|dog', 'if it is a heading'],
  ['cat\nFarm:\ncow', 'cat|cow', '"Farm:" is taken as a heading'],
  ['Pets: cat, dog, and owl', 'cat|dog|owl', 'left out: "Pets"'],
  ['cat/kitten, and owl', 'cat/kitten|and owl', 'one word: "cat/kitten", "and owl"'],
  ['ox cat dog owl\nhen', 'ox cat dog owl|hen', 'put commas between words'],
  ['cat,3\ndog,5', 'cat|3|dog|5', 'numbers are taken as words: "3", "5"'],
  ['ox,hen\nOXA\nHEM\nABC', 'ox|hen|OXA|HEM|ABC', 'not as a grid'],
  ['cat dog owl', 'cat dog owl', 'put commas between words'],
])('%j gets a remark', (input, words, remark) => {
  expect(read(input)).toEqual({ words: words.split('|'), notices: [expect.stringContaining(remark)] });
});

test('one line may mix separators, quoted words and stray quotes', () => {
  expect(parseList('cat, "yes, sir"; "Jaws" film、"a ""b"""').words).toEqual([
    'cat',
    'yes, sir',
    '"Jaws" film',
    'a "b"',
  ]);
});

test('refuses what is no list', () => {
  expect(() => parseList(' \n,,\n')).toThrow('the word list is empty');
  expect(() => parseList('PK\x03\x04\0\0')).toThrow('save it as text or CSV');
  expect(() => parseList(Buffer.from('cat\ncafé', 'utf16le'))).toThrow('UTF-16 without a byte-order mark');
  expect(() => parseList('{"cat": 1}')).toThrow('not a word list');
});

test('maxWords counts different words', () => {
  expect(parseList('a,b,a', { maxWords: 2 }).words).toEqual(['a', 'b']);
  expect(() => parseList('a,b,c', { maxWords: 2 })).toThrow('the limit of 2 words');
});

test('an enormous entry does not overflow the stack', () => {
  const long = 'жa'.repeat(1e5);
  expect(parseList(`"${long}",c\n${long}\n# ${long}`).words).toHaveLength(3);
  expect(() => parseList(`"${long.repeat(50)}",c`)).toThrow('longer than the limit');
});

test.each(['.#.\n###\n', '\n   X\n  XXX\n', '. # .\n# # #', '0,1,0\n1,1,1', ';x;\nx;x;x'])(
  'reads the mask %j',
  (text) => {
    expect(parseMask(text)).toEqual([
      [false, true, false],
      [true, true, true],
    ]);
  },
);
