import { SYMMETRIES, type Symmetry } from '@lab/life/search';
import type { JSX } from 'preact';
import { Select } from '../../ui/field';

/** By how a symmetry's name starts. */
const GROUP_WORDS: Record<string, string> = {
  C1: 'none',
  C2: 'half turn',
  C4: 'quarter turn',
  D2: 'one mirror',
  D4: 'two mirrors',
  D8: 'kaleidoscope',
};

const OPTIONS = SYMMETRIES.map((value) => ({ value, label: `${value}: ${GROUP_WORDS[value.slice(0, 2)]}` }));

export function SymmetrySelect(props: { value: Symmetry; onValue(value: Symmetry): void }): JSX.Element {
  return <Select label="Symmetry" options={OPTIONS} {...props} />;
}
