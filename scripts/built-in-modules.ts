// Keeps a command from loading more of Node than it uses, which is a good part of a short command's time.
import { builtinModules } from 'node:module';
import type { OnLoadResult, Plugin, PluginBuild } from 'esbuild';

const NAMESPACE = 'built-in';
const BUILT_IN: RegExp = new RegExp(`^(node:.*|${builtinModules.join('|')})$`);
const IDENTIFIER = /^[a-z]\w*$/i;

/**
 * An `import` of one of Node's modules reads every one of its properties, and some of them load further modules. This
 * stand-in has the same exports, but the bundle keeps, and so reads, only those that are used.
 */
function standInFor(name: string): OnLoadResult {
  const module = `process.getBuiltinModule('${name}')`;
  const members = Object.keys(process.getBuiltinModule(name) ?? {}).filter((member) => IDENTIFIER.test(member));
  const lines = [
    `const read = (member) => ${module}[member];`,
    `export default /* @__PURE__ */ ${module};`,
    ...members.map(
      (member) => `const ${member}_ = /* @__PURE__ */ read('${member}'); export { ${member}_ as ${member} };`,
    ),
  ];
  return { contents: lines.join('\n') };
}

/** commander loads `child_process` at once, for subcommands that are programs of their own. Lab has none. */
const SPAWN_ON_DEMAND = "exports.spawn = (...args) => process.getBuiltinModule('node:child_process').spawn(...args);";

export const leanBuiltInModules: Plugin = {
  name: 'lean-built-in-modules',
  setup(build: PluginBuild): void {
    build.onResolve({ filter: BUILT_IN }, ({ path, kind, importer }) => {
      if (kind === 'import-statement') return { path, namespace: NAMESPACE, sideEffects: false };
      if (path === 'node:child_process' && /commander.lib/.test(importer))
        return { path: 'spawn', namespace: NAMESPACE };
      return undefined;
    });
    build.onLoad({ filter: BUILT_IN, namespace: NAMESPACE }, ({ path }) => standInFor(path));
    build.onLoad({ filter: /^spawn$/, namespace: NAMESPACE }, () => ({ contents: SPAWN_ON_DEMAND }));
  },
};
