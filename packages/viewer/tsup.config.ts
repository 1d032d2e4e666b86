import { writeFileSync } from 'node:fs';
import { libraryBuild } from '../../scripts/tsup-preset';
import { VIEWER_CODE } from './src/embed/code.generated';

// The parts of @lab/life that it uses are bundled in, with their types, so that it installs alone.
export default libraryBuild(['src/index.ts'], {
  noExternal: [/^@lab\//],
  onSuccess: async (): Promise<void> => writeFileSync('dist/life-viewer.js', VIEWER_CODE),
  dts: { resolve: ['@lab/core'], compilerOptions: { paths: { '@lab/life': ['../life/dist/index.d.ts'] } } },
});
