import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { Sandbox, until } from '@lab/cli-kit/testing';
import { solve } from '@lab/coin/solve';
import { afterEach, beforeEach, expect, test } from 'vitest';

const TEXT = 'Nobody had told him that the last train left at nine. He stood on the empty platform with a suitcase.\n';
const ATBASH = 'Gsviv rh ml kozxv orpv slnv, zmw gsviv mvevi droo yv zmlgsvi.';
const HOME = 'There is no place like home, and there never will be another.';
const KEY = 'a_encrypted.txt.key.json';

let box: Sandbox;
const coin = (args, input) => box.run(['coin', ...args], input);
beforeEach(() => {
  box = new Sandbox('dist/lab.js');
  box.write('a.txt', TEXT);
});
afterEach(() => box.remove());

test('a real document comes back, and its key is not replaced unasked', () => {
  box.write('a.txt', '\ufeff“Ёж” 😀\r\nEnd');
  expect(coin(['encrypt', 'a.txt', '--keep-case']).status).toBe(0);
  expect(coin(['decrypt', 'a_encrypted.txt']).status).toBe(0);
  expect(String(box.read('a_encrypted_decrypted.txt'))).toBe('“Ёж” 😀\nEnd');
  const key = box.read(KEY);
  const again = coin(['encrypt', 'a.txt', '-o', 'a_encrypted.txt']);
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining(`${KEY} already exists`) });
  expect(coin(['encrypt', 'a.txt', '--key', 'a.txt', '--force']).status).toBe(2);
  expect(box.read(KEY)).toEqual(key);
});

test('pipes need --key, and a damaged coin leaves no output', () => {
  expect(coin(['encrypt', '-'], 'Too').status).toBe(2);
  const { stdout } = coin(['encrypt', '-', '--key', 'k', '--seed', '9001'], 'Too');
  expect(stdout).toBe('0c0MPNN0OC-0cMIMNIO0P-0cMIMNIO0P');
  expect(coin(['decrypt', '--text', stdout, '--key', 'k']).stdout).toBe('too');
  const damaged = coin(['decrypt', '-', '--key', 'k', '-o', 'out'], stdout.slice(0, -1));
  expect(damaged.stderr).toBe('lab: standard input, line 1: coin 3, "0cMIMNIO0" at column 23, is damaged\n');
  expect(box.files()).toEqual(['a.txt', 'k']);
});

test('the key is on disk before any printed ciphertext', async () => {
  const child = box.start(['coin', 'encrypt', '-', '--key', 'k']);
  child.stdin.write('ab '.repeat(30_000));
  await once(child.stdout, 'data');
  expect(Object.values(JSON.parse(box.read('k')).symbols)).toEqual(['a', 'b', ' ']);
});

test('crack gives JSON, and a key that decrypts', () => {
  coin(['encrypt', 'a.txt']);
  const result = JSON.parse(coin(['crack', 'a_encrypted.txt', '--json', '--save-key', 'found']).stdout);
  expect(result).toMatchObject({ plaintext: TEXT.toLowerCase(), warning: null, kind: 'coins' });
  expect(result.key).toEqual(JSON.parse(box.read(KEY)).symbols);
  expect(coin(['decrypt', 'a_encrypted.txt', '--key', 'found', '-o', '-']).stdout).toBe(TEXT.toLowerCase());
});

test('the key to a layered puzzle decrypts it under its title, and encrypts nothing', () => {
  box.write('b.txt', `A note from the mill\n${[...ATBASH].reverse().join('')}\n`);
  const { stdout } = coin(['crack', 'b.txt', '--save-key', 'found']);
  expect(stdout).toBe(`A note from the mill\n${HOME}\n`);
  expect(coin(['decrypt', 'b.txt', '--key', 'found', '-o', '-']).stdout).toBe(stdout);
  expect(coin(['encrypt', 'a.txt', '--use-key', 'found'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('can only decrypt'),
  });
});

test('a long search, which other threads share, ends as it does on one', async () => {
  const square = ['--cipher', 'playfair', '--keyword', 'qmzxhbvtuksgyeciwfrpdoaln'];
  const { stdout: puzzle } = coin(['encrypt', '--text', TEXT + HOME + HOME.toUpperCase(), ...square]);
  const { plaintext, steps } = await solve(puzzle, { language: 'en' });
  expect(JSON.parse(coin(['crack', '--text', puzzle, '--language', 'en', '--json']).stdout)).toMatchObject({
    plaintext,
    steps,
  });
});

test('crack --lines answers each line', () => {
  const { stdout } = coin(['crack', '-', '--lines'], `${ATBASH}\r\n\r\nxq zzkj wvq pqkkx jjw zxqv kpw qqj\r\n`);
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first).toMatchObject({ plaintext: HOME, line: 1 });
  expect(second).toMatchObject({ warning: expect.any(String), line: 3 });
});

