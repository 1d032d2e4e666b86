// Which code may import which. `npm run lint` checks it, and an import of types alone counts like any other.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { everyFileHasALayer, importsRunDownwards, TEST_CODE } from './scripts/folder-layers.mjs';

const HELPERS = ['core', 'basics'];
const WORLDS = ['life', 'coin', 'puzzle', 'boardgame'];

/** The other packages that each package may import. One that is not listed may import none. Apps may import all. */
const MAY_IMPORT = new Map([
  ['basics', ['core']],
  ['render', HELPERS],
  ['sheet', HELPERS],
  ['viewer', [...HELPERS, 'life']],
  ['check', [...HELPERS, ...WORLDS]],
  ['cli-kit', HELPERS],
  ['life-cli', [...HELPERS, 'cli-kit', 'life']],
  ...WORLDS.map((world) => [world, [...HELPERS, 'sheet']]),
]);

const packages = readdirSync('packages').filter((name) => existsSync(`packages/${name}/package.json`));

/** The packages whose folders are layered too. A world must have a layers.json, and any other package may. */
const layered = packages
  .filter((name) => WORLDS.includes(name) || existsSync(`packages/${name}/layers.json`))
  .map((name) => ({
    source: `packages/${name}/src`,
    rows: JSON.parse(readFileSync(`packages/${name}/layers.json`, 'utf8')),
  }));

const packageRules = packages.map((name) => ({
  name: 'package-layers',
  comment: 'Imports run from the apps to the worlds, and from there to core. No world imports another.',
  from: { path: `^packages/${name}/src/` },
  to: {
    path: '^(packages|apps)/',
    pathNot: [name, ...(MAY_IMPORT.get(name) ?? [])].map((allowed) => `^packages/${allowed}/`),
  },
}));

const generalRules = [
  {
    name: 'no-circle',
    comment: 'Files must not import each other in a circle. Move what they share into a file of its own.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'app-internals',
    comment: 'An app may import nothing of another app but its command. Move shared code into a package.',
    from: { path: '^apps/([^/]+)/' },
    to: { path: '^apps/', pathNot: ['^apps/$1/', '^apps/[^/]+/src/command\\.ts$'] },
  },
  {
    name: 'package-by-name',
    comment: 'Import another package or app by its name, so that only what it exports can be reached.',
    from: { path: '^((?:packages|apps)/[^/]+)/src/' },
    to: { dependencyTypes: ['local'], pathNot: ['^$1/', '^package\\.json$'] },
  },
  {
    name: 'test-code-in-product',
    comment: 'Only tests may import test helpers and fixtures.',
    from: { path: '^(packages|apps)/[^/]+/src/', pathNot: TEST_CODE },
    to: { path: TEST_CODE, pathNot: 'node_modules' },
  },
  {
    name: 'unresolved-workspace-import',
    comment: 'This import leads nowhere, so its layer cannot be checked. Is it in the dependencies of package.json?',
    from: {},
    to: { path: '^@lab/', couldNotResolve: true },
  },
];

export default {
  forbidden: [
    ...[...generalRules, ...packageRules].map((rule) => ({ ...rule, severity: 'error' })),
    ...layered.flatMap(({ source, rows }) => importsRunDownwards(source, rows)),
  ],
  required: layered.map(({ source, rows }) => everyFileHasALayer(source, rows)),
  options: {
    tsPreCompilationDeps: true,
    exclude: ['node_modules', '/dist/', '\\.generated(\\.ts)?$'],
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['lab-source', 'import', 'node', 'default'] },
  },
};
