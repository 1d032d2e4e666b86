// Mirek's Cellebration. Read only.
import { LabError, quote } from '@lab/core';
import type { Cells } from '../cells/cells';
import { mapStates } from '../cells/states';
import { type Draft, malformed } from '../pattern/draft';
import { splitOffRule } from '../rules/remark';
import { LIFE } from '../rules/rule';
import type { Reader } from './format';
import { firstLine, linesOf } from './lines';
import { addRemark } from './remarks';
import { readBody } from './rle-body';

interface Board {
  width: number;
  height: number;
}

interface Settings {
  game?: { name: string; line: number };
  isRuleKnown?: boolean;
  hasExtendedHistory?: boolean;
  board?: Board;
  wraps?: boolean;
}

const LIFE_TABLE = '1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1';
const HISTORY_TABLE = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2';
/** Where that table goes on, some marks have other numbers than in LifeHistory. */
const EXTENDED_HISTORY: Record<number, number> = { 3: 5, 5: 3, 8: 4 };
const RLE_PAGES = 'pqrstuvwxy';

/** As MCell places cells: from the board's top-left corner, moved on by half the room that is left. */
function placeOnBoard(cells: Cells, { width, height }: Board): Cells {
  const start = (side: number, length: bigint = 0n): number =>
    Math.max(0, Math.floor((side + 1 - Number(length)) / 2)) - Math.floor(side / 2);
  return cells.translate(start(width, cells.bounds?.width), start(height, cells.bounds?.height));
}

function readBoard(value: string, line: number): Board {
  const size = /^\s*(\d{1,15})\s*x\s*(\d{1,15})(\s|$)/i.exec(value);
  if (!size) throw malformed(`${quote(`#BOARD ${value}`)} should give a size, like "#BOARD 80x60"`, line);
  return { width: Number(size[1]), height: Number(size[2]) };
}

/** The rule of a `#RULE` line. MCell's tables for Life and for Life with a history stand for those rules. */
function ruleOf(value: string): string {
  if (value.startsWith(HISTORY_TABLE)) return 'LifeHistory';
  return value.trimEnd() === LIFE_TABLE ? LIFE : splitOffRule(value).rule;
}

/** MCell's own rules are read only where Golly's name for the rule is given too, or the notation is Golly's. */
function checkGame({ game, isRuleKnown }: Settings): void {
  if (!game || isRuleKnown || /^(Life|Generations|Larger than Life)$/i.test(game.name)) return;
  const message = `MCell's ${quote(game.name)} rules are not supported, unless a #GOLLY line names a rule file for them`;
  throw new LabError('unsupported-rule', message, { line: game.line });
}

function readRuleLine(draft: Omit<Draft, 'cells'>, settings: Settings, key: string, value: string, line: number): void {
  if (draft.rule !== undefined) return;
  draft.rule = ruleOf(value.trimStart());
  draft.ruleLine = line;
  settings.isRuleKnown = key === 'GOLLY' || !value.includes(draft.rule);
  settings.hasExtendedHistory = value.trimStart().startsWith(`${HISTORY_TABLE},`);
}

function read(text: string): Draft {
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true, forgivesStates: true };
  const settings: Settings = {};
  let body = '';
  let bodyLines = 1;
  for (const { content, number } of linesOf(text)) {
    const [, key, value] = /^#(RULE(?=[\d/])|\S*) ?(.*)/s.exec(content) ?? [];
    if (key === undefined) throw malformed(`${quote(content)} should start with "#", as all MCell lines do`, number);
    if (key === 'GAME') settings.game = { name: value.trim(), line: number };
    if (key === 'RULE' || key === 'GOLLY') readRuleLine(draft, settings, key, value, number);
    if (key === 'D') addRemark(draft, value);
    if (key === 'WRAP') settings.wraps = Number.parseInt(value, 10) > 0;
    if (key === 'BOARD') settings.board = readBoard(value, number);
    if (key === 'L') {
      // The body keeps its line numbers, for messages. States from 25 up start with a to j, where RLE has p to y.
      body +=
        '\n'.repeat(number - bodyLines) +
        value.replace(/[a-j](?=[A-X])/g, (page) => RLE_PAGES[page.charCodeAt(0) - 97]);
      bodyLines = number;
    }
  }
  checkGame(settings);

  const { board, wraps, hasExtendedHistory } = settings;
  const drawn = readBody(body, 0, 1).cells;
  const cells = hasExtendedHistory ? mapStates(drawn, 256, (state) => EXTENDED_HISTORY[state] ?? state) : drawn;
  if (!board) return { ...draft, cells };
  const rule = `${draft.rule ?? LIFE}:${wraps ? 'T' : 'P'}${board.width},${board.height}`;
  return { ...draft, rule, cells: placeOnBoard(cells, board) };
}

export const mcellReader: Reader = { recognises: (text: string): boolean => /^#MCell/i.test(firstLine(text)), read };
