export const ALPHABET: string = 'qwertyuiopasdfghjklzxcvbnm1234567890äéèçæœ';
export const PUNCTUATION: string = '`~!@#$%^&*()-=_+[]\\{}|;\':",./<>? \t\n\r';
export const ALL_CHARACTERS: string = ALPHABET + PUNCTUATION;
export const LETTERS_IN_POPULARITY_ORDER: string = ' EOTARNLISMHDYFGCWPUBVXK.,\'"-;';
