/** The letters that most languages of a script have in common. A list's own letters are added to them. */
const SCRIPTS: [member: RegExp, letters: string][] = [
  [/\p{sc=Latin}/u, 'abcdefghijklmnopqrstuvwxyz'],
  [/\p{sc=Cyrillic}/u, 'абвгдежзклмнопрстуфхцчш'],
  [/\p{sc=Greek}/u, 'αβγδεζηθικλμνξοπρστυφχψω'],
  [/\p{sc=Hebrew}/u, 'אבגדהוזחטיכלמנסעפצקרשת'],
  [/\p{sc=Arabic}/u, 'ابتثجحخدذرزسشصضطظعغفقلمنهو'],
  [/\p{sc=Devanagari}/u, 'कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह'],
  [/\p{sc=Thai}/u, 'กขคงจฉชซดตถทนบปผพฟมยรลวสหอ'],
  [/\p{sc=Hiragana}/u, 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん'],
  [/\p{sc=Katakana}/u, 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン'],
  [/\p{sc=Hangul}/u, '가나다라마바사아자차카타파하고노도로모보소오조기니리미시이지'],
  [/\p{sc=Han}/u, '一二三十人大小上下中山水火木日月天手口心田力子女白石金土'],
];

/** Filler for words with these folded letters: the letters themselves, so that none stands out, and their scripts. */
export function fillerFor(letters: readonly string[]): string[] {
  const own = new Set(letters);
  const scripts = SCRIPTS.filter(([member]) => [...own].some((letter) => member.test(letter)));
  const filler = new Set([...own, ...scripts.flatMap(([, common]) => [...common])]);
  if (letters.every((letter) => /\d/.test(letter))) for (const digit of '0123456789') filler.add(digit);
  return [...filler];
}
