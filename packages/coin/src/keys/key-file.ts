import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import * as v from 'valibot';
import { type ChainKey, isChain, type Layer, type StoredKey } from './chain';
import { isOtherLayer, schemaOf } from './layers';
import { KEY_FORMAT, KEY_VERSION, storableKey } from './storable';
import { CIPHER_NAMES, type CipherKey, cipherNamed } from './table';

const NOT_A_KEY_FILE = `this is not a key file: its "format" is not "${KEY_FORMAT}"`;
const HEADER = v.looseObject(
  { format: v.literal(KEY_FORMAT, NOT_A_KEY_FILE), version: v.optional(v.unknown()) },
  NOT_A_KEY_FILE,
);
const NO_CIPHER = `a key must be an object whose "cipher" is one of ${CIPHER_NAMES.join(', ')}`;
const NAMED = v.object({ cipher: v.picklist(CIPHER_NAMES, NO_CIPHER) }, NO_CIPHER);
const MAX_LAYERS = 30;
const NO_CHAIN = `a chain needs a list of up to ${MAX_LAYERS} "layers", and two whole numbers as its "plainLines"`;
const LINE_COUNT = v.pipe(v.number(NO_CHAIN), v.integer(NO_CHAIN), v.minValue(0, NO_CHAIN));
const CHAIN = v.object(
  {
    layers: v.pipe(v.array(v.looseObject({}, NO_CHAIN), NO_CHAIN), v.maxLength(MAX_LAYERS, NO_CHAIN)),
    plainLines: v.tuple([LINE_COUNT, LINE_COUNT], NO_CHAIN),
  },
  NO_CHAIN,
);

function parse<Output>(schema: v.GenericSchema<unknown, Output>, given: unknown, option?: string): Output {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  throw new LabError('invalid-key', result.issues[0].message, { option });
}

function checkCipherKey(key: unknown, option?: string): CipherKey {
  return storableKey(parse(cipherNamed(parse(NAMED, key, option).cipher).keySchema, key, option));
}

/** A layer is written without the heading of a key file. */
function checkLayer(layer: { cipher?: unknown }): Layer {
  if (!isOtherLayer(layer)) return { ...checkCipherKey(layer) };
  const { success, output, issues } = v.safeParse(schemaOf(layer), layer, { abortEarly: true });
  if (success) return { cipher: layer.cipher, ...output } as Layer;
  throw new LabError('invalid-key', `the layer ${layer.cipher} has no valid "${issues[0].path?.[0].key}"`);
}

export function checkChain(key: unknown): ChainKey {
  const { layers, plainLines } = parse(CHAIN, key);
  return storableKey({ cipher: 'chain', plainLines, layers: layers.map(checkLayer) });
}

/**
 * A copy of a caller's key, checked and in its usual spelling. `option` names the option that it came in, if any.
 * A chain will do only if it has no more than one cipher.
 */
export function checkKey(key: unknown, option?: string): CipherKey {
  if (!isChain(key)) return checkCipherKey(key, option);
  const { layers } = checkChain(key);
  if (layers.length === 1 && !isOtherLayer(layers[0])) return storableKey(layers[0]);
  throw new LabError('invalid-key', 'this key undoes the layers of a cracked puzzle, and can only decrypt', { option });
}

function checkStoredKey(key: unknown): StoredKey {
  return isChain(key) ? checkChain(key) : checkCipherKey(key);
}

/** A key file: versioned JSON. */
export function formatKey(key: StoredKey): string {
  return `${JSON.stringify(checkStoredKey(key), null, 2)}\n`;
}

/** Reads the key file of any cipher, or of a chain of them. */
export function parseCipherKey(input: string | Uint8Array): StoredKey {
  let data: unknown;
  try {
    data = JSON.parse(normalizeText(input));
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw new LabError('invalid-key', `this is not a key file, or it is damaged: ${reason}`);
  }
  const file = parse(HEADER, data);
  if (file.version === KEY_VERSION) return checkStoredKey(file);
  const version = JSON.stringify(file.version) ?? 'missing';
  throw new LabError('unsupported-version', `the key's version is ${version}, and only ${KEY_VERSION} can be read`);
}

/** Whether a text starts as a key file does, of any version. The rest of it may be missing or damaged. */
export function looksLikeKeyFile(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${KEY_FORMAT}"`, 's').test(start);
}
