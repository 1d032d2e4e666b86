import { keyPartsOf } from '@lab/coin';
import { cipherNamed } from '@lab/coin/ui';
import { randomSeed } from '@lab/core';
import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { type Option, Select, TextField } from '../ui/field';
import { binder, optionsOf } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { drawnSeedOf } from './seeds';
import { type KeyForm, NO_PARTS } from './state';

interface KeyFieldsProps<Form extends KeyForm> {
  form: Form;
  onForm(form: Form): void;
  faults: Partial<Record<keyof KeyForm, string>>;
  ciphers: Option<string>[];
}

/** The cipher, and those parts of a key that it has. */
export function KeyFields<Form extends KeyForm>({ form, onForm, faults, ciphers }: KeyFieldsProps<Form>): JSX.Element {
  const field = binder<KeyForm>(form, (changed) => onForm({ ...form, ...changed }), faults);
  const { name, summary, fields, notation, isDrawn } = cipherNamed(form.cipher);
  const parts = optionsOf(keyPartsOf(name));
  return (
    <>
      <Select label="Cipher" options={ciphers} hint={summary} {...field('cipher')} />
      <div class="columns">
        {parts.map(({ value: part, label }) => (
          <TextField key={part} label={label} placeholder={fields[part]?.draw && 'At random'} {...field(part)} />
        ))}
        {notation.hidesOnlyLetters && (
          <NumberField label="Letters in a group" placeholder="Keep the words" {...field('groups')} />
        )}
        <NumberField label="Seed" placeholder={String(drawnSeedOf(form))} {...field('seed')} />
      </div>
      <Button
        icon="shuffle"
        disabled={!isDrawn && parts.length === 0}
        onClick={() => onForm({ ...form, ...NO_PARTS, seed: '', ownSeed: String(randomSeed()) })}
      >
        Draw a new key
      </Button>
    </>
  );
}
