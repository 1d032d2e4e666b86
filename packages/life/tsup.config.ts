import { libraryBuild } from '../../scripts/tsup-preset';

export default libraryBuild(['src/index.ts', 'src/search.ts', 'src/editor.ts', 'src/sources.ts', 'src/node.ts']);
