// A link's fragment is `#WORLD/VERSION/DATA`. The data is JSON, packed in the zlib format and written in base64url.
// zlib's checksum is what tells a link that was cut short or mistyped from a good one.
import { groupDigits, LabError } from '@lab/core';
import { base64urlnopad } from '@scure/base';
import type { Versioned } from './format';

/** The most characters in a fragment. */
const MAX_FRAGMENT_LENGTH = 32_000;
/** The most bytes of JSON in a link, which bounds the work of unpacking and of reading one. */
const MAX_JSON_BYTES = 1_000_000;

function tooLong(): LabError {
  const limit = `A link holds ${groupDigits(MAX_FRAGMENT_LENGTH)} characters, which unpack to 1 MB at most.`;
  return new LabError('link-too-long', `This is too large for a link. ${limit} Share it as a file instead.`);
}

/** The world that a fragment names, which is empty for the first screen. */
export function worldOf(fragment: string): string {
  return fragment.slice(1).split('/', 1)[0];
}

export async function formatLink(world: string, { version, data }: Versioned): Promise<string> {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size > MAX_JSON_BYTES) throw tooLong();
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  if (packed.byteLength > MAX_FRAGMENT_LENGTH) throw tooLong();
  const fragment = `#${world}/${version}/${base64urlnopad.encode(new Uint8Array(packed))}`;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw tooLong();
  return fragment;
}

async function unpack(text: string): Promise<Blob> {
  const packed = new Blob([Uint8Array.from(base64urlnopad.decode(text))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).blob();
}

/** What a fragment holds, or nothing if it only names a world. */
export async function parseLink(fragment: string): Promise<Versioned | undefined> {
  if (/^#[^/]*\/?$/.test(fragment)) return undefined;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw tooLong();
  try {
    const [, version, text] = /^#[^/]+\/([1-9]\d*)\/(.+)$/.exec(fragment) ?? [];
    const json = await unpack(text);
    if (json.size > MAX_JSON_BYTES) throw tooLong();
    return { version: Number(version), data: JSON.parse(await json.text()) };
  } catch (cause) {
    if (cause instanceof LabError) throw cause;
    throw new LabError('damaged-link', 'This link is damaged. It may have been cut short when it was sent.', { cause });
  }
}
