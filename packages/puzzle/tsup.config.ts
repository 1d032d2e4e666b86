import { libraryBuild } from '../../scripts/tsup-preset';

export default libraryBuild(['src/index.ts', 'src/mask.ts', 'src/pdf.ts', 'src/png.ts']);
