import { closeSync, openSync, readSync } from 'node:fs';
import { extname } from 'node:path';
import { LabError, Random, type RandomSource } from '@lab/core';
import { fileError, writeFileAtomic } from '@lab/core/node';
import { ChunkDecoder } from '../cipher/chunk-decoder';
import { COIN_LENGTH, COIN_PATTERN } from '../cipher/coin';
import { createEncryptor } from '../cipher/encrypt';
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
    const decoder = new ChunkDecoder();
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

function asserting<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof LabError && !(error instanceof AssertionError)
      ? new AssertionError(error.message, error)
      : error;
  }
}

function convertFile(path: string, suffix: string, convert: (piece: string) => string | Uint8Array): void {
  demandString('the path', path);
  const extension = extname(path);
  const pieces = readPieces(path);
  function* converted(first: string): Generator<string | Uint8Array> {
    yield convert(first);
    for (const piece of pieces) yield convert(piece);
  }
  try {
    // The first piece is read at once, so that a missing file is blamed before its missing folder is.
    const target = `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
    asserting(() => writeFileAtomic(target, converted(pieces.next().value)));
  } finally {
    pieces.return(undefined);
  }
}

/** Writes `NAME_encrypted.EXT`, and returns the key from characters to coins. */
export function encryptFile(path: string, random: RandomSource = new Random()): Map<string, string> {
  demandRandom(random);
  const encryptor = createEncryptor({}, random);
  convertFile(path, '_encrypted', (piece) => {
    demandAlphabet(piece);
    return encryptor.write(piece);
  });
  return reverseDict(encryptor.key.symbols);
}

/** Writes `NAME_decrypted.EXT`. The dictionary maps coins to characters. */
export function decryptFile(path: string, dictionary: Dictionary<string, string>): void {
  const read = coinReader(dictionary);
  let rest = '';
  convertFile(path, '_decrypted', (piece) => {
    const text = rest + piece;
    const matches = [...text.matchAll(new RegExp(COIN_PATTERN, 'gi'))];
    const end = (matches.at(-1)?.index ?? -COIN_LENGTH) + COIN_LENGTH;
    rest = text.slice(Math.max(end, text.length - COIN_LENGTH));
    return read(matches.map(([coin]) => coin));
  });
}

function wordsIn(words: string | Iterable<string> | undefined): Iterable<string> | undefined {
  return typeof words === 'string' ? asserting(() => [...readPieces(words)].join('').match(/\S+/g) ?? []) : words;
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
