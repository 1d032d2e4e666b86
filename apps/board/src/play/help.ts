const RULES: string[] = [
  'Swap a piece with a neighbour. Afterwards one of the two must touch its own colour.',
  'A 2×2 square of one colour goes, and the other pieces slide up and then left.',
];

export const KEYS_HELP: string[] = [
  ...RULES,
  '',
  'arrows  move the cursor [A], or swap the piece that is picked up <A>',
  'space   pick a piece up, or put it down',
  'h       hint: pick up the piece to move',
  'u       undo a move or a power-up',
  'c       power-up: blank the four corners',
  'm       power-up: combine the board with a shuffled one',
  'n       deal a new game',
  'q       quit; every turn is already saved',
  '',
  'Press any key to go back.',
];

export const LINES_HELP: string[] = [
  ...RULES,
  '  0 2 d           swap the piece at row 0, column 2: u, d, l or r',
  '  hint            suggest a move',
  '  undo            take back a move or a power-up',
  '  corners         power-up: blank the four corners',
  '  combine [FILE]  power-up: interleave the columns with a shuffled or saved board',
  '  show            print the board again',
  '  ?, help         print this',
  '  quit            stop; every turn that was shown is saved',
];
