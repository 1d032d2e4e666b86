import { unzipSync } from 'fflate';
import { ENGLISH } from './english.generated';
import { LetterModel } from './letter-model';
import { Vocabulary } from './vocabulary';
import { WordModel } from './word-model';

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return (): T => {
    made ??= make();
    return made;
  };
}

const archive: () => Uint8Array = once(() => {
  const binary = atob(ENGLISH);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
});

function part(name: string): Uint8Array {
  return unzipSync(archive(), { filter: (file): boolean => file.name === name })[name];
}

function letterModel(name: string): () => LetterModel {
  return once(() => new LetterModel(part(`${name}.masks`), part(`${name}.costs`)));
}

/** The parts of the model, each unpacked when it is first needed. */
export const english = {
  /** Running text with its spaces and marks. */
  spaced: letterModel('spaced'),
  /** Running text, letters only. */
  unspaced: letterModel('unspaced'),
  /** Each word of the vocabulary once, to judge words that are not in it. */
  spelling: letterModel('spelling'),
  words: once(
    () =>
      new WordModel(new Vocabulary(part('tokens')), {
        novelCosts: part('novelCosts'),
        followers: part('followers'),
        pairCounts: part('pairCounts'),
      }),
  ),
};
