import { expect, test } from 'vitest';
import { parseList } from '../../index';

function read(input, options) {
  const notices = [];
  const { clues, ...list } = parseList(input, { ...options, onNotice: (notice) => notices.push(notice) });
  return { ...list, clues: clues && Object.fromEntries(clues), said: notices.join('\n') };
}

const words = ['otter', 'grey heron'];
const clues = { otter: 'a mammal that swims, and eats fish', 'grey heron': 'a tall wading bird' };
/** The two entries, each in a form in which W is its word, C its clue and N its number. */
const entries = (form) =>
  words
    .map((word, index) => form.replace(/[WCN]/g, (slot) => ({ W: word, C: clues[word], N: index + 1 })[slot]))
    .join('\n');

test.each([
  'W: C',
  'W:C',
  'W\u00a0:\u00a0C',
  'W : C',
  'W - C',
  'W – C',
  'W—C',
  'W = C',
  'W (C)',
  'W (n.): C',
  'W\tC',
  'W:\tC',
  'W\t-\tC',
  'W,"C"',
  '"W","C",,',
  'W, C',
  'W;C',
  'W     C',
  '| W | C |',
  'N. W: C',
  'N\tW\tC',
  'N,W,"C"',
  '• W – C',
  'o\tW: C',
  '- **W**: C',
  '- **W:** C',
  'N. **W** C',
  'W- C',
  'N) W -C',
  'W-C',
  'W–C',
  'N. W. C',
  'W ..... C',
  'W  C',
  'W (n.) C',
  'W, n. C',
  'W /ˈɒtə/ C',
  'Term: W\nDefinition: C\n',
  'N\nW\nC',
  'C\tW',
  'W\nC',
  'W:\n  C\n',
  '- W\n  - C',
])('%j gives each word its clue', (form) => {
  expect(read(entries(form))).toEqual({ words, clues, said: '' });
});

test.each([
  ['Word\tDefinition\n', 'W\tC'],
  ['term,meaning\n', 'W,"C"'],
  ['Word,Clue\n', 'W,C'],
  ['Définition;Mot\n', 'C;W'],
  ['#\tAnimal\tDescription\n', 'N\tW\tC'],
  ['| **Word** | **Clue** |\n|---|---|\n', '| W | C |'],
  ['Word - Meaning\n', 'W - C'],
  ['Animal\tWhat it is\n', 'W\tC'],
  ['English;Français\n', 'W;C'],
  ['Word\nDefinition\n', 'W\nC'],
  ['Word\n', 'W: C'],
  ['Word\tClue\n', 'W\t\tC'],
])('the header %j is left out', (header, form) => {
  expect(read(header + entries(form))).toEqual({
    words,
    clues,
    said: expect.stringContaining('heading over the list'),
  });
});

test.each([
  ['Word\tPart of speech\tDefinition\n', 'W\tnoun\tC'],
  ['', 'W\tnoun\tC'],
])('other columns are left out by name under %j', (header, form) => {
  expect(read(header + entries(form))).toEqual({ words, clues, said: expect.stringContaining('left out: "noun"') });
});

test.each([
  ['# Week 3\n', 'W'],
  ['## **Week 3** ##\n\n', '- W'],
  ['Week 3:\n', 'W'],
  ['**Week 3**\n', 'W'],
  ['Week 3\n======\n', 'W'],
  ['Week 3\n---\n', '* W'],
  ['Week 3\n\n', '• W'],
  ['Week 3\r\n', 'o\tW\r'],
  ['Week 3\nName: ________\nFind all of these\n\n', 'N.\tW'],
  ['Name: ____  Date: ____\nWeek 3\n', 'W'],
  ['Week 3\n\n', 'W: C'],
  ['Week 3,,\n,,\nWord,Clue,\n', 'W,"C",'],
  ['Week 3\n\nWords\n', 'W'],
  ['Title: Week 3\n', 'W: C'],
  ['#Week 3\n', 'W'],
  ['Name_____ Date_____\nWeek 3\nDirections: Find the words below.\n', 'W'],
])('%j above %j is the title', (top, form) => {
  expect(read(top + entries(form))).toMatchObject({ title: 'Week 3', words });
});

test.each([
  'o\totter\no\tgrey heron\no\tnewt\no\tvole',
  '§  otter\nØ\tgrey heron\n🦎 newt\n> vole',
  '1 otter 3 grey heron\n2 newt 4 vole',
  '1\totter\t3\tgrey heron\n2\tnewt\t4\tvole',
  '1.\totter\t2.\tgrey heron\n3.\tnewt\t4.\tvole',
  '- [otter](https://example.org/otter)\n- *grey heron*\n- `newt`\n- _vole_',
  'otter\tgrey heron\tnewt\tvole',
  'otter  grey heron  newt\nvole',
  'otter / grey heron / newt / vole',
  'otter - grey heron - newt - vole',
  '*otter\n*grey heron\n*newt\n*vole',
  '1-otter\n2-grey heron\n3-newt\n4-vole',
  '#1 otter\n#2 grey heron\n#3 newt\n#4 vole',
  '①otter\n٢. grey heron\n३) newt\n___ 4. vole',
  '• otter • grey heron • newt • vole',
  'I. otter\nII. grey heron\nIII. newt\nIV. vole',
  'otter\tgrey heron\tnewt\nvole',
  "['otter', 'grey heron', 'newt', 'vole']",
  'words = [\n    "otter",\n    "grey heron",\n    \'newt\', "vole",\n]\n',
  "('otter','grey heron','newt','vole')",
  "'otter', 'grey heron', 'newt', 'vole'",
  '[otter, grey heron, newt, vole]',
])('%j is four words', (text) => {
  expect(read(text)).toEqual({ words: ['otter', 'grey heron', 'newt', 'vole'], said: '' });
});

