const CODES = `a.- b-... c-.-. d-.. e. f..-. g--. h.... i.. j.--- k-.- l.-.. m-- n-. o--- p.--. q--.- r.-. s... t- u..- v...-
  w.-- x-..- y-.-- z--.. ñ--.-- 0----- 1.---- 2..--- 3...-- 4....- 5..... 6-.... 7--... 8---.. 9----. ..-.-.- ,--..-- ?..--..
  '.----. !-.-.-- /-..-. (-.--. )-.--.- &.-... :---... ;-.-.-. =-...- +.-.-. --....- ".-..-. @.--.-.`;

/** Each character that Morse code has, and its dots and dashes. */
export const MORSE: ReadonlyMap<string, string> = new Map(CODES.split(/\s+/).map((each) => [each[0], each.slice(1)]));
export const FROM_MORSE: ReadonlyMap<string, string> = new Map(Array.from(MORSE, ([letter, code]) => [code, letter]));

/** Dots and dashes that are large enough to tell apart on paper. */
export function boldMorse(code: string): string {
  return code.replaceAll('.', '•').replaceAll('-', '−');
}

/** A text with the dots and dashes that word processors and web pages prefer made plain. */
export function plainMorse(text: string): string {
  return text
    .replace(/[·•∙]/g, '.')
    .replace(/[_−–—]/g, '-')
    .replaceAll('…', '...');
}
