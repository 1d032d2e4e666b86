// Opens a file of any kind. The code for pictures and zips is loaded only when one comes.
import { checkTextOrBytes, LabError, ValueError } from '@lab/core';
import { parsePattern } from '../formats/parse';
import type { Pattern } from '../pattern/pattern';
import { checkOpenOptions, type OpenOptions } from './options';
import type { Raster } from './picture/raster';

interface PictureKind {
  name: string;
  /** How its files start, with a character for each byte. */
  start: RegExp;
  /** A kind without a reader is known only so that it can be refused by name. */
  loadReader?: () => Promise<(bytes: Uint8Array) => Raster>;
}

const START_BYTES = 16;
const ZIP_STARTS: readonly string[] = ['PK\x03\x04', 'PK\x05\x06'];
const PICTURE_KINDS: readonly PictureKind[] = [
  { name: 'PNG', start: /^\x89PNG/, loadReader: async () => (await import('./picture/png')).readPng },
  { name: 'JPEG', start: /^\xff\xd8\xff/, loadReader: async () => (await import('./picture/jpeg')).readJpeg },
  { name: 'GIF', start: /^GIF8[79]a/, loadReader: async () => (await import('./picture/gif')).readGif },
  { name: 'PBM', start: /^P[14]\s+[\d#]/, loadReader: async () => (await import('./picture/pbm')).readPbm },
  { name: 'WebP', start: /^RIFF.{4}WEBP/s },
  { name: 'HEIC or AVIF', start: /^.{4}ftyp(hei|mif|avi)/s },
  { name: 'TIFF', start: /^(II\*\0|MM\0\*)/ },
  { name: 'BMP', start: /^BM.{4}\0{4}/s },
];

async function decodePicture(bytes: Uint8Array, { name, loadReader }: PictureKind): Promise<Raster> {
  if (!loadReader) throw new LabError('unsupported-format', `a ${name} picture cannot be read; save it as PNG or JPEG`);
  const read = await loadReader();
  try {
    return read(bytes);
  } catch (error) {
    if (error instanceof LabError) throw error;
    throw new LabError('malformed-picture', `this ${name} picture is damaged or cut short`, { cause: error });
  }
}

function refuseOption(options: OpenOptions, option: keyof OpenOptions, owner: string): void {
  if (options[option]) throw new ValueError(`the option ${option} is for ${owner}, and this is none`, { option });
}

/**
 * Reads what `parsePattern` does, and also a PNG, JPEG, GIF or PBM picture, or a zip with a pattern and its rule files.
 * The kind is told from the content.
 */
export async function openPattern(input: string | Uint8Array, options: OpenOptions = {}): Promise<Pattern> {
  checkTextOrBytes('the input', input);
  const given = checkOpenOptions(options);
  const bytes = typeof input === 'string' ? new Uint8Array() : input;
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  const isZip = ZIP_STARTS.some((mark) => start.startsWith(mark));
  if (!isZip) refuseOption(given, 'entry', 'a zip');
  const picture = PICTURE_KINDS.find((kind) => kind.start.test(start));
  if (picture) {
    const raster = await decodePicture(bytes, picture);
    return (await import('./picture/picture')).patternFromRaster(raster, given);
  }
  refuseOption(given, 'width', 'a picture');
  refuseOption(given, 'invert', 'a picture');
  return isZip ? (await import('./zip')).patternFromZip(bytes, given) : parsePattern(input, given);
}
