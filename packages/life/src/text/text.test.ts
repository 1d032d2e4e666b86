import { expect, test } from 'vitest';
import { patternToMatrix } from '../index';
import { patternFromText } from './text';

const drawn = (text, options) => patternToMatrix(patternFromText(text, options)).map((row) => row.join(''));
const population = (text, options) => patternFromText(text, options).cells.population;

test('a letter stands upright and reads from the left', () => {
  expect(drawn('L')).toEqual([...Array(8).fill('1000'), '1111']);
});

test('each letter of the three alphabets has dots, and an accent adds some however it is typed', () => {
  const letters = 'ßæøłðþıẞαβγδεζηθικλμνξοπρςστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяґєђљњћџ0123456789!?&@€“”…♥';
  for (const letter of letters + letters.toUpperCase()) expect(population(letter), letter).toBeGreaterThan(0n);
  for (const letter of 'éÅñçőșệάΏϊΰΫёЙў') {
    expect(population(letter), letter).toBeGreaterThan(population(letter.normalize('NFD')[0]));
    expect(drawn(letter.normalize('NFD'))).toEqual(drawn(letter));
  }
});

test('lines are centred and never touch, with any line ending', () => {
  expect(drawn('I\r\nIII')).toEqual(drawn('I\nIII'));
  expect(drawn('I\nIII')[0]).toMatch(/^(0+)1+\1$/);
  expect(population('gy\nÅÅ')).toBe(population('gy') + population('ÅÅ'));
});

test('a width enlarges the letters by a whole factor', () => {
  expect(patternFromText('L', { width: 13 }).cells.bounds).toMatchObject({ width: 12n, height: 27n });
  expect(population('L', { width: 1 })).toBe(population('L'));
});

test('what the font lacks is named, and an empty or endless text is refused', () => {
  expect(() => patternFromText('Ada 🎂 愛')).toThrow('lacks 🎂 (U+1F382), 愛 (U+611B)');
  expect(() => patternFromText('a\x1b')).toThrow('lacks U+001B;');
  expect(() => patternFromText(' \n')).toThrow('nothing to show');
  expect(() => patternFromText('a'.repeat(10_001))).toThrow('limit of 10000');
});
