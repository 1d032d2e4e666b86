// The flags of `lab life edit`. Unlike other flags they keep their order, and each may be given many times.
import { parseCount } from '@lab/cli-kit';
import type { Area, Combination, Orientation } from '@lab/life/ui/patterns';
import { parseArea, parseNumbers } from '@lab/life-cli/pattern-options';
import { type Command, InvalidArgumentError } from 'commander';

export interface Offset {
  x: bigint;
  y: bigint;
}

export type EditStep =
  | { kind: 'turn'; orientation: Orientation }
  | { kind: 'move'; offset: Offset }
  | { kind: 'crop'; area: Area }
  | { kind: 'advance'; generations: bigint }
  | { kind: 'combine'; combination: Combination; source: string; offset: Offset };

const COMBINATION_HELP: Record<Combination, string> = {
  add: 'lay another pattern over it, moved by X,Y',
  remove: 'clear the cells of another pattern',
  xor: 'clear the cells that both have, and add the rest',
  and: 'keep only the cells that another pattern has too',
};

function parseOffset(text: string): Offset {
  const [x, y] = parseNumbers(text, '10,-4');
  return { x, y };
}

function parseTurn(verb: 'rotate' | 'flip', ways: string[]): (text: string) => EditStep {
  return (text: string): EditStep => {
    if (!ways.includes(text)) throw new InvalidArgumentError(`Choose from ${ways.join(', ')}.`);
    return { kind: 'turn', orientation: `${verb} ${text}` as Orientation };
  };
}

/** A file's name may hold an @ too, so only one that is followed by numbers starts an offset. */
function parseCombination(combination: Combination, text: string): EditStep {
  const [, source = text, offset = '0,0'] = /^(.+)@([-\d ,^e]+)$/s.exec(text) ?? [];
  return { kind: 'combine', combination, source, offset: parseOffset(offset) };
}

/** Adds the flags to a command, and returns the list that they fill as it reads them. */
export function takingSteps(command: Command): EditStep[] {
  const steps: EditStep[] = [];
  const step = (flags: string, help: string, parse: (text: string) => EditStep): unknown =>
    command.option(flags, help, (text: string): number => steps.push(parse(text)));
  step('--rotate <degrees>', 'turn clockwise by 90, 180 or 270', parseTurn('rotate', ['90', '180', '270']));
  step(
    '--flip <way>',
    'horizontal (left for right), vertical, diagonal or antidiagonal',
    parseTurn('flip', ['horizontal', 'vertical', 'diagonal', 'antidiagonal']),
  );
  step('--move <X,Y>', 'move right and down', (text) => ({ kind: 'move', offset: parseOffset(text) }));
  step('--crop <X,Y,W,H>', 'keep the cells in a rectangle', (text) => ({ kind: 'crop', area: parseArea(text) }));
  step('--advance <count>', 'run for some generations', (text) => ({ kind: 'advance', generations: parseCount(text) }));
  for (const [combination, help] of Object.entries(COMBINATION_HELP)) {
    step(`--${combination} <pattern[@X,Y]>`, help, (text) => parseCombination(combination as Combination, text));
  }
  return steps;
}
