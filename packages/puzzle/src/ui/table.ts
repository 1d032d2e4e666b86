export { type ListTable, parseListTable } from '../formats/lists/word-list';
