// The files in tests/interface record today's interface, so that a review sees each change to it. `vitest -u` updates
// them. What was released is guarded apart from these, by released.test.ts and released-types.test.ts.
import { join } from 'node:path';
import { labCommand } from '@lab/cli';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { allCommands, manifestOf, PUBLIC_PACKAGES, ROOT } from '../workspace';

const printer = ts.createPrinter({ removeComments: true });

/** An entry's exports with their declarations, then the types that those mention without exporting them. */
function describeEntry(program, path) {
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const symbols = new Set(exported.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(resolve));
  const addMentioned = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const declaration = symbol && resolve(symbol).declarations?.[0];
    const statement = declaration && (ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration);
    if (statement?.parent && ts.isSourceFile(statement.parent) && !statement.parent.fileName.includes('node_modules'))
      symbols.add(resolve(symbol));
    ts.forEachChild(node, addMentioned);
  };
  const lines = [];
  for (const symbol of symbols) {
    for (const declaration of symbol.declarations) {
      addMentioned(declaration);
      const text = printer.printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile());
      lines.push((exported.map(resolve).includes(symbol) ? 'export ' : '') + text.replace(/^declare /, ''));
    }
  }
  return lines.join('\n');
}

test.each(PUBLIC_PACKAGES)('the exports of @lab/%s', async (name) => {
  const entries = Object.entries(manifestOf('packages', name).exports).map(([entry, { types }]) => [
    entry,
    join(ROOT, 'packages', name, types),
  ]);
  const options = {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
  };
  const program = ts.createProgram(
    entries.map(([, path]) => path),
    options,
  );
  const text = entries
    .map(([entry, path]) => `== @lab/${name}${entry.slice(1)}\n${describeEntry(program, path)}\n`)
    .join('\n');
  await expect(text).toMatchFileSnapshot(`../interface/${name}.txt`);
});

test('the commands and their flags', async () => {
  const lines = allCommands(labCommand()).flatMap(([path, { registeredArguments, options }]) => [
    [
      path,
      ...registeredArguments.map((argument) => (argument.required ? `<${argument.name()}>` : `[${argument.name()}]`)),
    ].join(' '),
    ...options.map(({ flags, argChoices }) => `  ${flags}${argChoices ? ` ${argChoices.join('|')}` : ''}`),
  ]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../interface/commands.txt');
});

test.each(allCommands(labCommand()))('the help of %s ends with examples', (_, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(/\nExamples:\n( {2}.*\n)+$/);
});
