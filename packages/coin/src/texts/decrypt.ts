import { checkString } from '@lab/core';
import { callback, flag, optionsParser, wholeNumber } from '@lab/core/options';
import { holdingBack } from '../ciphers/parts/whole-text';
import { type ChainKey, isChain, type Layer, type StoredKey } from '../keys/chain';
import { checkChain, checkKey } from '../keys/key-file';
import { isOtherLayer, undoOtherLayer } from '../keys/layers';
import { cipherNamed } from '../keys/table';
import type { DecryptOptions, Decryptor } from '../notations/notation';
import { separateClues } from './clues';
import { aroundReading, cutFrame } from './framed';

const parseOptions = optionsParser<DecryptOptions>({ lenient: flag, onNotice: callback(), firstLine: wholeNumber(1) });

/** What one layer cannot read is left for the next, as it was when the puzzle was cracked. */
export function undoLayer(text: string, layer: Layer, onNotice?: DecryptOptions['onNotice']): string {
  return isOtherLayer(layer) ? undoOtherLayer(text, layer) : decrypt(text, layer, { lenient: true, onNotice });
}

function chainDecryptor({ layers, plainLines }: ChainKey, { onNotice }: DecryptOptions): Decryptor {
  return holdingBack('a chain', (text) => {
    const frame = cutFrame(separateClues(text).ciphertext, ...plainLines);
    const reading = layers.reduce((top, layer) => undoLayer(top, layer, onNotice), frame.ciphertext);
    const { before, after } = aroundReading(frame, reading);
    return before + reading + after;
  });
}

function decryptorFor(key: StoredKey, options: DecryptOptions): Decryptor {
  if (isChain(key)) return chainDecryptor(checkChain(key), options);
  const checked = checkKey(key);
  return cipherNamed(checked.cipher).decryptor(checked, options);
}

/** Decrypts a text of any length, which comes in pieces. */
export function createDecryptor(key: StoredKey, options: DecryptOptions = {}): Decryptor {
  const { write, end } = decryptorFor(key, parseOptions(options));
  return {
    write(piece: string): string {
      checkString('the text', piece);
      return write(piece);
    },
    end,
  };
}

/** Reads a text with its key. Coins may be wrapped over lines or stand among prose. A cryptogram keeps its case and layout. */
export function decrypt(text: string, key: StoredKey, options?: DecryptOptions): string {
  const decryptor = createDecryptor(key, options);
  return decryptor.write(text) + decryptor.end();
}
