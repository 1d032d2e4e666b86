// The entries in this folder are for Lab's own command and page, and are promised to nobody. Each holds one job, so
// that a command loads only the code that it runs.
export { parseList } from '../formats/lists/word-list';
export { formatBooklet, parseBooklet, parseGrid, parsePuzzle } from '../puzzle-file';
export { inListOrder } from '../sheets/key';
export { checkSheetOptions } from '../sheets/options';
