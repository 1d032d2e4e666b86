import type { ComponentType, JSX } from 'preact';
import { LetterSquare } from '../grids/letter-square';
import type { World, WorldProps } from '../shell/world';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/form';
import { type TabProps, tabProps } from '../ui/tab-props';
import { Tabs } from '../ui/tabs';
import { BookTab } from './book-tab';
import { HuntView } from './hunt-view';
import { MakeTab } from './make-tab';
import { PlayTab } from './play-tab';
import { SolverTab } from './solver-tab';
import { type Handout, type PuzzleState, puzzleFormat, TABS, type Workshop } from './state';
import { VersusTab } from './versus-tab';
import '../style/workbench.css';
import './puzzle.css';

const VIEWS: Record<Workshop['tab'], ComponentType<TabProps<Workshop, Handout>>> = {
  make: MakeTab,
  book: BookTab,
  play: PlayTab,
  versus: VersusTab,
  solver: SolverTab,
};

function View(props: WorldProps<PuzzleState>): JSX.Element {
  const { state, update, begin } = props;
  if (state.tab === 'handout') {
    return (
      <HuntView
        hunt={state.hunt}
        help={state.givesHints ? 'first letters' : 'none'}
        onHunt={(hunt) => update({ ...state, hunt })}
      >
        <Button kind="quiet" icon="pencil" onClick={() => begin(puzzleFormat.example())}>
          Make a word search of your own
        </Button>
      </HuntView>
    );
  }
  const Tab = VIEWS[state.tab];
  const given = tabProps<Workshop, Handout>(state, props);
  return (
    <Tabs label="Word search" options={optionsOf(TABS)} value={state.tab} onValue={(tab) => given.change({ tab })}>
      <Tab {...given} />
    </Tabs>
  );
}

function Thumbnail({ state }: { state: PuzzleState }): JSX.Element {
  if (state.tab === 'handout') return <LetterSquare text={state.hunt.grid.flat().join('')} />;
  const { sheet, book, solver, hunt, duel } = state;
  const texts = {
    make: sheet.list,
    book: book.lists[0].text,
    play: hunt?.grid.flat().join(''),
    versus: duel?.match.game.grid.flat().join(''),
    solver: solver.grid,
  };
  return <LetterSquare text={texts[state.tab] ?? sheet.list} />;
}

export const world: World<PuzzleState> = { ...puzzleFormat, View, Thumbnail };
