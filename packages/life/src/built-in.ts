import { checkString, LabError, quote } from '@lab/core';
import { readBody } from './formats/rle-body';
import type { Pattern } from './pattern/pattern';
import { checkPatternOptions, type PatternOptions, settle } from './pattern/settle';
import { simplifiedName } from './rules/families/life-like/names';

export interface BuiltInPattern {
  name: string;
  kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'methuselah' | 'infinite growth';
  description: string;
  /** Given if it is not Life. */
  rule?: string;
}

type Entry = [name: string, description: string, cells: string, rule?: string];

const ENTRIES: Record<BuiltInPattern['kind'], Entry[]> = {
  'still life': [
    ['block', 'The commonest still life', '2o$2o'],
    ['beehive', 'The second commonest; often left in fours', 'b2o$o2bo$b2o'],
    ['loaf', 'Seven cells', 'b2o$o2bo$bobo$2bo'],
    ['boat', 'The only still life of five cells', '2o$obo$bo'],
    ['ship', 'A boat with both corners filled', '2o$obo$b2o'],
    ['tub', 'Four cells around an empty one', 'bo$obo$bo'],
    ['pond', 'A ring of eight cells', 'b2o$o2bo$o2bo$b2o'],
    ['long-boat', 'A boat, one step longer', '2o$obo$bobo$2bo'],
    ['barge', 'A tub, one step longer', 'bo$obo$bobo$2bo'],
    ['mango', 'A slanted ring of eight cells', 'b2o$o2bo$bo2bo$2b2o'],
    ['snake', 'Six cells in two rows', '2obo$ob2o'],
    ['aircraft-carrier', 'Two corners that hold each other still', '2o$o2bo$2b2o'],
    ['eater', 'Swallows a glider and mends itself', '2o$obo$2bo$2b2o'],
    ['ship-tie', 'Two ships, corner to corner', '2o$obo$b2o$3b2o$3bobo$4b2o'],
  ],
  oscillator: [
    ['blinker', 'Period 2; the smallest oscillator', '3o'],
    ['toad', 'Period 2', 'b3o$3o'],
    ['beacon', 'Period 2; two blocks whose corners flash', '2o$2o$2b2o$2b2o'],
    ['clock', 'Period 2', '2bo$obo$bobo$bo'],
    [
      'pulsar',
      'Period 3',
      '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o',
    ],
    ['octagon', 'Period 5', '3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o'],
    ['figure-eight', 'Period 8', '3o$3o$3o$3b3o$3b3o$3b3o'],
    ['koks-galaxy', 'Period 8', '6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o'],
    ['tumbler', 'Period 14; turns itself over', 'bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o'],
    ['pentadecathlon', 'Period 15', '2bo4bo$2ob4ob2o$2bo4bo'],
    ['queen-bee-shuttle', 'Period 30', '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo'],
    [
      'wireworld',
      'Period 10; in WireWorld, a clock sends electrons through one diode and not the other',
      '13.2C$9.CBA2C.5CBA$8.C4.2C$.4C3.C$C4.3C$.BA2C3.C$8.C4.2C$9.CBAC.8C$13.2C',
      'WireWorld',
    ],
  ],
  spaceship: [
    ['glider', 'The smallest spaceship; c/4, diagonal', 'bo$2bo$3o'],
    ['lwss', 'Lightweight spaceship; c/2', 'o2bo$4bo$o3bo$b4o'],
    ['mwss', 'Middleweight spaceship; c/2', '2bo$o3bo$5bo$o4bo$b5o'],
    ['hwss', 'Heavyweight spaceship; c/2', '2b2o$o4bo$6bo$o5bo$b6o'],
    ['loafer', 'Pushes a loaf along; c/7', 'b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o'],
    ['copperhead', 'Slow and symmetric; c/10', 'b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o'],
  ],
  gun: [
    [
      'gosper-glider-gun',
      'A glider every 30 generations; the first gun found',
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o',
    ],
    [
      'simkin-glider-gun',
      'A glider every 120 generations',
      '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo',
    ],
  ],
  methuselah: [
    ['r-pentomino', 'Five cells that take 1103 generations to settle', 'b2o$2o$bo'],
    ['acorn', 'Seven cells that take 5206 generations to settle', 'bo$3bo$2o2b3o'],
    ['diehard', 'Vanishes after 130 generations', '6bo$2o$bo3b3o'],
    ['pi-heptomino', 'Settles after 173 generations', '3o$obo$obo'],
    ['b-heptomino', 'Settles after 148 generations', 'ob2o$3o$bo'],
    ['thunderbird', 'Settles after 243 generations', '3o2$bo$bo$bo'],
    ['rabbits', 'Nine cells that take 17331 generations to settle', 'o3b3o$3o2bo$bo'],
  ],
  'infinite growth': [
    ['switch-engine-seed', 'Ten cells that lay blocks for ever', '6bo$4bob2o$4bobo$4bo$2bo$obo'],
    ['brians-brain', "In Brian's Brain, eight cells that send out ships for ever", '.3A$3.A$.2A$A2.A', '/2/3'],
    ['langtons-ant', 'Wanders for some 10000 generations, and then builds a highway', 'B', 'Langtons-Ant'],
    [
      'langtons-loops',
      'A loop that builds a copy of itself in 151 generations',
      '.8B$BAG.AD.ADB$B.6B.B$BGB4.BAB$BAB4.BAB$B.B4.BAB$BGB4.BAB$BA6BA5B$B.GA.GA.G5AB$.13B',
      'Langtons-Loops',
    ],
  ],
};

function entryNamed(name: string): Entry | undefined {
  return Object.values(ENTRIES)
    .flat()
    .find(([known]) => simplifiedName(known) === simplifiedName(name));
}

export function listBuiltInPatterns(): BuiltInPattern[] {
  return Object.entries(ENTRIES).flatMap(([kind, entries]) =>
    entries.map(([name, description, , rule]) => ({
      name,
      kind: kind as BuiltInPattern['kind'],
      description,
      ...(rule ? { rule } : {}),
    })),
  );
}

/** A well-known pattern by name. Case, spaces and hyphens do not matter. */
export function builtInPattern(name: string, options: PatternOptions = {}): Pattern {
  checkString('the name', name);
  checkPatternOptions(options);
  const entry = entryNamed(name);
  if (!entry) throw new LabError('unknown-pattern', `there is no built-in pattern called ${quote(name)}`);
  const [ownName, , body, rule] = entry;
  // A built-in pattern keeps its built-in rule, whatever rule files lie about.
  const findRuleFile = options.rule ? options.findRuleFile : undefined;
  return settle({ cells: readBody(body, 0, 1).cells, name: ownName, rule, comments: [] }, { ...options, findRuleFile });
}
