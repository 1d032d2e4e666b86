import { type Hunt, type Level, THEME_NAMES } from '@lab/puzzle/ui/page';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useJob } from '../jobs/use-job';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { ErrorText } from '../ui/field';
import { OpenButton } from '../ui/files';
import { optionsOf } from '../ui/form';
import { Progress } from '../ui/progress';
import type { TabProps } from '../ui/tab-props';
import { HuntView } from './hunt-view';
import type { jobs as playing } from './playing.worker';
import type { jobs as sheets } from './sheets.worker';
import type { Handout, Workshop } from './state';

const LEVELS = optionsOf<Level>(['easy', 'medium', 'hard']);

/** The maker's own sheet, or another puzzle, to solve on the screen. */
export function PlayTab({ workshop, change, branch }: TabProps<Workshop, Handout>): JSX.Element {
  const { sheet, settings } = workshop;
  /** The sheet's own puzzle. It becomes part of the work with the first word that is found. */
  const [offered, setOffered] = useState<Hunt>();
  const hunt = workshop.hunt ?? offered;
  const [level, setLevel] = useState<Level>('medium');
  const maker = useJob<typeof sheets>('sheets');
  const dealer = useJob<typeof playing>('playing');

  useEffect(() => {
    if (!hunt) maker.run('hunt', sheet, settings).then(setOffered);
  }, []);

  async function begin(making: Promise<Hunt | undefined>): Promise<void> {
    const made = await making;
    if (made) branch({ hunt: made });
  }

  const others = (
    <section class="panel section no-print">
      <h2>Another puzzle</h2>
      <Choice label="Level" hideLabel options={LEVELS} value={level} onValue={setLevel} />
      <div class="row">
        {optionsOf(THEME_NAMES).map(({ value, label }) => (
          <Button key={value} onClick={() => begin(dealer.run('themedHunt', value, level))}>
            {label}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button icon="pencil" onClick={() => begin(maker.run('hunt', sheet, settings))}>
          My sheet
        </Button>
        <OpenButton onFiles={([file]) => begin(dealer.run('openHunt', file))}>Open a puzzle</OpenButton>
      </div>
      <Progress job={maker} label="Placing the words…" />
      <Progress job={dealer} label="Opening…" />
      <ErrorText>{dealer.error ?? (maker.error && `Your sheet cannot be played. ${maker.error}`)}</ErrorText>
    </section>
  );
  if (!hunt) return others;
  return (
    <HuntView hunt={hunt} help="whole words" onHunt={(next) => change({ hunt: next })}>
      {others}
    </HuntView>
  );
}
