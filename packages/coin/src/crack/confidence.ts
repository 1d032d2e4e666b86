/** The odds that a text is in the language grow by a factor of e with each so many nats by which it beats chance. */
const LEAD_SCALE = 3;
/** Text in a language beats chance by a nat or more for each character, and text in a related one by half a nat or less. */
const LEAST_FIT = 0.5;
/** Less confidence than this brings a warning. */
export const CONFIDENT: number = 0.8;
/** Under less than this, nothing was read, and the warning comes before the attempt at a reading. */
export const UNREAD: number = 0.1;
/** This much confidence is given only to a reading that is at least as likely to be wholly right. */
const NEARLY_CERTAIN = 0.9;

/** The probability that a text is in a language under a cipher at all, from its readings' lead and fit. */
export function plausibilityOf(lead: number, fit: number, length: number): number {
  const evidence = Math.min(lead, (fit - LEAST_FIT) * length);
  return 1 / (1 + Math.exp(-evidence / LEAD_SCALE));
}

/**
 * The share of a reading that is expected to be right, kept low enough to mean more than that at the top of its range.
 * From 0.9 up it is the probability that all is right. Between 0.8 and 0.9, nearly all is right and something is in
 * doubt, the more so the lower it is.
 */
export function confidenceOf(accuracy: number, certainty: number): number {
  const doubted = CONFIDENT + ((NEARLY_CERTAIN - CONFIDENT) * certainty) / NEARLY_CERTAIN;
  const confidence = Math.min(accuracy, certainty >= NEARLY_CERTAIN ? certainty : doubted);
  return Math.floor(confidence * 1000 + 1e-6) / 1000;
}
