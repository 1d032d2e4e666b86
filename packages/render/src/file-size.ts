import { quote, ValueError } from '@lab/core';

const SIZE = /^(\d+(?:\.\d+)?|\.\d+) ?(?:([kmg])(i?))?(?:b|bytes?)?$/i;

/** Reads a size such as 500kB, 8M or 256KiB, in whole bytes. A kB is 1,000 bytes, which keeps to either meaning of it. */
export function readFileSize(text: string): number {
  const [, amount, prefix, binary] = SIZE.exec(text.trim()) ?? [];
  const unit = (binary ? 1024 : 1000) ** (prefix ? 1 + 'kmg'.indexOf(prefix.toLowerCase()) : 0);
  // The product of a decimal fraction may fall just short of the whole number that is meant.
  const bytes = Math.floor(Number(amount) * unit + 1e-6);
  if (Number.isSafeInteger(bytes) && bytes >= 1) return bytes;
  throw new ValueError(`${quote(text)} is no size of a file; write one like 500kB or 8MB`, { option: 'maxSize' });
}
