import { checkRandom, checkString, groupDigits, LabError, Random, type RandomSource, ValueError } from '@lab/core';
import { callback, flag, oneOf, optionsParser, satisfying, wholeNumber } from '@lab/core/options';
import { type Lettered, lettersOf } from '../ciphers/parts/cipher-letters';
import type { StoredKey } from '../keys/chain';
import { checkKey } from '../keys/key-file';
import { LANGUAGE_CODES, type LanguageCode } from '../keys/language-codes';
import { alphabetFor, drawSettings, partsIn } from '../keys/settings';
import { type CipherKey, cipherNamed, KEY_PARTS, type KeySettings, symbolsOf, USUAL_CIPHERS } from '../keys/table';
import { grouper } from '../notations/groups';

/** Any letter but those from A to Z. */
const OTHER_LETTER = /(?![a-zA-Z])\p{L}/gu;

/** The cipher is `coins` if neither it nor a key is given. A part of the key that is left out is drawn at random. */
export interface EncipherOptions extends Partial<KeySettings> {
  /** An earlier key to use again. It is left unchanged: what it lacks is drawn at random, and added to a copy. */
  key?: StoredKey;
  /** Under `es` the alphabet has 27 letters, with ñ after n. */
  language?: LanguageCode;
  /** Drops blanks and marks, and writes the letters in groups of so many. */
  groups?: number;
  /** The text is put in lower case unless this is set. Numbers and symbols have no case to keep. */
  keepCase?: boolean;
  /** Is told of what the cipher leaves readable, or cannot keep. */
  onNotice?: (message: string) => void;
}

/** Encrypts a text that comes in pieces, cut between characters. Its settings include the parts that were drawn. */
export interface Encipherer extends KeySettings {
  /** Covers all that has been written so far. */
  readonly key: CipherKey;
  /** The next part of the ciphertext, in UTF-8. */
  write(piece: string): Uint8Array;
  /** The rest of the ciphertext, after the last piece. */
  end(): Uint8Array;
}

/** A ciphertext, its key, and the settings that were given or drawn. */
export interface Enciphered extends KeySettings {
  /** The text in cipher. */
  ciphertext: string;
  /** What `decrypt` reads it with. */
  key: CipherKey;
}

/** The cipher's own table checks the settings. */
const parseOptions = optionsParser<Omit<EncipherOptions, keyof KeySettings>>({
  key: satisfying((key) => typeof key === 'object', 'a key'),
  language: oneOf(LANGUAGE_CODES),
  groups: wholeNumber(1),
  keepCase: flag,
  onNotice: callback(),
});

/** The settings, and a key of our own that is whole or is to be filled in. */
function chooseKey(options: EncipherOptions, alphabet: string, random: RandomSource): KeySettings & { key: CipherKey } {
  if (!options.key) {
    const settings = drawSettings({ ...options, cipher: options.cipher ?? USUAL_CIPHERS.message }, alphabet, random);
    return { ...settings, key: cipherNamed(settings.cipher).keyOf(settings, alphabet) };
  }
  const option = (['cipher', ...KEY_PARTS] as const).find((name) => options[name] !== undefined);
  if (option) {
    throw new ValueError('an earlier key says all there is to say of the cipher; leave the other settings out', {
      option,
    });
  }
  const key = checkKey(options.key, 'key');
  return { cipher: key.cipher, ...partsIn(key), key };
}

/** Returns a function that looks at each piece, and gives notice of the first letter that the key leaves readable. */
function readableLetterFinder(key: CipherKey, onNotice?: (message: string) => void): (piece: string) => void {
  const hidden = new Set([...symbolsOf(key).values(), ...lettersOf(key as Lettered)]);
  const { notation, grouping } = cipherNamed(key.cipher);
  // A cipher that rewrites the whole text says for itself what it loses.
  let isLooking = onNotice !== undefined && notation.hidesOnlyLetters && !grouping;
  return (piece: string): void => {
    const letter = isLooking ? piece.match(OTHER_LETTER)?.find((each) => !hidden.has(each.toLowerCase())) : undefined;
    if (letter === undefined) return;
    isLooking = false;
    onNotice?.(`a cryptogram changes only A to Z, so letters such as ${letter} are left as they are`);
  };
}

function bytesOf(written: string | Uint8Array): Uint8Array {
  return typeof written === 'string' ? new TextEncoder().encode(written) : written;
}

/** Encrypts a text of any length, which comes in pieces. */
export function createEncipherer(options: EncipherOptions = {}, random: RandomSource = new Random()): Encipherer {
  const { language, groups, keepCase, onNotice } = parseOptions(options);
  checkRandom(random);
  const alphabet = alphabetFor(language);
  const chosen = chooseKey(options, alphabet, random);
  const cipher = cipherNamed(chosen.cipher);
  const { name, hidesOnlyLetters, keepsCase } = cipher.notation;
  if (groups !== undefined && !hidesOnlyLetters) {
    throw new ValueError(`${name} hide their spaces already, so groups are for the other ciphers`, {
      option: 'groups',
    });
  }
  if (groups !== undefined && cipher.grouping === 'never') {
    throw new ValueError(`${cipher.name} needs its spaces, so groups are for the other ciphers`, { option: 'groups' });
  }
  if (keepCase && !keepsCase) onNotice?.(`${name} have no capitals, so the text comes back in lower case`);
  const encryptor = cipher.encryptor(chosen.key, { random, alphabet, groups, onNotice });
  // A cipher that makes its own groups is given one long one.
  const regroup = groups === undefined ? undefined : grouper(cipher.grouping ? Number.POSITIVE_INFINITY : groups);
  const noticeReadableLetter = readableLetterFinder(chosen.key, onNotice);
  return {
    ...chosen,
    write(piece: string): Uint8Array {
      checkString('the text', piece);
      const text = keepCase && keepsCase ? piece : piece.toLowerCase();
      noticeReadableLetter(text);
      return bytesOf(encryptor.write(regroup?.(text) ?? text));
    },
    end: (): Uint8Array => bytesOf(encryptor.end?.() ?? ''),
  };
}

/** Encrypts a text in any of the `CIPHER_NAMES`. `onNotice` is told of what will not come back. */
export function encipher(text: string, options?: EncipherOptions, random?: RandomSource): Enciphered {
  const { write, end, ...chosen } = createEncipherer(options, random);
  checkString('the text', text);
  const { maxTextLength } = cipherNamed(chosen.cipher).notation;
  if (text.length > maxTextLength) {
    throw new LabError('too-large', `the limit is ${groupDigits(maxTextLength)} characters; use createEncipherer`);
  }
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return { ciphertext: decoder.decode(write(text)) + decoder.decode(end()), ...chosen };
}
