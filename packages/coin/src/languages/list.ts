import { checkLanguage, type LanguageCode } from '../language/model';

/** What is known of a language without its model. */
interface Summary {
  name: string;
  /** Each letter and its percentage in the novels that the model is trained on, commonest first and with no accents. */
  letters: string;
}

const SUMMARIES: Readonly<Record<LanguageCode, Summary>> = {
  en: {
    name: 'English',
    letters: `e12.4 t8.9 a8.2 o7.6 n6.9 i6.8 h6.5 s6.3 r5.7 d4.6 l4.2 u2.9 m2.6
      w2.4 c2.3 f2.2 y2.1 g2.1 p1.6 b1.5 v0.9 k0.9 x0.1 j0.1 q0.1 z0.1`,
  },
  es: {
    name: 'Spanish',
    letters: `a13.3 e13.1 o9.4 s7.5 n6.8 r6.5 i6.1 l5.8 d5.1 u4.4 t3.9 c3.9 m2.9
      p2.4 b1.7 q1.2 y1.1 g1.1 v1 h1 f0.6 j0.6 z0.5 x0.1 k0 w0`,
  },
  fr: {
    name: 'French',
    letters: `e17.3 a8.7 s8 i7.3 t7.2 n6.9 r6.6 u6.4 l5.8 o5.2 d3.6 c3 m3
      p2.7 v1.8 q1.1 f1.1 b1 g1 h0.9 j0.6 x0.4 y0.3 z0.2 k0 w0`,
  },
  de: {
    name: 'German',
    letters: `e16.6 n10.1 i7.9 s7 r6.9 a6.3 t5.8 h5.5 d5 u4.5 l3.6 c3.4 g2.9
      m2.8 o2.5 b1.9 w1.8 f1.5 k1.2 z1.1 v0.7 p0.6 j0.3 y0 x0 q0`,
  },
};

/** How often a letter occurs in a language. */
export interface LetterFrequency {
  letter: string;
  /** From 0 to 1. */
  share: number;
}

/** The name of a language, in English. */
export function languageName(code: LanguageCode): string {
  checkLanguage(code);
  return SUMMARIES[code].name;
}

/** The letters of a language, commonest first. */
export function usualFrequencies(code: LanguageCode): LetterFrequency[] {
  checkLanguage(code);
  const entries = SUMMARIES[code].letters.split(/\s+/);
  return entries.map((entry) => ({ letter: entry[0], share: Number(entry.slice(1)) / 100 }));
}
