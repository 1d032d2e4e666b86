import type { Grid, Topology } from '@lab/life/ui/patterns';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox, ErrorText, Select, TextField } from '../../ui/field';
import { messageOf } from '../../ui/message-of';
import type { Player } from '../player';
import type { Description } from '../stage/frame';
import { warnOf } from '../use-opener';
import { usePlayer } from '../use-player';
import { useCount } from './use-count';

/** A taste of each family. */
const WELL_KNOWN: [label: string, rule: string][] = [
  ['Life', 'B3/S23'],
  ['HighLife', 'B36/S23'],
  ['Day & Night', 'B3678/S34678'],
  ['Seeds', 'B2/S'],
  ['Maze', 'B3/S12345'],
  ['Replicator', 'B1357/S1357'],
  ["Brian's Brain", '/2/3'],
  ['Star Wars', '345/2/4'],
  ['Bugs', 'R5,C0,M1,S34..58,B34..45,NM'],
  ['LifeHistory', 'LifeHistory'],
  ['WireWorld', 'WireWorld'],
  ['Rule 30', 'W30'],
];

const TOPOLOGIES: { value: Topology | 'infinite'; label: string }[] = [
  { value: 'infinite', label: 'Infinite plane' },
  { value: 'plane', label: 'Box with dead edges' },
  { value: 'torus', label: 'Torus' },
  { value: 'klein', label: 'Klein bottle' },
  { value: 'cross-surface', label: 'Cross-surface' },
  { value: 'sphere', label: 'Sphere' },
];
const USUAL_SIDE = 64;
const MAX_SIDE = 2e9;
/** A legend of more states than this is folded away. */
const SHORT_LEGEND = 8;

function RuleForm({ player, rule }: { player: Player; rule: string }): JSX.Element {
  const [text, setText] = useState(rule);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => {
    setText(rule);
    setError(undefined);
  }, [rule]);

  async function apply(wanted: string): Promise<void> {
    try {
      warnOf(await player.attempt((stage) => stage.setRule(wanted, player.ruleFiles)));
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    apply(text);
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="life-with-button">
        <TextField
          label="Rule"
          hint="A name, or any notation that Golly reads. For a rule of your own, open its .rule file."
          class="mono"
          value={text}
          onValue={setText}
          error={error}
        />
        <Button type="submit" aria-label="Set the rule">
          Set
        </Button>
      </div>
      <div class="life-chips">
        {WELL_KNOWN.map(([label, spelling]) => (
          <Button key={label} title={spelling} aria-pressed={spelling === rule} onClick={() => apply(spelling)}>
            {label}
          </Button>
        ))}
      </div>
    </form>
  );
}

function GridForm({ player, grid }: { player: Player; grid: Grid | null }): JSX.Element {
  const [topology, setTopology] = useState<Topology | 'infinite'>('infinite');
  const width = useCount(String(USUAL_SIDE), 0, MAX_SIDE);
  const height = useCount(String(USUAL_SIDE), 0, MAX_SIDE);
  const [error, setError] = useState<string>();

  // The fields follow the grid, and not each copy of it.
  useLayoutEffect(() => {
    setTopology(grid?.topology ?? 'infinite');
    width.field.onValue(String(grid?.width ?? USUAL_SIDE));
    height.field.onValue(String(grid?.height ?? USUAL_SIDE));
    setError(undefined);
  }, [JSON.stringify(grid)]);

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    const [across, down] = [width.count, topology === 'sphere' ? width.count : height.count];
    if (topology !== 'infinite' && (across === undefined || down === undefined)) return;
    const wanted = topology === 'infinite' ? null : { topology, width: Number(across), height: Number(down) };
    setError(await player.attempt((stage) => stage.setGrid(wanted)).then(() => undefined, messageOf));
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="life-with-button">
        <Select label="Grid" options={TOPOLOGIES} value={topology} onValue={setTopology} />
        <Button type="submit" aria-label="Set the grid">
          Set
        </Button>
      </div>
      {topology !== 'infinite' && (
        <div class="columns">
          <TextField label="Grid's width" inputMode="numeric" {...width.field} />
          {topology !== 'sphere' && <TextField label="Grid's height" inputMode="numeric" {...height.field} />}
        </div>
      )}
      <ErrorText>{error}</ErrorText>
    </form>
  );
}

function Legend({ states }: Pick<Description, 'states'>): JSX.Element {
  return (
    <details open={states.length <= SHORT_LEGEND}>
      <summary>{states.length} states</summary>
      <ul class="life-legend">
        {[...states.entries()].map(([state, { color, name }]) => (
          <li key={state}>
            <span class="life-swatch" style={{ background: color }} />
            {state} {name}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The rule, the grid, and how the cells are shown. */
export function RulePanel({ player, description }: { player: Player; description: Description }): JSX.Element {
  const { showsTrails, showsGridLines } = usePlayer(player, ({ settings }) => settings);
  return (
    <div class="stack">
      <RuleForm player={player} rule={description.rule} />
      <GridForm player={player} grid={description.grid} />
      {description.states.length > 2 && <Legend states={description.states} />}
      <Checkbox
        label="Show trails where cells have died"
        value={showsTrails}
        onValue={(on) => player.set({ showsTrails: on })}
      />
      <Checkbox
        label="Show lines between cells"
        value={showsGridLines}
        onValue={(on) => player.set({ showsGridLines: on })}
      />
    </div>
  );
}