test.each([
  'France\tUnited States of America\tPeru\nChad\tPapua New Guinea\tMali',
  'cat, great white shark, dog',
  'cat\ngreat white shark\ndog\nblue ringed octopus',
  'word, clue, grid\nrow, column, letter',
  'o gato\na casa',
  "'tis\nrock 'n' roll",
  'a piece of cake\nbreak a leg\nunder the weather',
  'Roe v. Wade\nBrown v. Board of Education',
  'Mr. Smith goes to the city\nMrs. Brown and the other man',
  'Spider-Man far from home\nAnt-Man and the wasp',
  'jack-in-the-box\nstate-of-the-art design\nx-ray',
  '3-D\n4-wheel\n5-star',
  '-ing\n-tion',
  'Year 1\nYear 2\nYear 3',
  'Word Search\nCrossword\nA*',
])('%j is nothing but words', (text) => {
  expect(read(text)).toMatchObject({ words: text.split(/\t|\n|, /), clues: undefined });
});

test.each(['Unit 4: The river bank', 'Spelling List - Week 12', 'River Vocabulary', 'Semaine 3', 'Word Bank'])(
  '%j is a title by its wording',
  (title) => {
    for (const form of ['W', 'W: C']) expect(read(`${title}\n${entries(form)}`)).toMatchObject({ title, words });
  },
);

test.each([
  ['Theme: central idea\nPlot: order of events', { Theme: 'central idea', Plot: 'order of events' }],
  ['example: one of a kind\nsentence: a group of words', { example: 'one of a kind', sentence: 'a group of words' }],
  ['abate: to lessen\ncandor: truth, honesty, openness', { abate: 'to lessen', candor: 'truth, honesty, openness' }],
  ['ox: a farm animal, hen: a farm bird', { ox: 'a farm animal', hen: 'a farm bird' }],
  ['ox\tfarm animal\nhen\tfarm bird\nowl\tnight bird', { ox: 'farm animal', hen: 'farm bird', owl: 'night bird' }],
  ['What lays eggs? hen\nWhat hoots at night? owl', { hen: 'What lays eggs?', owl: 'What hoots at night?' }],
  ['A farm bird: HEN\nA night bird (owl)', { HEN: 'A farm bird', owl: 'A night bird' }],
  ['A river mammal (otter)', { otter: 'A river mammal' }],
  ['Word - Clue\nA piece of cake - EASY', { 'A piece of cake': 'EASY' }],
])('%j has these words and clues', (text, expected) => {
  expect(read(text)).toMatchObject({ words: Object.keys(expected), clues: expected });
});

test.each([
  ['- otter\n- newt\n- vole\n\nWould you like more?', 'Would you like more?'],
  ['otter\nnewt\nvole\nPage 1 of 2\n© 2020 A Press\nwww.example.org', 'Page 1 of 2'],
  ['otter\nExample: It swims.\nnewt\nExample: It crawls.\nvole', 'Example: It swims.'],
  ['otter*\nnewt\nvole*\n*hard words', '*hard words'],
  ['otter[1]\nnewt ______\nvole (n.)', 'otter[1]'],
  ['“otter”, “newt”, and vole.', '“otter”'],
  ['otter\nnewt\nBonus: vole', 'Bonus'],
  ['Large: otter, newt, otter\nSmall: vole, newt', 'Small'],
  ['Week 1\notter\nnewt\nWeek 2\nvole', 'Week 2'],
  ['Wet\notter\nnewt\n\nDry\nvole\nnewt', 'Dry'],
])('%j leaves out %j by name', (text, leftOut) => {
  expect(read(text)).toMatchObject({ words: ['otter', 'newt', 'vole'], said: expect.stringContaining(`"${leftOut}"`) });
});

test('quotes keep a line that would be left out', () => {
  expect(read('otter\n"Page 1"').words).toEqual(['otter', 'Page 1']);
});

test('headings between the words are left out by name', () => {
  const { said, ...list } = read('# River\n## Mammals\n- otter\n\nBirds\n- heron\n- swan\nFish:\n- pike');
  expect(list).toEqual({ title: 'River', words: ['otter', 'heron', 'swan', 'pike'] });
  expect(said).toMatch(/"Mammals".*"Birds".*"Fish:"/s);
});

