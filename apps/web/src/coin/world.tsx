import { languageName } from '@lab/coin';
import { cipherNamed } from '@lab/coin/ui';
import type { ComponentType, JSX } from 'preact';
import { LetterSquare } from '../grids/letter-square';
import type { World, WorldProps } from '../shell/world';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { type TabProps, tabProps } from '../ui/tab-props';
import { Tabs } from '../ui/tabs';
import { CrackTab } from './crack-tab';
import { EncipherTab } from './encipher-tab';
import { HandDesk } from './hand-desk';
import { languageOf } from './hand-puzzle';
import { HandTab } from './hand-tab';
import { type CoinState, coinFormat, type Handout, TABS, textOf, type Workshop } from './state';
import { WorksheetTab } from './worksheet-tab';
import '../style/workbench.css';
import './coin.css';

const VIEWS: Record<Workshop['tab'], { label: string; Tab: ComponentType<TabProps<Workshop, Handout>> }> = {
  encipher: { label: 'Encipher', Tab: EncipherTab },
  worksheet: { label: 'Worksheet', Tab: WorksheetTab },
  crack: { label: 'Crack', Tab: CrackTab },
  hand: { label: 'By hand', Tab: HandTab },
};

function HandoutView({ state, update, begin }: Omit<WorldProps<CoinState>, 'state'> & { state: Handout }): JSX.Element {
  const { title, puzzles } = state;
  const shown = state.shown in puzzles ? state.shown : 0;
  const { instruction, notation, language } = puzzles[shown];
  const sentences = [
    instruction ?? (notation && cipherNamed(notation).instruction),
    language && `The text is in ${languageName(languageOf(puzzles[shown]))}.`,
  ];
  const heading = (
    <>
      <h2 class="coin-title">{title}</h2>
      <p>{sentences.filter(Boolean).join(' ')}</p>
    </>
  );
  const onward = shown + 1 < puzzles.length && (
    <Button kind="primary" onClick={() => update({ ...state, shown: shown + 1 })}>
      Next puzzle
    </Button>
  );
  return (
    <HandDesk
      puzzle={puzzles[shown]}
      {...{ heading, onward }}
      givesHints={state.givesHints}
      onPuzzle={(puzzle) => update({ ...state, puzzles: puzzles.with(shown, puzzle) })}
    >
      <section class="panel section no-print">
        {puzzles.length > 1 && (
          <Select
            label="Puzzle"
            options={puzzles.map((_, index) => ({ value: String(index), label: `${index + 1} of ${puzzles.length}` }))}
            value={String(shown)}
            onValue={(index) => update({ ...state, shown: Number(index) })}
          />
        )}
        <Button kind="quiet" icon="pencil" onClick={() => begin(coinFormat.example())}>
          Write a cipher of your own
        </Button>
      </section>
    </HandDesk>
  );
}

function View(props: WorldProps<CoinState>): JSX.Element {
  const { state } = props;
  if (state.tab === 'handout') return <HandoutView {...props} state={state} />;
  const { Tab } = VIEWS[state.tab];
  const given = tabProps<Workshop, Handout>(state, props);
  const options = TABS.map((value) => ({ value, label: VIEWS[value].label }));
  return (
    <Tabs label="Ciphers" options={options} value={state.tab} onValue={(tab) => given.change({ tab })}>
      <Tab {...given} />
    </Tabs>
  );
}

function Thumbnail({ state }: { state: CoinState }): JSX.Element {
  return <LetterSquare text={textOf(state)} />;
}

export const world: World<CoinState> = { ...coinFormat, View, Thumbnail };
