import { gunzipSync, gzipSync } from 'node:zlib';
import { Random } from '@lab/core';
import { expect, test } from 'vitest';
import { gunzip, gzip } from './gzip';

/** Sizes around those of the inflater's window and of its pieces. */
const SIZES = [0, 1, 999, 2 ** 15, 2 ** 16 - 1, 2 ** 16, 2 ** 16 + 1, 2 ** 17, 200_000];

test('any members, with any zeros after them, read as zlib wrote them, and the reverse', () => {
  const random = new Random(1);
  for (let trial = 0; trial < 16; trial++) {
    const most = random.choice([0, 3, 255]);
    const member = () => new Uint8Array(random.choice(SIZES)).map(() => random.uint32() & most);
    const members = Array.from({ length: random.randint(1, 4) }, member);
    const padding = Buffer.alloc(random.choice([0, 1, 512]));
    const whole = Buffer.concat(members);
    expect(whole.equals(gunzip(Buffer.concat([...members.map((each) => gzipSync(each)), padding])))).toBe(true);
    expect(whole.equals(gunzipSync(Buffer.concat([...gzip(members)])))).toBe(true);
  }
});

test("a cut anywhere, or a wrong bit in either member's trailer, is refused", () => {
  const first = gzipSync('3o$');
  const packed = Buffer.concat([first, gzipSync('2o!')]);
  for (let length = 2; length < packed.length; length++) {
    if (length !== first.length) expect(() => gunzip(packed.subarray(0, length))).toThrow('damaged: it is cut short');
  }
  for (const end of [first.length, packed.length]) {
    for (let at = end - 8; at < end; at++) {
      expect(() => gunzip(packed.with(at, packed[at] ^ 1))).toThrow(/damaged: incorrect (data|length) check/);
    }
  }
});
