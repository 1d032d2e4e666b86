// A file holds what its extension says. An extension that is not listed here says nothing, and nor does a device's.
import { extname } from 'node:path';
import { isStream, isTerminal } from './destinations';
import { UsageError } from './usage';

function setOf(...lists: string[]): Set<string> {
  return new Set(lists.join(' ').split(' '));
}

const BINARY_FORMATS: Set<string> = setOf(
  'gif png apng jpg jpeg jxl webp avif heic bmp tif tiff ico psd svgz',
  'mp4 m4v mov avi mkv webm mpg mpeg wmv flv ogv mp3 wav ogg flac',
  'pdf doc docx odt xls xlsx ods ppt pptx odp epub ttf otf',
  'gz tgz zip bz2 xz zst 7z rar tar',
);
/** Text that has to follow a syntax. */
const STRUCTURED_FORMATS: Set<string> = setOf(
  'json jsonl ndjson svg html htm xml rtf ps eps csv tsv',
  'rle mc mcl cells lif life',
);
const PLAIN_TEXT_FORMATS: Set<string> = setOf('txt text md');

/**
 * What an output is going to hold: a format by its extension, such as `gif` or `json`; `txt` for plain text; or
 * `any-text` for a user's own text, which may well be a web page or a table.
 */
export type OutputFormat = string;

/** A name's extension, in lower case and without the dot. It is empty if there is none. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Whether the word is the extension of a format that is known here. */
export function isKnownFormat(extension: string): boolean {
  return [BINARY_FORMATS, STRUCTURED_FORMATS, PLAIN_TEXT_FORMATS].some((formats) => formats.has(extension));
}

function suits(extension: string, format: OutputFormat): boolean {
  if (extension === format || !isKnownFormat(extension)) return true;
  if (format === 'any-text') return !BINARY_FORMATS.has(extension);
  // People read JSON as text, and one line of JSON is a file of JSON lines.
  if (format === 'json' && (extension === 'jsonl' || extension === 'ndjson')) return true;
  return (format === 'json' || format === 'txt') && PLAIN_TEXT_FORMATS.has(extension);
}

/** Throws if an output's extension promises another format, or if a terminal would be sent bytes that are not text. */
export function checkFormat(path: string, format: OutputFormat, advice: string = ''): void {
  const isText = format === 'txt' || format === 'any-text';
  const name = isText ? 'text' : format.toUpperCase();
  if (BINARY_FORMATS.has(format) && isTerminal(path)) {
    throw new UsageError(`a ${name} is no use on a terminal; send it to a file or a pipe`);
  }
  const extension = extensionOf(path);
  if (suits(extension, format) || isStream(path)) return;
  const remedy = `end its name in .${isText ? 'txt' : format}${advice && `, or ${advice}`}`;
  throw new UsageError(`${path} would hold ${name}, not ${extension.toUpperCase()}; ${remedy}`);
}
