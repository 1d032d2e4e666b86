// The row that names a table's columns.
import { LANGUAGES } from '../../languages/language';
import { isSurelyPhrase } from './phrases';

/** What a column of a list holds. One that is `other` is left out. */
export type ColumnRole = 'word' | 'clue' | 'theme' | 'other';

function anyOf(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().replace(/\s*\|\s*/g, '|')})$`, 'iu');
}

const WORD_COLUMN: RegExp = anyOf(`
  (?:(?:spelling|vocabulary|vocab|key|new|hidden|sight) ?)?(?:words?|terms?)(?: list|[ _]?\\d+)? | wordlist | vocab(?:ulary)?(?: list)?
  | answers? | mots? | vocabulaire | palabras? | vocabulario | wort | wörter
  | begriffe? | vokabeln? | palavras? | parol[ae] | woord(?:en)? | słow[oa] | слов[оа] | kelime(?:ler)? | λέξη | (?:ال)?كلمة
  | מילה | מילים | शब्द`);
const CLUE_COLUMN: RegExp = anyOf(`
  clues? | d[eé]finitions? | meanings? | hints? | descriptions? | translations? | questions? | explanations? | indices?
  | traduction | definici[oó]n | significado | pistas? | traducción | bedeutung | hinweise? | erklärung | übersetzung
  | definição | dicas? | definizione | significato | betekenis | omschrijving | definitie | definicja | znaczenie
  | определение | значение | подсказка | перевод | визначення | anlamı? | tanım | ipucu | ορισμός | (?:ال)?تعريف | (?:ال)?معنى
  | הגדרה | פירוש | अर्थ | संकेत`);
const THEME_COLUMN: RegExp = anyOf(`
  (?:puzzle[ _])?(?:themes?|topics?|title|category) | puzzle(?: name)? | deck | thème | catégorie | titre | tema | categor[ií]a
  | t[ií]tulo | thema | kategori[ea]? | titel | titolo | categorie | temat | тема | konu | θέμα | (?:ال)?موضوع | נושא | विषय`);
const OTHER_COLUMN: RegExp = anyOf(`
  # | № | n[or°º]\\.? | number | id | part of speech | pos | type | tags? | level | notes? | examples?(?: sentence)?
  | sentence | pronunciation | synonyms? | length | count | frequency`);

const NUMBERED_GROUP = String.raw`(?:week|list|unit|lesson|chapter|module|column|group|set|semaine|leçon|unité|semana|unidad|lección|woche|lektion|урок) ?#?\d+`;
/** `Week 3`. It is the title of a list, and side by side with others it heads a column of words. */
export const GROUP_NAME: RegExp = anyOf(NUMBERED_GROUP);
/** `Unit 4: Weather`, `Ocean Vocabulary`, `Title: Ocean Life`. What follows a dash or a colon is a definition. */
export const LIST_NAME: RegExp = new RegExp(
  String.raw`^(?=[^,;\t|]{2,200}$)(?:(?:title|theme|topic): |[^:=—]{0,60}?(?<! [-–] .*)(?:\b${NUMBERED_GROUP}\b|(?<=\S )(?:vocabulary|spellings|word ?search)\b|\b(?:spelling|sight|vocabulary) (?:words|list)\b|\bword (?:bank|list)\b))`,
  'iu',
);

function roleOf(name: string): ColumnRole | undefined {
  if (WORD_COLUMN.test(name) || GROUP_NAME.test(name)) return 'word';
  if (CLUE_COLUMN.test(name)) return 'clue';
  if (THEME_COLUMN.test(name)) return 'theme';
  return OTHER_COLUMN.test(name) ? 'other' : undefined;
}

/**
 * The roles of the columns, if these cells are their names. `word, clue, grid` may as well start a list, so a name
 * that is not known here passes only with a capital, and beside others that are known.
 */
export function readHeader(cells: string[]): ColumnRole[] | undefined {
  const names = cells.map((cell) => cell.replace(/\*|:\s*$|\(s\)/g, '').trim());
  const roles = names.map(roleOf);
  const unknown = names.filter((name, column) => name !== '' && !roles[column]);
  const [hasWords, hasClues] = [roles.includes('word'), roles.includes('clue')];
  const isBesideKnown = hasClues || (hasWords && (unknown.length === 1 || roles.filter(Boolean).length > 1));
  if (unknown.length === 0 ? !hasWords : !isBesideKnown || !unknown.every((name) => /^\p{Lu}/u.test(name))) return;
  // In `Animal, Description`, the words are under the first name that is not known.
  const words = hasWords ? -1 : names.indexOf(unknown[0]);
  return roles.map((role, column) => (column === words ? 'word' : (role ?? 'other')));
}

/** Whether two cells that are no known names differ from the row below as only names would: `English, French`. */
export function namesTwoColumns(names: string[], below: string[]): boolean {
  const isLanguage = (text: string): boolean => LANGUAGES.some(({ name, ownName }) => [name, ownName].includes(text));
  if (names.length !== 2 || below.length !== 2) return false;
  const isOverWords = names.every((name) => /^\W*\p{Lu}/u.test(name)) && /^\p{Ll}/u.test(below[0]);
  if (isOverWords && isSurelyPhrase(below[1]) && !isSurelyPhrase(names[1])) return true;
  return names.every(isLanguage) && !below.some(isLanguage);
}
