import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import * as v from 'valibot';
import { KEY_FORMAT, KEY_VERSION, storableKey } from './storable';
import { CIPHER_NAMES, type CipherKey, cipherNamed } from './table';

const NOT_A_KEY_FILE = `this is not a key file: its "format" is not "${KEY_FORMAT}"`;
const HEADER = v.looseObject(
  { format: v.literal(KEY_FORMAT, NOT_A_KEY_FILE), version: v.optional(v.unknown()) },
  NOT_A_KEY_FILE,
);
const NO_CIPHER = `a key must be an object whose "cipher" is one of ${CIPHER_NAMES.join(', ')}`;
const NAMED = v.object({ cipher: v.picklist(CIPHER_NAMES, NO_CIPHER) }, NO_CIPHER);

function parse<Output>(schema: v.GenericSchema<unknown, Output>, given: unknown, option?: string): Output {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  throw new LabError('invalid-key', result.issues[0].message, { option });
}

/** A copy of a caller's key, checked and in its usual spelling. `option` names the option that it came in, if any. */
export function checkKey(key: unknown, option?: string): CipherKey {
  return storableKey(parse(cipherNamed(parse(NAMED, key, option).cipher).keySchema, key, option));
}

/** A key file: versioned JSON. */
export function formatKey(key: CipherKey): string {
  return `${JSON.stringify(checkKey(key), null, 2)}\n`;
}

/** Reads the key file of any cipher. */
export function parseCipherKey(input: string | Uint8Array): CipherKey {
  let data: unknown;
  try {
    data = JSON.parse(normalizeText(input));
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw new LabError('invalid-key', `this is not a key file, or it is damaged: ${reason}`);
  }
  const file = parse(HEADER, data);
  if (file.version === KEY_VERSION) return checkKey(file);
  const version = JSON.stringify(file.version) ?? 'missing';
  throw new LabError('unsupported-version', `the key's version is ${version}, and only ${KEY_VERSION} can be read`);
}

/** Whether a text starts as a key file does, of any version. The rest of it may be missing or damaged. */
export function looksLikeKeyFile(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${KEY_FORMAT}"`, 's').test(start);
}
