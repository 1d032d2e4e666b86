// What else changes when a visitor changes a field.
import { formatKey, type StoredKey } from '@lab/coin';
import { cipherNamed, KEY_PARTS, notesFor } from '@lab/coin/ui';
import type { CrackNotes, HandNotes, MessageForm, Workshop } from './state';

const KEY_FIELDS = ['cipher', 'seed', 'ownSeed', 'keyFile', 'isSpanish', ...KEY_PARTS] as const;

/** Choosing another key lets go of the one that was kept. */
export function changedMessage(before: MessageForm, next: MessageForm): MessageForm {
  return KEY_FIELDS.every((name) => next[name] === before[name]) ? next : { ...next, keptKey: '' };
}

/** A key that is drawn as the text is read would change with the text. So it is kept once it or its text has gone out. */
export function withKeptKey(form: MessageForm, key: StoredKey): MessageForm {
  const mayGrow = form.direction === 'encipher' && (form.keyFile !== '' || cipherNamed(form.cipher).isDrawn);
  return mayGrow ? { ...form, keptKey: formatKey(key) } : form;
}

export function withTextToCrack(
  { cracking, fixed, cracksAside }: Workshop,
  text: string,
): Pick<Workshop, 'cracking' | 'fixed' | 'cracksAside'> {
  const before = { text: cracking.text, kept: { hints: cracking.hints, fixed } };
  const { kept, setAside } = notesFor<CrackNotes>(text, before, cracksAside, { hints: '', fixed: {} });
  return { cracking: { ...cracking, text, hints: kept.hints }, fixed: kept.fixed, cracksAside: setAside };
}

export function withTextByHand({ hand, handsAside }: Workshop, text: string): Pick<Workshop, 'hand' | 'handsAside'> {
  const { given, notation, guesses, keyword, language } = hand;
  const before = { text: hand.text, kept: { given, notation, guesses, keyword } };
  const { kept, setAside } = notesFor<HandNotes>(text, before, handsAside, { given: {} });
  return { hand: { text, language, ...kept }, handsAside: setAside };
}
