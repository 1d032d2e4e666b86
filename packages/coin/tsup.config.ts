import { libraryBuild } from '../../scripts/tsup-preset';

const ENTRIES: string[] = ['index', 'node', 'solve', 'english', 'spanish', 'french', 'german', 'sheet', 'pdf'];

export default libraryBuild(ENTRIES.map((entry) => `src/${entry}.ts`));
