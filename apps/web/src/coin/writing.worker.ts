// Enciphers and deciphers messages, and makes worksheets.
import {
  cellsOf,
  decrypt,
  describeSettings,
  type Enciphered,
  type EncipherOptions,
  encipher,
  formatKey,
  type KeySettings,
  keyFromSettings,
  keyPartsOf,
  type LanguageCode,
  looksLikeKeyFile,
  parseCipherKey,
  Random,
  readingChecksum,
  type StoredKey,
} from '@lab/coin';
import { type LayoutOptions, makeWorksheet, type Worksheet, worksheetSvg } from '@lab/coin/sheet';
import { cipherNamed, paperQuestion, settersOffer } from '@lab/coin/ui';
import { LabError, plural, ValueError } from '@lab/core';
import { blaming, type Checked, checking } from '../jobs/faults';
import { naming, parseFile, readTextFile } from '../jobs/read-file';
import { reportProgress as onProgress, serve } from '../jobs/serve';
import { fontIn, picturesOf, stemOf } from '../jobs/sheet-files';
import type { MadeFile } from '../ui/save-file';
import { typedNumber } from '../ui/typed-number';
import { drawnSeedOf } from './seeds';
import type { Handout, HandPuzzle, KeyForm, MessageForm, WorksheetForm } from './state';

export interface Written {
  text: string;
  key: StoredKey;
  /** The cipher and the parts of its key, in words. */
  description: string;
}

export interface WorksheetPreview {
  pages: Blob[];
  summary: string;
  /** Whether the pages hold every puzzle. Only then may the browser print them. */
  isWhole: boolean;
}

type OnNotice = (message: string) => void;

/** The pages of more would hold the browser up. */
const MAX_PREVIEWED_PUZZLES = 60;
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

function randomOf(form: KeyForm): Random {
  return new Random(typedNumber(form.seed, 'seed') ?? drawnSeedOf(form));
}

/** The key of a file or the one that was kept, or else the settings of the form. */
function choiceOf(form: MessageForm): { key?: StoredKey; settings?: KeySettings; language?: LanguageCode } {
  const keyText = form.keptKey || form.keyFile;
  const language = form.isSpanish && !form.keyFile ? 'es' : undefined;
  if (!keyText) return { settings: settingsOf(form), language };
  return { key: blaming('cipher', () => parseCipherKey(keyText)), language };
}

function encipherMessage(form: MessageForm, onNotice?: OnNotice): Enciphered {
  const { key, settings, language } = choiceOf(form);
  const groups = form.keyFile ? undefined : groupsOf(form);
  return encipher(form.text, { ...settings, key, language, groups, keepCase: form.keepCase, onNotice }, randomOf(form));
}

function write(form: MessageForm, onNotice: OnNotice): Written {
  const describe = (made?: KeySettings): string =>
    form.keyFile ? 'The key of your file' : describeSettings(made ?? settingsOf(form));
  if (form.direction === 'encipher') {
    const made = encipherMessage(form, onNotice);
    if (form.savedKey && form.savedKey !== formatKey(made.key)) {
      onNotice('this message needs another key than the one you saved, so download the key again');
    }
    return { text: made.ciphertext, key: made.key, description: describe(made) };
  }
  const { settings, language, key = settings && keyFromSettings(settings, language) } = choiceOf(form);
  if (!key)
    throw new ValueError('deciphering needs the whole key; fill it in or open its file, or else crack the text');
  return { text: decrypt(form.text, key, { onNotice }), key, description: describe() };
}

function worksheetOf(form: WorksheetForm, onNotice?: OnNotice): Worksheet {
  const reveal = typedNumber(form.reveal, 'reveal');
  return makeWorksheet(
    form.quotations,
    { ...settingsOf(form), language: form.language as LanguageCode, groups: groupsOf(form), reveal, onNotice },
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

/** What a student gets of a ciphertext: what a worksheet tells, a checksum of the answer, and any hints that are allowed. */
function puzzleOf(
  { ciphertext: text, key, cipher, hint }: Enciphered & { hint?: string },
  { givesHints }: KeyForm,
  given: HandPuzzle['given'] = {},
): HandPuzzle {
  const withHint = (instruction: string): string => (hint ? `${instruction} Hint: ${hint}` : instruction);
  if (!cipherNamed(key.cipher).solvedBy || 'alphabet' in key) {
    const { instruction, tables, checksum, opening } = paperQuestion(text, cipher, key);
    const paper = { tables, ...(givesHints && { opening }) };
    return { text, instruction: withHint(instruction), language: '', given: {}, checksum, paper };
  }
  const cells = cellsOf(text, { key });
  const hidden = cells.flatMap(({ symbol }) => (symbol === undefined || Object.hasOwn(given, symbol) ? [] : symbol));
  return {
    text,
    notation: key.cipher,
    instruction: withHint(cipherNamed(cipher).instruction),
    language: '',
    given,
    checksum: readingChecksum(cells),
    ...(givesHints && { offer: settersOffer(key, hidden) }),
  };
}

function keyIn(bytes: Uint8Array | string): string {
  return formatKey(parseCipherKey(bytes));
}

export const jobs = {
  write: (form: MessageForm): Promise<Checked<Written, keyof MessageForm>> =>
    checking(form, 'text', (onNotice) => write(form, onNotice)),

  previewWorksheet: (form: WorksheetForm): Promise<Checked<WorksheetPreview, keyof WorksheetForm>> =>
    checking(form, 'quotations', (onNotice) => {
      const { puzzles } = worksheetOf(form, onNotice);
      return {
        pages: picturesOf(worksheetSvg({ puzzles: puzzles.slice(0, MAX_PREVIEWED_PUZZLES) }, layoutOf(form))),
        summary: plural(puzzles.length, 'puzzle'),
        isWhole: puzzles.length <= MAX_PREVIEWED_PUZZLES,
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
    const puzzles = [{ ...puzzleOf(encipherMessage(form), form), language: form.isSpanish ? 'es' : '' }];
    return { tab: 'handout', title: 'A secret message', shown: 0, givesHints: form.givesHints, puzzles };
  },

  worksheetHandout: (form: WorksheetForm): Handout => ({
    tab: 'handout',
    title: titleOf(form),
    shown: 0,
    givesHints: form.givesHints,
    puzzles: worksheetOf(form).puzzles.map((puzzle) => ({
      ...puzzleOf(puzzle, form, Object.fromEntries(puzzle.revealed)),
      language: form.language,
    })),
  }),

  async openText(file: File): Promise<string> {
    const text = await readTextFile(file);
    if (looksLikeKeyFile(text))
      throw new LabError('not-text', `the file ${file.name} is a key; open it under Encipher`);
    return text;
  },

  openKey: (file: File): Promise<string> => parseFile(file, MAX_KEY_MEGABYTES, keyIn),

  /** The fields that some files fill in. */
  async openMessage(files: File[]): Promise<Partial<MessageForm>> {
    const fields: Partial<MessageForm> = {};
    for (const file of files) {
      const text = await readTextFile(file);
      if (looksLikeKeyFile(text)) {
        fields.keyFile = naming(file.name, () => keyIn(text));
        fields.savedKey = fields.keyFile;
      } else fields.text ??= text;
    }
    return fields;
  },
};

serve(jobs);
