// What comes along when a list is copied from a worksheet, a web page or a chat, and is not to be hidden.
import { tidy } from '@lab/sheet';
import { type NoticeOptions, quoteAll } from '../../puzzle';
import type { ListLine } from './lines';
import { splitMarker } from './markers';
import { isPhrase, most } from './phrases';

/** `Name: ________  Date: ______`. */
const BLANKS_TO_FILL =
  /^(?:(?:name|date|class|nom|nombre|nome|naam|имя) ?|\p{L}{1,20} ?: ?)_{3,}(?!_)(?:\s*\p{L}{1,20} ?:? ?_{3,}(?!_)){0,3}$/iu;
const INSTRUCTION =
  /^(?:(?:directions|instructions?): )?(?:can you |please )?(?:find|circle|search|look for|use|write|learn) [^:\t]*\bwords\b[^:\t]*[.!?]$/i;
const FOOTER = /^(?:Page \d+(?: of \d+)?$|(?:Copyright )?© ?\S|(?:https?:\/\/|www\.)\S+$)/;
const EXAMPLE = /^(?:examples?|ex\.?|e\.g\.|sentence|synonyms?|antonyms?): /i;

/** Whether the last line is a sentence that stands apart under a bulleted or numbered list. */
function endsWithRemark(lines: ListLine[]): boolean {
  if (lines.length < 3) return false;
  const [above, last] = lines.slice(-2).map((line) => ({ ...line, marker: splitMarker(line.text.trim())[0] }));
  return /[.!?]\s*$/.test(last.text) && isPhrase(last.text) && last.isApart && !last.marker && above.marker !== '';
}

/** Leaves out, with a notice, the lines that speak to the reader: instructions, footers, footnotes and examples. */
export function withoutAsides(lines: ListLine[], { onNotice }: NoticeOptions): ListLine[] {
  const texts = lines.map(({ text }) => text.replace(/(?<![\s,;])[\s,;]+$/, '').trim());
  // One line that starts with `example:` may be the definition of that word, but two are not.
  const labels = texts.flatMap((text) => EXAMPLE.exec(text) ?? []);
  const hasExamples = new Set(labels).size < labels.length;
  const isFootnote = (text: string): boolean => /^\*[^*]+$/.test(text) && !most(texts, (other) => other[0] === '*');
  const hasFootnote = texts.some((text) => /^[^*]+\*$/.test(text)) && isFootnote(texts[texts.length - 1]);
  const isLastAside = hasFootnote || endsWithRemark(lines);
  const isAside = texts.map(
    (text, index) =>
      [BLANKS_TO_FILL, INSTRUCTION, FOOTER].some((pattern) => pattern.test(text)) ||
      (hasExamples && EXAMPLE.test(text)) ||
      (isLastAside && index === texts.length - 1),
  );
  const asides = texts.filter((_, index) => isAside[index]).map(tidy);
  if (asides.length === 0 || asides.length === lines.length) return lines;
  onNotice?.(`lines that seem to be no part of the list are left out: ${quoteAll(asides)}; quotes would keep one`);
  return lines.filter((_, index) => !isAside[index]);
}
