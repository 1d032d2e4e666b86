export { LabError } from '@lab/core';
export type { CipherKind } from './cipher/ciphertext';
export type { Key } from './cipher/key';
export { type Alternative, type CrackOptions, type CrackResult, crack } from './crack/crack';
