// Enciphers and deciphers messages, and makes worksheets.
import {
  type CipherKey,
  cellsOf,
  decrypt,
  describeSettings,
  type EncipherOptions,
  encipher,
  formatKey,
  type KeySettings,
  keyFromSettings,
  keyPartsOf,
  type LanguageCode,
  parseCipherKey,
  Random,
  readingChecksum,
} from '@lab/coin';
import { type LayoutOptions, makeWorksheet, type Worksheet, worksheetSvg } from '@lab/coin/sheet';
import { cipherNamed } from '@lab/coin/ui';
import { plural, ValueError } from '@lab/core';
import { blaming, type Checked, checking } from '../jobs/faults';
import { parseFile, readTextFile } from '../jobs/read-file';
import { reportProgress as onProgress, serve } from '../jobs/serve';
import { fontIn, picturesOf, stemOf } from '../jobs/sheet-files';
import type { MadeFile } from '../ui/save-file';
import { typedNumber } from '../ui/typed-number';
import type { Handout, HandPuzzle, KeyForm, MessageForm, WorksheetForm } from './state';

export interface Written {
  text: string;
  key: CipherKey;
  /** The cipher and the parts of its key, in words. */
  description: string;
}

export interface WorksheetPreview {
  pages: Blob[];
  summary: string;
}

type OnNotice = (message: string) => void;

const MAX_PREVIEWED_PUZZLES = 12;
const MAX_KEY_MEGABYTES = 1;

/** A number with a minus in front counts backwards. */
function placesIn(text: string, field: string): number | undefined {
  const digits = text.replace(/^\s*[-−](?=\d)/, '');
  const places = typedNumber(digits, field);
  return places && digits !== text ? -places : places;
}

function settingsOf(form: KeyForm): KeySettings {
  const { name, fields } = cipherNamed(form.cipher);
  const parts = keyPartsOf(name).map((part) => [
    part,
    fields[part]?.type === 'number' ? placesIn(form[part], part) : form[part].trim() || undefined,
  ]);
  return { cipher: name, ...Object.fromEntries(parts) };
}

function groupsOf({ cipher, groups }: KeyForm): EncipherOptions['groups'] {
  const hasGroups = cipherNamed(cipher).notation.hidesOnlyLetters;
  return hasGroups ? typedNumber(groups, 'groups') || undefined : undefined;
}

function randomOf({ seed }: KeyForm): Random {
  return new Random(typedNumber(seed, 'seed') ?? 0);
}

function write(form: MessageForm, onNotice: OnNotice): Written {
  const fromFile = form.keyFile ? blaming('cipher', () => parseCipherKey(form.keyFile)) : undefined;
  const settings = fromFile ? undefined : settingsOf(form);
  const describe = (made: KeySettings): string => (fromFile ? 'The key of your file' : describeSettings(made));
  if (form.direction === 'encipher') {
    const groups = fromFile ? undefined : groupsOf(form);
    const made = encipher(
      form.text,
      { ...settings, key: fromFile, groups, keepCase: form.keepCase, onNotice },
      randomOf(form),
    );
    return { text: made.ciphertext, key: made.key, description: describe(made) };
  }
  const key = fromFile ?? keyFromSettings(settings as KeySettings);
  if (!key)
    throw new ValueError('deciphering needs the whole key; fill it in or open its file, or else crack the text');
  return { text: decrypt(form.text, key, { onNotice }), key, description: describe(settings as KeySettings) };
}

function worksheetOf(form: WorksheetForm, onNotice?: OnNotice): Worksheet {
  const reveal = typedNumber(form.reveal, 'reveal');
  return makeWorksheet(
    form.quotations,
    { ...settingsOf(form), groups: groupsOf(form), reveal, onNotice },
    randomOf(form),
  );
}

function layoutOf({ title, paper, frequencies, language, withAnswers }: WorksheetForm): LayoutOptions {
  return {
    title: title.trim() || undefined,
    paper,
    frequencies,
    language: language as LanguageCode,
    part: withAnswers ? 'both' : 'puzzles',
  };
}

function titleOf({ title }: WorksheetForm): string {
  return title.trim() || 'Cryptograms';
}

/** What a student gets of a ciphertext. Of its key, that is only a checksum of the answer. */
function puzzleOf(text: string, key: CipherKey): HandPuzzle {
  return { text, notation: key.cipher, language: '', given: {}, checksum: readingChecksum(cellsOf(text, { key })) };
}

export const jobs = {
  write: (form: MessageForm): Promise<Checked<Written, keyof MessageForm>> =>
    checking(form, 'text', (onNotice) => write(form, onNotice)),

  previewWorksheet: (form: WorksheetForm): Promise<Checked<WorksheetPreview, keyof WorksheetForm>> =>
    checking(form, 'quotations', (onNotice) => {
      const { puzzles } = worksheetOf(form, onNotice);
      const shown = puzzles.slice(0, MAX_PREVIEWED_PUZZLES);
      const count = plural(puzzles.length, 'puzzle');
      return {
        pages: picturesOf(worksheetSvg({ puzzles: shown }, layoutOf(form))),
        summary: shown.length < puzzles.length ? `The first ${shown.length} of ${count}` : count,
      };
    }),

  saveWorksheet: (form: WorksheetForm, fontFile?: File): Promise<Checked<MadeFile, keyof WorksheetForm>> =>
    checking(form, 'quotations', async (onNotice) => {
      const { worksheetPdf } = await import('@lab/coin/pdf');
      const font = await fontIn(fontFile);
      const content = await worksheetPdf(worksheetOf(form), { ...layoutOf(form), font, onNotice, onProgress });
      return { name: `${stemOf(titleOf(form))}.pdf`, content };
    }),

  messageHandout(form: MessageForm): Handout {
    const { text, key } = write(form, () => {});
    return { tab: 'handout', title: 'A secret message', shown: 0, puzzles: [puzzleOf(text, key)] };
  },

  worksheetHandout: (form: WorksheetForm): Handout => ({
    tab: 'handout',
    title: titleOf(form),
    shown: 0,
    puzzles: worksheetOf(form).puzzles.map(({ ciphertext, key, revealed }) => ({
      ...puzzleOf(ciphertext, key),
      language: form.language,
      given: Object.fromEntries(revealed),
    })),
  }),

  openText: readTextFile,
  openKey: (file: File): Promise<string> =>
    parseFile(file, MAX_KEY_MEGABYTES, (bytes) => formatKey(parseCipherKey(bytes))),
};

serve(jobs);
