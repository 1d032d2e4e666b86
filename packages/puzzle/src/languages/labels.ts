import { LabError, quote } from '@lab/core';
import { text } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import * as v from 'valibot';

/** The fixed words of a sheet. A name in braces stands for what is filled in. */
export const ENGLISH_LABELS = {
  title: 'Word Search',
  name: 'Name',
  date: 'Date',
  find: 'Find the words.',
  clues: 'Solve the clues and find the words.',
  run: 'They run {directions}.',
  across: 'across',
  backwards: 'backwards',
  down: 'down',
  up: 'up',
  diagonally: 'diagonally',
  count: 'Words to find: {number}',
  message: 'The first {number} unused letters, row by row, spell a message.',
  key: 'Answer key',
  secret: 'Secret words',
  puzzle: 'Puzzle {number}',
  seed: 'Seed {number}',
  solutions: 'Solutions',
  page: 'Page {number}',
  instructions: 'How to play',
  rules:
    'Each word lies in a straight line. Words may cross and share letters. Spaces and punctuation are left out. Draw a loop round each word that you find.',
  rights: 'All rights reserved.',
};

/** The wording of each label of a sheet. */
export type Labels = typeof ENGLISH_LABELS;

function checkLabel(name: string): string {
  if (Object.hasOwn(ENGLISH_LABELS, name)) return name;
  const names = Object.keys(ENGLISH_LABELS).join(', ');
  throw new LabError('bad-label', `${quote(name)} is not a label; they are ${names}`, { option: 'labels' });
}

export const LABELS: v.GenericSchema<unknown, Partial<Labels>> = v.record(
  v.pipe(v.string(), v.transform(checkLabel)),
  v.optional(text),
  'an object',
);

/** A language's labels with the user's own in their place. */
export function withOwnLabels(labels: Labels, own: Partial<Labels> = {}): Labels {
  const given = Object.entries(own).filter(([, wording]) => wording !== undefined);
  return { ...labels, ...Object.fromEntries(given.map(([label, wording]) => [label, tidy(wording)])) };
}

/** A label with a value in place of its braces. If it has none the value follows it, and an empty label stays empty. */
export function fillIn(label: string, value: string | number): string {
  const slot = /\{\w*\}/;
  if (slot.test(label)) return label.replace(slot, () => String(value));
  return label && `${label} ${value}`;
}
