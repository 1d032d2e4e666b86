// Writes the API reference of the package in the current folder: `docs/api.md`, and a page for each entry.
import { readFileSync } from 'node:fs';
import { Application, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';

/** An entry that is built names its source. One that is only a path is for Lab's own apps. */
type Entry = string | { 'lab-source': string };

const entries: Entry[] = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports);

const options: TypeDocOptions & Partial<PluginOptions> & { placeInternalsInOwningModule: boolean } = {
  entryPoints: entries.flatMap((entry) => (typeof entry === 'string' ? [] : entry['lab-source'])),
  compilerOptions: { customConditions: ['lab-source'] },
  plugin: ['typedoc-plugin-markdown', 'typedoc-plugin-missing-exports'],
  placeInternalsInOwningModule: true,
  out: 'docs',
  entryFileName: 'api.md',
  router: 'module',
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  skipErrorChecking: true,
  hidePageHeader: true,
  useCodeBlocks: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
};

const typedoc = await Application.bootstrapWithPlugins(options);
const project = await typedoc.convert();
if (project) {
  typedoc.validate(project);
  await typedoc.generateOutputs(project);
}
if (typedoc.logger.hasErrors()) process.exitCode = 1;
