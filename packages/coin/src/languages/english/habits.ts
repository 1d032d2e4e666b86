// What a class is told about English before it attacks a cipher by hand.

/** The characters that the attack by frequency hands out, commonest first. */
export const LETTERS_IN_POPULARITY_ORDER: string = ' EOTARNLISMHDYFGCWPUBVXK.,\'"-;';

const FUNCTION_WORDS = `
  an the this that these those each every some any no all both few more most other such same own
  me my we us our you your he him his she her it its they them their who whom whose which what
  am is are was were be been being have has had do does did will would shall should can could may might must
  of to in on at by for with from into onto about over under above below between through before after
  against during without up down out off
  and but or nor so yet if as than because while until though when where why how
  not only very too just also again once here there now then`;

/** The short words that any text is full of. The attack by random keys looks for them. */
export const COMMON_WORDS: readonly string[] = FUNCTION_WORDS.trim().split(/\s+/);
