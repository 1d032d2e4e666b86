import { randomSeed } from '@lab/core';
import type { Symmetry } from '@lab/life/search';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Checkbox, ErrorText, TextField } from '../../ui/field';
import { messageOf } from '../../ui/message-of';
import { MAX_SOUP_SIDE } from '../state';
import type { Opener } from '../use-opener';
import { SymmetrySelect } from './symmetry-select';
import { areValid, useCount } from './use-count';

interface SoupDialogProps {
  opener: Opener;
  /** The rule to begin with. */
  rule: string;
  onClose(): void;
}

/** Makes a rectangle of random cells, the same as `lab life --soup` does for the same seed. */
export function SoupDialog({ opener, rule: usualRule, onClose }: SoupDialogProps): JSX.Element {
  const width = useCount('128', 1, MAX_SOUP_SIDE);
  const height = useCount('128', 1, MAX_SOUP_SIDE);
  const percent = useCount('50', 0, 100);
  const seed = useCount('', 0, Number.MAX_SAFE_INTEGER);
  const [rule, setRule] = useState(usualRule);
  const [symmetry, setSymmetry] = useState<Symmetry>('C1');
  const [wrap, setWrap] = useState(false);
  const [error, setError] = useState<string>();

  function make(event: Event): void {
    event.preventDefault();
    if (!width.count || !height.count || percent.count === undefined || !areValid(seed)) return;
    const size = { width: width.count, height: height.count };
    opener
      .open({
        kind: 'soup',
        ...size,
        density: percent.count / 100,
        seed: seed.count ?? randomSeed(),
        rule,
        wrap,
        symmetry,
      })
      .then(onClose, (failure) => setError(messageOf(failure)));
  }

  return (
    <Dialog title="Random soup" onClose={onClose}>
      <form class="stack" onSubmit={make}>
        <div class="columns">
          <TextField label="Width" inputMode="numeric" autofocus {...width.field} />
          <TextField label="Height" inputMode="numeric" {...height.field} />
          <TextField label="Alive, in percent" inputMode="numeric" {...percent.field} />
          <TextField label="Seed" inputMode="numeric" placeholder="Random" {...seed.field} />
          <TextField label="Rule of the soup" value={rule} onValue={setRule} />
          <SymmetrySelect value={symmetry} onValue={setSymmetry} />
        </div>
        <Checkbox label="Join the edges into a torus" value={wrap} onValue={setWrap} />
        <ErrorText>{error}</ErrorText>
        <div class="row">
          <Button kind="primary" type="submit">
            Make the soup
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