test('a few clues among words that have none stay out of the grid', () => {
  for (const text of ['Word,Clue\nnewt,\nvole\notter,a river mammal', 'newt\nvole\notter\ta river mammal']) {
    expect(read(text)).toMatchObject({ words: ['newt', 'vole', 'otter'], clues: { otter: 'a river mammal' } });
  }
});

test('a definition that runs over a line stays out of the grid', () => {
  for (const mark of [': ', '\t']) {
    expect(read(`otter${mark}a mammal that swims,\nand eats fish\ngrey heron${mark}a tall wading bird`)).toMatchObject({
      words,
      clues,
    });
  }
});

test.each([
  [
    'chat\tcat\nchien\tdog',
    'clues',
    'are both read as words',
    { words: ['chat', 'chien'], clues: { chat: 'cat', chien: 'dog' } },
  ],
  ['Alien: Romulus\nJaws', 'words', 'is read as the clue to "Alien"', { words: ['Alien: Romulus', 'Jaws'] }],
  ['big: huge, vast, great', 'clues', 'left out: "big"', { words: ['big'], clues: { big: 'huge, vast, great' } }],
])('%j says how it was read, and can be read as %s', (text, readAs, notice, other) => {
  expect(read(text)).toMatchObject({ otherReading: readAs, said: expect.stringContaining(notice) });
  expect(read(text, { readAs })).toEqual({ ...other, said: expect.any(String) });
});

test.each([
  ['Anki', '#separator:tab\n#html:true\n#tags column:3\n', '<b>W</b>&nbsp;\t"<div class=""x"">C</div>"\tweek1'],
  ['Anki with ids', '#separator:Semicolon\n#guid column:1\n#notetype column:2\n', '"a#N";Basic;W [sound:a.mp3];C'],
  ['Excel', 'sep=;\n', ';W;"C";;'],
  ['a sheet with tags', '', 'W,"C",English'],
  ['a sheet with a question', 'Question,Answer\n', '"C",W'],
])('reads what %s saves', (_, top, form) => {
  expect(read(top + entries(form))).toMatchObject({ words, clues });
});

test.each(['W\tC;', 'W,C;', 'W - C;'])("reads Quizlet's cards as %j", (form) => {
  expect(read(entries(form).replaceAll('\n', ''))).toMatchObject({ words, clues });
});

test.each([
  ['#separator:tab\nchat\tcat\nchien\tdog', { chat: 'cat', chien: 'dog' }],
  ['#separator:tab\n{{c1::Paris}} is in France\t', { Paris: '______ is in France' }],
  [
    'The ______ is hot: sun\nFish live in the ______: sea',
    { sun: 'The ______ is hot', sea: 'Fish live in the ______' },
  ],
  ['<b>: makes text bold\n<i>: makes text lean', { '<b>': 'makes text bold', '<i>': 'makes text lean' }],
])('%j has these cards', (text, expected) => {
  expect(read(text)).toMatchObject({ words: Object.keys(expected), clues: expected });
});

test.each([
  ['Ecosystems', '\n'],
  ['Year 4 Science - Habitats', '\n\n'],
  ['Year 4 Science - Habitats', '\n'],
])('%j is the title of a glossary that it is unlike', (title, gap) => {
  expect(read(title + gap + entries('W: C'))).toMatchObject({ title, words });
});

test.each([
  'Theme,Word\nPets,cat\nFruit,fig\npets,dog\nFruit,pear',
  'Word;Topic\ncat;Pets\ndog;\nfig;Fruit\npear;',
  'Title,Words\nPets,"cat, dog"\nFruit,"fig, pear"',
  'Theme,Words\nPets,cat,dog\nFruit,fig,pear',
  'No.\tCategory\tWord 1\tWord 2\n1\tPets\tcat\tdog\n2\tFruit\tfig\tpear',
  'Pets,cat\nPets,dog\nFruit,fig\nFruit,pear',
])('%j has two themes', (text) => {
  expect(parseList(text, { maxWords: 2 }).themes).toEqual([
    { title: 'Pets', words: ['cat', 'dog'] },
    { title: 'Fruit', words: ['fig', 'pear'] },
  ]);
});

test('the caller may say what the columns hold', () => {
  const text = 'cat,chat,Pets\ndog,chien,Pets';
  const expected = { title: 'Pets', words: ['chat', 'chien'], clues: { chat: 'cat', chien: 'dog' }, said: '' };
  expect(read(text, { columns: ['clue', 'word', 'theme'] })).toEqual(expected);
  expect(read(text, { columns: ['theme', 'word'] }).words).toEqual(['chat', 'chien']);
  expect(() => parseList(text, { columns: ['clue'] })).toThrow('must hold the words');
});

test('read as words, every entry is one', () => {
  const literal = ['Term', 'Week 3', 'Page 1', 'otter*', 'Birds:', 'a: b'];
  expect(read(literal.join('\n'), { readAs: 'words' }).words).toEqual(literal);
});

test('JSON may have a title and clues', () => {
  const listed = words.map((word) => ({ word, clue: clues[word] }));
  expect(read(JSON.stringify({ title: 'River', words: listed }))).toEqual({ title: 'River', words, clues, said: '' });
  expect(read(JSON.stringify(clues))).toEqual({ words, clues, said: '' });
});
