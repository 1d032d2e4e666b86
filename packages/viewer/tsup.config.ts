import { libraryBuild } from '../../scripts/tsup-preset';

// The parts of @lab/life that it uses are bundled in, with their types, so that it installs alone.
export default libraryBuild(['src/index.ts'], {
  noExternal: [/^@lab\//],
  dts: { resolve: ['@lab/core'], compilerOptions: { paths: { '@lab/life': ['../life/dist/index.d.ts'] } } },
});
