import { closeSync, openSync, readSync } from 'node:fs';
import { extname } from 'node:path';
import { LabError, Random, type RandomSource } from '@lab/core';
import { fileError, writeFileAtomic } from '@lab/core/node';
import { TextFileDecoder } from '../decode-chunks';
import { symbolsOf } from '../keys/table';
import { COIN_LENGTH, COIN_PATTERN } from '../notations/coins/coin';
import { createEncipherer } from '../texts/encipher';
import { AssertionError, type Dictionary, demandRandom, demandString } from './assert';
import { randomDecrypt as randomDecryptWithList } from './attacks';
import { coinReader, demandAlphabet } from './cipher';
import { reverseDict } from './collections';
import { getPctCommonWords as getPctWithList } from './words';

const CHUNK_BYTES = 1 << 18;

function* readPieces(path: string): Generator<string> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const decoder = new TextFileDecoder();
    const chunk = new Uint8Array(CHUNK_BYTES);
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      yield decoder.write(chunk.subarray(0, size));
    }
    yield decoder.end();
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Runs some work, and turns its complaints into the `AssertionError` that the classic functions promise. */
function asserting<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof AssertionError || !(error instanceof LabError)) throw error;
    throw new AssertionError(error.message, error);
  }
}

/** Converts a file piece by piece, into one that has `suffix` before its extension. */
function convertFile(path: string, suffix: string, convert: (piece: string) => string | Uint8Array): void {
  demandString('the path', path);
  const extension = extname(path);
  const pieces = readPieces(path);
  function* converted(first: string): Generator<string | Uint8Array> {
    yield convert(first);
    for (const piece of pieces) yield convert(piece);
  }
  try {
    const target = `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
    // Reading starts before writing does. If the folder is missing, the error then names the input, not the output.
    const first = asserting(() => pieces.next().value);
    asserting(() => writeFileAtomic(target, converted(first)));
  } finally {
    pieces.return(undefined);
  }
}

/** Writes `NAME_encrypted.EXT`, and returns the key from characters to coins. */
export function encryptFile(path: string, random: RandomSource = new Random()): Map<string, string> {
  demandRandom(random);
  const encryptor = createEncipherer({}, random);
  convertFile(path, '_encrypted', (piece) => {
    demandAlphabet(piece);
    return encryptor.write(piece);
  });
  return reverseDict(symbolsOf(encryptor.key));
}

/** Writes `NAME_decrypted.EXT`. The dictionary maps coins to characters. */
export function decryptFile(path: string, dictionary: Dictionary<string, string>): void {
  const read = coinReader(dictionary);
  let rest = '';
  convertFile(path, '_decrypted', (piece) => {
    const text = rest + piece;
    const matches = [...text.matchAll(new RegExp(COIN_PATTERN, 'gi'))];
    // What follows the last whole coin may be the start of one that ends in the next piece.
    const lastCoin = matches.at(-1);
    const afterCoins = lastCoin ? lastCoin.index + COIN_LENGTH : 0;
    rest = text.slice(Math.max(afterCoins, text.length - COIN_LENGTH));
    return read(matches.map(([coin]) => coin));
  });
}

/** The words themselves, or those in the file that a path names. */
function wordsIn(words: string | Iterable<string> | undefined): Iterable<string> | undefined {
  if (typeof words !== 'string') return words;
  const text = asserting(() => [...readPieces(words)].join(''));
  return text.match(/\S+/g) ?? [];
}

/** As in the main entry, but `words` may be the path of a file with a word on each line. */
export function getPctCommonWords(text: string, words?: string | Iterable<string>): number {
  return getPctWithList(text, wordsIn(words));
}

/** As in the main entry, but `words` may be the path of a file with a word on each line. */
export function randomDecrypt(
  text: string,
  tries: number,
  words?: string | Iterable<string>,
  random?: RandomSource,
): string {
  return randomDecryptWithList(text, tries, wordsIn(words), random);
}
