// Files as they are handed in, before any is read.
import { LabError } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { unzipSync } from 'fflate';

const MEGABYTE = 2 ** 20;
export const MAX_FILE_BYTES: number = MEGABYTE;
const MAX_ZIP_BYTES: number = 256 * MEGABYTE;

export interface Entry {
  /** With `/` between folders. */
  path: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

const NOT_PYTHON: [extension: RegExp, advice: string][] = [
  [/\.ipynb$/i, 'it is a notebook; export it as a Python script (.py)'],
  [/\.(docx?|odt|pages|rtf)$/i, "it is a word processor's file; save the code as plain text (.py)"],
  [/\.pdf$/i, 'it is a PDF; save the code as plain text (.py)'],
];
/** How such files start, whatever they are called, each with an extension of its kind. */
const SIGNATURES: [start: RegExp, extension: string][] = [
  [/^\s*\{\s*"(cells|nbformat|metadata)"\s*:/, '.ipynb'],
  [/^(PK\W\W|ÐÏ|\{\\rtf)/, '.docx'],
  [/^%PDF/, '.pdf'],
];

export const isPython = (path: string): boolean => /\.py$/i.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** What tools leave behind, and nobody means to hand in. */
export function isLitter(name: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|venv|site-packages|node_modules)$)/.test(name);
}

/** What to tell somebody who hands in code in a file of this kind. */
export function adviceOn(path: string): string | undefined {
  return NOT_PYTHON.find(([extension]) => extension.test(path))?.[1];
}

/** The text of a Python file, however it was saved. Throws if it is something else. */
export async function sourceOf(entry: Entry): Promise<string> {
  const refuse = (reason: string | undefined): void => {
    if (reason) throw new LabError('not-python', reason);
  };
  refuse(adviceOn(entry.path));
  if (entry.size > MAX_FILE_BYTES) refuse('it is larger than the limit of 1 MB');
  const text = normalizeText(await entry.read());
  refuse(adviceOn(SIGNATURES.find(([start]) => start.test(text))?.[1] ?? ''));
  if (text.includes('\0')) refuse('it is not a text file');
  return text;
}

/** The files in a zip, under the given folder. Each is unpacked only when it is read. */
export async function unzip(zip: Entry, folder: string = ''): Promise<Entry[]> {
  if (zip.size > MAX_ZIP_BYTES) throw new LabError('too-large', 'it is larger than the limit of 256 MB');
  const bytes = await zip.read();
  const unpack = (filter: (file: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw new LabError('bad-zip', 'it is a damaged zip, or one with a password', { cause });
    }
  };
  const entries: Entry[] = [];
  unpack(({ name, originalSize }) => {
    const parts = name.split(/[/\\]/).filter((part, at) => part !== '.' && (part !== '' || at > 0));
    const read = (): Uint8Array => unpack((file) => file.name === name)[name];
    if (parts.at(-1) && !parts.some(isLitter))
      entries.push({ path: folder + parts.join('/'), size: originalSize, read });
    return false;
  });
  return entries;
}
