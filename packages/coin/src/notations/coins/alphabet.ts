// The characters that the classic functions can encrypt. The full API gives a coin to any character.
export const ALPHABET: string = 'qwertyuiopasdfghjklzxcvbnm1234567890äéèçæœ';
export const PUNCTUATION: string = '`~!@#$%^&*()-=_+[]\\{}|;\':",./<>? \t\n\r';
export const ALL_CHARACTERS: string = ALPHABET + PUNCTUATION;
