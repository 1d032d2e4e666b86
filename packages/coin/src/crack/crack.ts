import { portion, type Work, type WorkOptions } from '@lab/core';
import { checkCount } from '../arguments';
import { type Ciphertext, describeEmpty, readCiphertext, readWith } from '../cipher/ciphertext';
import { decrypt } from '../cipher/decrypt';
import type { CipherKind } from '../cipher/kind';
import type { Cracker, Findings } from '../crackers/cracker';
import { CRACKERS } from '../crackers/crackers';
import { type Hints, parseHints } from '../crackers/hints';
import type { Language } from '../language/language';
import type { Alternative, CrackResult } from './result';
import { type Reading, type Verdict, weigh } from './verdict';

const ALTERNATIVE_LENGTH = 2000;
/** Less confidence than this brings a warning. */
const CONFIDENT = 0.8;
/** A text shorter than this may well be in the language and still not beat chance. */
const SHORT_TEXT = 50;

export interface CrackOptions extends WorkOptions {
  /** Pairs such as `Q=e`, `QXZ=the` or `0c00000OC2=e`, and words that the text is known to hold. */
  hints?: readonly string[];
  /** Told from the text's looks if absent. */
  kind?: CipherKind;
  /** How many other readings to return at most; 5 if absent. */
  alternatives?: number;
  /** Is told of damaged coins, and of text among the coins that was passed over. */
  onNotice?: (message: string) => void;
}

/** What one cracker found, and how far to trust it. */
interface Attempt {
  findings: Findings;
  verdict: Verdict;
}

/** Runs the crackers one after another, and returns the attempt that beats chance by most. */
function* bestAttempt(crackers: Cracker[], ciphertext: Ciphertext, language: Language, hints: Hints): Work<Attempt> {
  const attempts: Attempt[] = [];
  for (const [index, cracker] of crackers.entries()) {
    const search = cracker.search(ciphertext, language, hints);
    const findings = yield* portion(search, index / crackers.length, (index + 1) / crackers.length);
    attempts.push({ findings, verdict: weigh(findings, language) });
  }
  return attempts.reduce((best, attempt) => (attempt.verdict.lead > best.verdict.lead ? attempt : best));
}

function warningFor({ findings, verdict }: Attempt, { name }: Language): string | null {
  if (verdict.plausibility * verdict.accuracy >= CONFIDENT) return null;
  if (verdict.plausibility >= 0.5) {
    return 'several readings fit this text, so this one may be wrong; a hint or more text would help';
  }
  const isShort = findings.length < SHORT_TEXT;
  const doubt = isShort ? 'this text is too short to tell, or is not' : 'this text does not look like';
  return `${doubt} ${name} in a substitution cipher; the reading is probably wrong`;
}

function nothingToCrack({ kind, cipher, source }: Ciphertext, askedKind: CipherKind | undefined): CrackResult {
  return {
    kind,
    plaintext: source,
    key: { cipher: cipher.name, symbols: new Map() },
    confidence: 0,
    unsure: [],
    warning: `${describeEmpty(askedKind)}, so there is nothing to crack`,
    alternatives: [],
  };
}

/** Recovers a text in a language from its ciphertext, with no key. The same arguments always give the same result. */
export function* crackIn(
  language: Language,
  text: string,
  options: Omit<CrackOptions, keyof WorkOptions> = {},
  crackers: readonly Cracker[] = CRACKERS,
): Work<CrackResult> {
  const { hints = [], kind, alternatives = 5, onNotice } = options;
  if (!Array.isArray(hints)) throw new TypeError('the hints must be a list of strings');
  checkCount('alternatives', alternatives, 0);
  const ciphertext = readCiphertext(text, kind);
  if (ciphertext.counts.size === 0) return nothingToCrack(ciphertext, kind);
  const known = parseHints(hints, ciphertext, language.alphabet);

  const suited = crackers.filter((cracker) => cracker.accepts(ciphertext));
  const attempt = yield* bestAttempt(suited, ciphertext, language, known);
  const { findings, verdict } = attempt;

  const key = findings.keyOf(verdict.chosen.guess);
  const plaintext = decrypt(text, key, { lenient: true, onNotice });
  const alternativeFor = ({ guess, probability }: Reading): Alternative => {
    const otherKey = findings.keyOf(guess);
    return {
      plaintext: readWith(ciphertext, otherKey, ALTERNATIVE_LENGTH),
      key: otherKey,
      probability: Number(probability.toPrecision(3)),
    };
  };
  return {
    kind: ciphertext.kind,
    plaintext,
    ...(findings.partWords && { segmented: findings.partWords(plaintext) }),
    key,
    confidence: Math.round(verdict.plausibility * verdict.accuracy * 1000) / 1000,
    unsure: [...ciphertext.counts.keys()].filter((symbol) => !verdict.sure.has(symbol) && !known.pairs.has(symbol)),
    warning: warningFor(attempt, language),
    alternatives: verdict.others.slice(0, alternatives).map(alternativeFor),
  };
}
