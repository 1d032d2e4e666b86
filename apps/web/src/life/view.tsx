import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { WorldProps } from '../shell/world';
import { DropTarget } from '../ui/files';
import { Tabs } from '../ui/tabs';
import { AboutPanel } from './panels/about';
import { PatternsPanel } from './panels/patterns';
import { RulePanel } from './panels/rule';
import { SavePanel } from './panels/save';
import { SearchPanel } from './panels/search';
import { useIntake } from './panels/use-intake';
import { Player } from './player';
import { Screen } from './screen/screen';
import { type LifeState, titleOf } from './state';
import { useIdentity } from './use-identity';
import { useOpener } from './use-opener';
import { usePlayer } from './use-player';

const TABS = [
  { value: 'patterns', label: 'Patterns' },
  { value: 'rule', label: 'Rule' },
  { value: 'about', label: 'About' },
  { value: 'save', label: 'Save' },
  { value: 'search', label: 'Search' },
] as const;

type Tab = (typeof TABS)[number]['value'];

/** The tab outlasts the view, which is mounted afresh at each step back or forward. */
let lastTab: Tab = 'patterns';

export function LifeView(props: WorldProps<LifeState>): JSX.Element {
  const player = useMemo(() => new Player(), []);
  useEffect(() => () => player.close(), [player]);
  const opener = useOpener(player, props);
  const description = usePlayer(player, ({ description }) => description);
  const examination = useIdentity(player, description);
  const [tab, setTab] = useState(lastTab);
  lastTab = tab;
  const intake = useIntake(player, opener, () => setTab('patterns'));

  // Every panel stays mounted, so that its fields and its running job outlast a look at another.
  const panels: Record<Tab, JSX.Element | undefined> = {
    patterns: <PatternsPanel {...props} player={player} opener={opener} intake={intake} />,
    rule: description && <RulePanel player={player} description={description} />,
    about: description && <AboutPanel {...{ player, description, examination }} isShown={tab === 'about'} />,
    save: <SavePanel {...props} player={player} />,
    search: description && <SearchPanel linked={props.state.search} opener={opener} rule={description.rule} />,
  };

  return (
    <div class="split life">
      <div class="life-stage">
        <div class="life-title">
          <h2>{props.name ?? titleOf(props.state.source)}</h2>
          <p class="hint">{[description?.rule, examination.identity?.verdict].filter(Boolean).join(' · ')}</p>
        </div>
        <Screen player={player} />
      </div>
      <div class="panel life-panel no-print">
        <Tabs label="Life" options={TABS} value={tab} onValue={setTab}>
          {TABS.map(({ value }) => (
            <div key={value} class="life-tab" hidden={value !== tab}>
              {panels[value]}
            </div>
          ))}
        </Tabs>
      </div>
      <DropTarget onFiles={intake.takeFiles}>Drop a pattern, and any rule file that it needs</DropTarget>
    </div>
  );
}