test('a key that is given needs no file, and one that is used again is filled out only into a new file', () => {
  const caesar = ['--cipher', 'caesar', '--shift', '-3'];
  expect(coin(['encrypt', '--text', 'Hello', ...caesar])).toMatchObject({ stdout: 'ebiil', stderr: '' });
  expect(coin(['decrypt', '--text', 'Ebiil', ...caesar]).stdout).toBe('Hello');
  const { stdout } = coin(['encrypt', '--text', 'to', '--key', 'k']);
  const key = box.read('k');
  expect(coin(['encrypt', '--text', 'to', '--use-key', 'k']).stdout).toBe(stdout);
  expect(coin(['encrypt', '--text', 'top', '--use-key', 'k'])).toMatchObject({ status: 1, stdout: '' });
  expect(coin(['encrypt', 'a.txt', '--use-key', 'k']).stderr).toContain(`needs the fuller key ${KEY}`);
  expect(coin(['decrypt', 'a_encrypted.txt', '-o', '-']).stdout).toBe(TEXT.toLowerCase());
  expect(box.read('k')).toEqual(key);
});

test('crack --lines names each cipher, and gives a clue to the puzzle before it', () => {
  box.write('b.txt', 'Wkhuh lv qr sodfh olnh krph\nClue: W = T\nLxfopv ef rnhr, ehr gsi opvoks nyh ecnth xvr cmhsf');
  const { stdout, stderr } = coin(['crack', 'b.txt', '--lines', '--language', 'en']);
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first).toMatchObject({ plaintext: 'There is no place like home', cipher: 'caesar', shift: 3, language: 'en' });
  expect(second).toMatchObject({ cipher: 'vigenere', keyword: 'lemon', key: {}, line: 3 });
  expect(stderr).toContain('took the clue W=t');
});

test('a puzzle from a worksheet is solved from blanks', () => {
  box.write('q.txt', 'The tide waits for nobody.');
  const made = coin(['sheet', 'q.txt', '--cipher', 'atbash', '--answers', 'answers.svg', '--json']);
  const [{ ciphertext }] = JSON.parse(made.stdout).puzzles;
  expect(String(box.read('q.pdf'))).toMatch(/^%PDF/);
  expect(String(box.read('answers.svg'))).toContain('The tide waits for nobody.');
  const answers = 'gsv=the\nwords GRWV\nR=e\nR= Q=x\nhint\nGRWV=tide, DZRGH=waits ULI=for\nM=n Y=b B=y\nyes\n';
  const { stdout } = coin(['assist', '--text', ciphertext, '--blank', '-o', 'out'], answers);
  expect(stdout).toContain('the t__e ___t_ ___ ______.\nGSV GRWV DZRGH ULI MLYLWB.');
  expect(stdout).toMatch(
    / tide .*e is used twice, for V and R.*Nothing was guessed: "Q".*The cracker would read R as i,/s,
  );
  expect(String(box.read('out'))).toBe('THE TIDE WAITS FOR NOBODY.');
});

test('the classroom attacks run', () => {
  const too = ['crack', '--text', '0c0MPNN0OC-0cMIMNIO0P-0cMIMNIO0P', '--method'];
  expect(coin([...too, 'frequency']).stdout).toBe('E  ');
  expect(coin([...too, 'random', '--tries', '1000', '--seed', '49']).stdout).toBe('too');
});

test('assist swaps, undoes and charts from piped answers', () => {
  const { stdout } = coin(['assist', '--text', 'Xyy z', '-o', 'out'], 'no\nt\ns\no a\nundo\nee t\nchart\nyes\n');
  expect(stdout.match(/(?<=Decrypted string: ).*/g)).toEqual(['Tee o', 'See o', 'See a', 'See o']);
  expect(stdout).toMatch(/Nothing was swapped.*Y = e +50\.0% █+/s);
  expect(String(box.read('out'))).toBe('See o');
  expect(coin(['assist', '--text', ATBASH, '--from-crack'], 'yes\n').stdout).toContain(HOME);
});

test('no output lands on a key', () => {
  const made = JSON.parse(coin(['encrypt', 'a.txt', '--seed', '1', '--json']).stdout);
  expect(made).toEqual({ output: 'a_encrypted.txt', key: KEY, seed: 1 });
  const key = box.read(KEY);
  for (const command of ['encrypt', 'crack', 'assist']) {
    expect(coin([command, 'a.txt', '-o', KEY]).stderr).toContain('is a key; add --force');
  }
  expect(box.read(KEY)).toEqual(key);
  symlinkSync('.', `${box.folder}/here`);
  expect(coin(['encrypt', 'a.txt', '-o', 'same', '--key', 'here/same']).status).toBe(2);
  expect(coin(['encrypt', 'a.txt', '-o', 'a_encrypted.txt', '--key', 'new']).stderr).toContain('an earlier key');
  const read = JSON.parse(coin(['decrypt', 'a_encrypted.txt', '--key', 'new', '-o', 'out', '--json']).stdout);
  expect(read).toEqual({ output: 'out', key: 'new', notices: [] });
});

test('a key that appears meanwhile is kept', async () => {
  const child = box.start(['coin', 'encrypt', '-', '--key', 'k', '-o', 'out']);
  child.stdin.write('ab '.repeat(30_000));
  await once(child.stderr, 'data');
  box.write('k', 'another');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
  expect([box.files(), String(box.read('k'))]).toEqual([['a.txt', 'k'], 'another']);
});

