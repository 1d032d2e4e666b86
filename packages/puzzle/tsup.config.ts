import { libraryBuild } from '../../scripts/tsup-preset';

export default libraryBuild(['src/index.ts', 'src/pdf.ts', 'src/png.ts']);
