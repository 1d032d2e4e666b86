import { LabError } from '@lab/core';
import { Alphabet, type Spelling } from './alphabet';
import { Characters } from './characters';
import { LetterModel } from './letter-model';
import { Vocabulary } from './vocabulary';
import type { Weights } from './weights';
import { WordModel } from './word-model';

export const MODEL_VERSION: number = 1;

/** All that cracking knows about one language. Each model is unpacked when it is first asked for. */
export interface Language {
  /** As a sentence names it. */
  readonly name: string;
  readonly alphabet: Alphabet;
  readonly characters: Characters;
  readonly weights: Weights;
  /** The letter model of running text, with its spaces and marks. */
  spaced(): LetterModel;
  /** The letter model of running text without them. */
  unspaced(): LetterModel;
  /** The letter model of the vocabulary, each word counted once. It judges the words that are not in the vocabulary. */
  spelling(): LetterModel;
  words(): WordModel;
}

/** The part of a trained model that people can read. It is stored as JSON, beside the tables. */
export interface Manifest {
  version: number;
  name: string;
  spelling: Spelling;
  weights: Weights;
}

/** Calls `make` the first time that its result is wanted, and never again. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return (): T => {
    made ??= make();
    return made;
  };
}

/** Makes a language of what training wrote. `readTable` gives the bytes of a table by its name. */
export function openLanguage(manifest: Manifest, readTable: (name: string) => Uint8Array): Language {
  const { version, name, spelling, weights } = manifest;
  if (version !== MODEL_VERSION) {
    const message = `the model of ${name} has version ${version}, and only ${MODEL_VERSION} can be read`;
    throw new LabError('unsupported-version', message);
  }
  const alphabet = new Alphabet(spelling);
  const readLetters = (model: string): LetterModel =>
    new LetterModel(alphabet.classCount, { masks: readTable(`${model}.masks`), costs: readTable(`${model}.costs`) });
  const readWords = (): WordModel => {
    const stored = {
      novelCosts: readTable('novelCosts'),
      followers: readTable('followers'),
      pairCounts: readTable('pairCounts'),
    };
    return new WordModel(new Vocabulary(readTable('tokens')), stored, weights.discounts);
  };
  return {
    name,
    alphabet,
    characters: new Characters(alphabet, weights.characters),
    weights,
    spaced: once(() => readLetters('spaced')),
    unspaced: once(() => readLetters('unspaced')),
    spelling: once(() => readLetters('spelling')),
    words: once(readWords),
  };
}
