import type { RandomSource } from '@lab/core';

/** Random words with this many letters in all, none of them inside another either way round. */
export function drawWords(draw: () => string, letters: number): string[] {
  const words: string[] = [];
  for (let total = 0; total < letters; ) {
    const word = draw();
    const readings = [word, [...word].reverse().join('')];
    if (words.some((other) => readings.some((reading) => other.includes(reading) || reading.includes(other)))) continue;
    words.push(word);
    total += word.length;
  }
  return words;
}

const ENGLISH_MIX = 'eeeeeeeeeeesssssssiiiiiiiaaaaaaarrrrrrnnnnnnttttttooooolllllddddcccuuugggppmmhhbbyfkvw';

/** A made-up word with the letters of an English one. */
export function nonsenseWord(random: RandomSource, shortest: number, longest: number): string {
  return Array.from({ length: random.randint(shortest, longest) }, () => random.choice(ENGLISH_MIX)).join('');
}