test('Ctrl-C is heard while the input is silent, and leaves nothing', async () => {
  const child = box.start(['coin', 'crack', '-', '--lines', '--method', 'frequency', '-o', 'out']);
  await until(() => box.files().length === 2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect(box.files()).toEqual(['a.txt']);
});

test('what is no cipher gets a warning', () => {
  expect(coin(['assist', '--text', 'xq zzkj wvq pqkkx', '--from-crack']).stderr).toContain('Warning: ');
  const { stdout } = coin(['crack', '-', '--lines', '--method', 'frequency'], '1.\nabc');
  expect(stdout).toMatch(/^\{"plaintext":"1\.".*holds no letter.*\n.*"line":2\}\n$/);
});

test('Ctrl-C stops a search in the middle of a line, and leaves nothing', async () => {
  const endless = ['--method', 'random', '--tries', '1000000000', '--seed', '1'];
  const running = box.watch(['coin', 'crack', 'a.txt', '--lines', ...endless, '-o', 'out']);
  await until(() => box.files().length === 2);
  expect((await running.interrupt()).status).toBe(130);
  expect(box.files()).toEqual(['a.txt']);
});

test('crack says how far to trust its reading', () => {
  const { stdout, stderr } = coin(['crack', '--text', ATBASH.replace(/\W/g, ''), '--alternatives', '1']);
  expect(stdout).toBe(HOME.replace(/\W/g, ''));
  expect(stderr).toMatch(/^In words: There is no place like home .*\nConfidence: \d+%\n(Unsure.*\n)?Or \(.*%\): /m);
});

test.each(['encrypt', 'decrypt', 'crack', 'assist'])('%s refuses UTF-16 with no byte-order mark', (command) => {
  box.write('wide.txt', Buffer.from(ATBASH, 'utf16le'));
  const { status, stderr } = coin([command, 'wide.txt']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^lab: wide.txt: .*UTF-16 with no byte-order mark/);
  expect(box.files()).toEqual(['a.txt', 'wide.txt']);
});

test('a cryptogram names the letters that it leaves readable', () => {
  const { stderr } = coin(['encrypt', '--letters', '--text', 'café', '--key', 'k']);
  expect(stderr).toContain('Note: a cryptogram changes only A to Z, so letters such as é are left as they are.');
});

test.each([
  ['encrypt a.txt -o sheet.pdf', 'would hold text, not PDF'],
  ['encrypt a.txt -o sheet.svg', 'would hold text, not SVG'],
  ['encrypt a.txt --key key.pdf', 'would hold JSON, not PDF'],
  ['encrypt a.txt -o - --key k --json', 'standard output'],
  ['crack a.txt -o found.json', 'would hold text, not JSON'],
  ['crack a.txt --lines -o found.csv', 'would hold JSON, not CSV'],
  ['crack a.txt --save-key key.png', 'would hold JSON, not PNG'],
  ['assist a.txt -o solved.docx', 'would hold text, not DOCX'],
  ['encrypt a.txt --shift 3', 'shift is for the cipher affine, caesar'],
  ['encrypt a.txt --cipher affine --multiplier 2', 'two letters one symbol'],
  ['decrypt a.txt --cipher vigenere', 'do not give the whole key'],
  ['sheet a.txt -o sheet.txt', 'must end in .pdf or .svg'],
  ['sheet a.txt --paper b9', 'not a paper size'],
  ['crack a.txt --hint 123', 'neither a word nor a pair'],
  ['crack a.txt --hint Z=e', 'names Z'],
  ['crack a.txt --hint N=', 'one character after'],
  ['crack a.txt --hint N=ab', 'one character after'],
  ['crack a.txt --hint N=e --hint n=t', 'contradicts N=e'],
  ['crack a.txt --method frequency --alternatives 3', 'gives no alternatives'],
])('%s is wrong usage, and writes nothing', (line, reason) => {
  expect(coin(line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(box.files()).toEqual(['a.txt']);
});

test('a text keeps a format of its own through the cipher', () => {
  box.write('table.csv', 'a,b\n');
  expect(coin(['encrypt', 'table.csv', '-o', 'hidden.csv']).status).toBe(0);
  expect(coin(['decrypt', 'hidden.csv', '-o', 'back.pdf']).status).toBe(2);
  coin(['decrypt', 'hidden.csv', '-o', 'back.html']);
  expect(String(box.read('back.html'))).toBe('a,b\n');
});

test.skipIf(process.platform === 'win32')('a key that is printed is printed once, whole', () => {
  const { stdout } = coin(['encrypt', '-', '-o', '/dev/null', '--key', '/dev/stdout'], `${'a'.repeat(200_000)}b`);
  expect(Object.values(JSON.parse(stdout).symbols)).toEqual(['a', 'b']);
});

test('a cipher may be named as it is spelt, and a keyword that is given as --key is remarked on', () => {
  const { status, stderr } = coin(['encrypt', '--text', 'Hello', '--cipher', 'Vigenère', '--key', 'lemon']);
  expect(status).toBe(0);
  expect(stderr).toContain('--key names a file, so this key is random; choose one with --keyword');
});
