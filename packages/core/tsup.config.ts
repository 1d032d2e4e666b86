import { libraryBuild } from '../../scripts/tsup-preset';

// Built apart, so that their types share no chunk, which the packages that bundle them could not follow.
export default ['src/index.ts', 'src/node.ts'].map((entry) => libraryBuild([entry], { clean: false }));
