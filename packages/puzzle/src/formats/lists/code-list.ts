// A list as a program or a chat writes it: `['cat', 'dog']`, `words = ("cat", "dog")`, `[cat, dog]`.

const ASSIGNMENT = /^(?:(?:const|let|var) )?[\w$]+ ?= ?(?=[[({])/;
const BRACKETED = /^\[(.*)\];?$|^\((.*)\);?$|^\{(.*)\};?$/s;
const QUOTED_ITEM = /\s*(?:'((?:[^'\\\n]|\\.){0,1000})'|"((?:[^"\\\n]|\\.){0,1000})"|‘([^\n,]{0,1000})’)\s*(?:,|$)/gy;

function quotedItems(text: string): string[] | undefined {
  const items = [...text.matchAll(QUOTED_ITEM)];
  if (items.map(([whole]) => whole).join('') !== text) return undefined;
  return items.map(([, single, double, curly]) => (single ?? double ?? curly).replace(/\\(['"\\])/g, '$1'));
}

/** The items, if the whole text is such a list. One that is JSON or a spreadsheet's row is left to those readers. */
export function readCodeList(text: string): string[] | undefined {
  const whole = text.trim();
  const value = whole.replace(ASSIGNMENT, '');
  const inner = BRACKETED.exec(value)?.slice(1).join('').trim();
  if (inner === undefined) return /^['‘]/.test(whole) ? quotedItems(whole) : undefined;
  const mayBeJson = value === whole && /^\[\s*"/.test(whole) && /"\s*\]$/.test(whole);
  if (mayBeJson) return undefined;
  return quotedItems(inner) ?? (inner.includes(',') && !/[[\](){}"]/.test(inner) ? inner.split(',') : undefined);
}
