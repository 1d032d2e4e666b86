// Inlines the committed model in a TypeScript module, so that every bundler carries it along.
import { readFileSync, writeFileSync } from 'node:fs';

const model: string = readFileSync(process.argv[2] ?? 'model/english.zip', 'base64');
writeFileSync(
  'src/model/english.generated.ts',
  `// Made by scripts/embed-model.ts from model/english.zip.\nexport const ENGLISH: string = '${model}';\n`,
);
