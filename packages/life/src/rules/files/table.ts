// A @TABLE lists transitions. The first that fits a cell and its neighbours gives the cell's next state.
import { groupDigits, LabError, quote } from '@lab/core';
import { AT, neighboursAt } from '../lookup-rule';
import { type Definition, mistakeAt, type RuleLine, readStateCount, type Section } from './section';
import { arrangementsOf, isIsotropic, NEIGHBOURHOODS } from './symmetries';
import { type TableLine, Vocabulary } from './table-line';
import { arrangedMatcher, permutedMatcher, type Row } from './table-matcher';

/** Transitions times the turns and reflections of each. */
const MAX_ROWS = 1_000_000;
const SETTING = /^(n_states|neighborhood|symmetries)\s*:\s*(\S*)/i;
const VARIABLE = /^var\s/i;

interface Settings {
  states: number;
  neighbourhood: string;
  symmetry: string;
}

function readSettings(heading: RuleLine, lines: RuleLine[]): Settings {
  const setting = (key: string): { value: string; line: RuleLine } => {
    const line = lines.findLast(({ text }) => text.toLowerCase().startsWith(key));
    if (!line)
      throw mistakeAt(heading, `a table starts with n_states:, neighborhood: and symmetries:, and ${key} is missing`);
    return { value: SETTING.exec(line.text)?.[2] ?? '', line };
  };
  const oneOf = (key: string, allowed: string[]): string => {
    const { value, line } = setting(key);
    if (!allowed.includes(value)) throw mistakeAt(line, `${key} is one of ${allowed.join(', ')}, not ${quote(value)}`);
    return value;
  };
  const count = setting('n_states');
  const states = readStateCount(count.value, count.line);
  const neighbourhood = oneOf('neighborhood', Object.keys(NEIGHBOURHOODS));
  return {
    states,
    neighbourhood,
    symmetry: oneOf('symmetries', ['none', ...NEIGHBOURHOODS[neighbourhood].symmetries, 'permute']),
  };
}

/** The distinct arrangements of a line. */
function rowsOf(line: TableLine, arrangements: number[][]): Row[] {
  const [centre, ...ring] = line.inputs;
  const rows = new Map<string, Row>();
  for (const arrangement of arrangements) {
    const sets = [centre, ...arrangement.map((entry) => ring[entry])];
    rows.set(sets.map(({ id }) => id).join(), { line, sets });
  }
  return [...rows.values()];
}

export function readTable({ heading, lines }: Section): Definition {
  const firstOther = lines.findIndex(({ text }) => !SETTING.test(text));
  const settingCount = firstOther < 0 ? lines.length : firstOther;
  const { states, neighbourhood, symmetry } = readSettings(heading, lines.slice(0, settingCount));
  const body = lines.slice(settingCount);
  const { ring } = NEIGHBOURHOODS[neighbourhood];
  const places = [AT.CENTRE, ...ring];
  const arrangements = arrangementsOf(symmetry, ring.length);
  if (body.length * arrangements.length > MAX_ROWS) {
    const message = `with its symmetries the table is past the limit of ${groupDigits(MAX_ROWS)} transitions`;
    throw new LabError('too-large', message, { line: heading.number });
  }

  const vocabulary = new Vocabulary(states);
  const transitions: TableLine[] = [];
  for (const line of body) {
    if (SETTING.test(line.text))
      throw mistakeAt(line, 'n_states, neighborhood and symmetries come once, before all other lines');
    if (VARIABLE.test(line.text)) vocabulary.define(line);
    else transitions.push(vocabulary.readTransition(line, places.length));
  }
  const match =
    symmetry === 'permute'
      ? permutedMatcher(transitions, places.length)
      : arrangedMatcher(
          transitions.flatMap((line) => rowsOf(line, arrangements)),
          places.length,
        );

  const inputs = new Uint8Array(places.length);
  const next = (cells: Uint8Array): number => {
    for (let input = 0; input < places.length; input++) inputs[input] = cells[places[input]];
    return match(inputs);
  };
  return { states, neighbours: neighboursAt(ring), next, isIsotropic: isIsotropic(neighbourhood, symmetry) };
}
