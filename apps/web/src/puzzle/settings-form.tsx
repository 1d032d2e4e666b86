import { randomSeed } from '@lab/core';
import { LANGUAGES, SHAPES } from '@lab/puzzle/ui/page';
import type { ComponentChildren, JSX } from 'preact';
import { useJob } from '../jobs/use-job';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Checkbox, ErrorText, Select, TextField } from '../ui/field';
import { OpenButton } from '../ui/files';
import { FontButton } from '../ui/font-button';
import { binder, optionsOf } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { PaperField } from '../ui/paper-field';
import type { jobs } from './sheets.worker';
import type { Settings } from './state';

interface SettingsFormProps {
  settings: Settings;
  onSettings(settings: Settings): void;
  faults: Partial<Record<keyof Settings, string>> | undefined;
  font: File | undefined;
  onFont(font: File): void;
  /** Fields that only one tab has. */
  children?: ComponentChildren;
}

const LEVELS = [...optionsOf(['easy', 'medium', 'hard']), { value: '', label: 'Classic' }];
const LEVEL_HINTS: Record<string, string> = {
  easy: 'Words run forward and down.',
  medium: 'Words run forward, down and diagonally.',
  hard: 'Words run in all eight directions, among false starts.',
  '': 'Words run along rows and columns, either way, as in the game for two.',
};
const LISTINGS = [
  { value: 'words', label: 'The words' },
  { value: 'clues', label: 'Their clues' },
  { value: 'count', label: 'How many' },
];
const CASES = [
  { value: 'upper', label: 'Capitals' },
  { value: 'lower', label: 'Small letters' },
];
const LANGUAGE_OPTIONS = [
  { value: '', label: 'Any' },
  ...LANGUAGES.map(({ code, name, ownName }) => ({
    value: code,
    label: name === ownName ? name : `${name} · ${ownName}`,
  })),
];

/** Gives the settings another seed, and with it the puzzles another layout. */
export function ShuffleButton({
  settings,
  onSettings,
}: Pick<SettingsFormProps, 'settings' | 'onSettings'>): JSX.Element {
  return (
    <Button icon="shuffle" onClick={() => onSettings({ ...settings, seed: String(randomSeed()) })}>
      Shuffle
    </Button>
  );
}

/** The settings of a sheet or of a book. */
export function SettingsForm({ settings, onSettings, faults, font, onFont, children }: SettingsFormProps): JSX.Element {
  const reader = useJob<typeof jobs>('sheets');
  const field = binder(settings, onSettings, faults);
  const shapes = [...optionsOf(SHAPES), ...(settings.mask ? [{ value: 'own', label: 'Your own' }] : [])];

  async function openMask([file]: File[]): Promise<void> {
    const mask = await reader.run('openMask', file);
    if (mask) onSettings({ ...settings, shape: 'own', mask });
  }

  return (
    <section class="panel section no-print" aria-label="Settings">
      <div>
        <Choice label="Level" options={LEVELS} {...field('level')} />
        <p class="hint">{LEVEL_HINTS[settings.level]}</p>
      </div>
      <div class="columns">
        <NumberField label="Columns" placeholder={settings.rows || 'To fit'} {...field('columns')} />
        <NumberField label="Rows" placeholder={settings.columns || 'To fit'} {...field('rows')} />
        <Select label="Shape" options={shapes} {...field('shape')} />
        <Select label="Language" options={LANGUAGE_OPTIONS} {...field('language')} />
      </div>
      <Choice label="The sheet lists" options={LISTINGS} {...field('listing')} />
      <ErrorText>{faults?.listing}</ErrorText>
      {children}
      <PaperField {...field('paper')} />
      <Checkbox label="Large print" {...field('largePrint')} />
      <Checkbox label="List in alphabetical order" {...field('sort')} />
      <details>
        <summary>More settings</summary>
        <div class="section">
          <Choice label="Letters" options={CASES} {...field('case')} />
          <TextField label="Filler letters" hint="The only letters for the spare cells." {...field('filler')} />
          <TextField label="Forbidden words" hint="Rude words are kept out already." {...field('forbid')} />
          <NumberField label="Seed" hint="The same seed and settings give the same puzzle." {...field('seed')} />
          <div class="row">
            <OpenButton onFiles={openMask}>Open a shape</OpenButton>
            <p class="hint">A black-and-white PNG, or a text with # for each cell.</p>
          </div>
          <ErrorText>{reader.error}</ErrorText>
          <FontButton font={font} onFont={onFont} />
        </div>
      </details>
    </section>
  );
}
