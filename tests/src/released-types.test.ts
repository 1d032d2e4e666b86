// A typed program that was written against a release must still compile. The compiler is given a program that uses
// today's declaration of every released name in the place of the released one.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { filesUnder, RELEASES, ROOT } from '../workspace';

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
  skipDefaultLibCheck: true,
};

/** Declares `Fits<A, B>`, which compiles only if an `A` can be used wherever a `B` is wanted. */
const FITS = 'type Fits<A extends B, B> = A;';

/**
 * A released declaration file in which each class stands for today's class, since callers get their instances from the
 * package and so do not mind new methods. Today's class must still offer all that the released one did.
 */
function withTodaysClasses(text, packageName) {
  const checks = [...text.matchAll(/^declare class (\w+)/gm)].map(
    ([, name]) =>
      `import { ${name} } from '@lab/${packageName}'; type Check${name} = Fits<typeof ${name}, typeof Released${name}>;`,
  );
  const renamed = text.replace(/^declare class /gm, '$&Released').replaceAll('#private;', '');
  return [renamed, FITS, ...checks].join('\n');
}

/** The checks of one export. A caller may both build and read a value of a type, so a type has to fit both ways. */
function checksOf(name, symbol) {
  if (symbol.flags & ts.SymbolFlags.Value) return [`Fits<typeof today.${name}, typeof released.${name}>`];
  const parameters = symbol.declarations[0].typeParameters?.map(() => 'string');
  const type = parameters ? `${name}<${parameters}>` : name;
  const [today, released] = [`today.${type}`, `released.${type}`];
  // Only the last of these notices that an optional field has gone.
  return [`Fits<${today}, ${released}>`, `Fits<${released}, ${today}>`, `Fits<keyof ${released}, keyof ${today}>`];
}

/** A module that checks every export of one released entry, such as `types/coin/crack.d.ts`. */
function checkingModule(program, path) {
  const [, packageName, entry] = /(\w+)[\\/](\w+)\.d\.ts$/.exec(path);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const checks = exported.flatMap((alias) => checksOf(alias.name, checker.getAliasedSymbol(alias)));
  return [
    `import type * as released from './${entry}.js';`,
    `import type * as today from '@lab/${packageName}${entry === 'index' ? '' : `/${entry}`}';`,
    FITS,
    ...checks.map((check, index) => `type Check${index} = ${check};`),
  ].join('\n');
}

/** The compiler's complaints about a release. `alter` may change today's declarations, to try the check itself. */
function complaintsAbout(release, alter = (text) => text) {
  const declarations = filesUnder(`${release}/types`, /\.d\.ts$/).map((path) => join(ROOT, path));
  // The other files are chunks that entries share, and have a hash after a hyphen.
  const entries = declarations.filter((path) => !basename(path).includes('-'));
  const asReleased = ts.createProgram(entries, { ...OPTIONS, lib: undefined, noLib: true });
  const texts = new Map([
    ...declarations.map((path) => [path, withTodaysClasses(fs.readFileSync(path, 'utf8'), basename(join(path, '..')))]),
    ...entries.map((path) => [path.replace('.d.ts', '-checks.ts'), checkingModule(asReleased, path)]),
  ]);
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (path) => texts.get(join(path)) ?? alter(fs.readFileSync(path, 'utf8'));
  const program = ts.createProgram([...texts.keys()], OPTIONS, host);
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
    return `${line}\n${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

describe.each(RELEASES)('%s', (release) => {
  test('every released declaration still fits', () => {
    expect(complaintsAbout(release)).toEqual([]);
  });

  test('breaks would be noticed', () => {
    const breaks = [
      ['today.Goal', "type Goal = 'clear'", "type Goal = 'wider' | 'clear'"],
      ['today.Frame', 'interface Frame {', 'interface Frame { required: 1;'],
      ['keyof released.Style', 'gridColor?: string;', ''],
      ['today.zzs', 'zzs(n: number', 'zzs(n: number, extra: number'],
      ['ReleasedGifEncoder', 'finish(): Uint8Array;', ''],
    ];
    const alter = (text) => breaks.reduce((altered, [, from, to]) => altered.replace(from, to), text);
    const complaints = complaintsAbout(release, alter).join('\n');
    for (const [mention] of breaks) expect(complaints).toContain(mention);
  });
});
