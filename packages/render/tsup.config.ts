import { libraryBuild } from '../../scripts/tsup-preset';

export default libraryBuild(['src/index.ts', 'src/node.ts']);
