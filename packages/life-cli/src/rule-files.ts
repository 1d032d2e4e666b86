import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '@lab/cli-kit';
import { fileError } from '@lab/core/node';
import { MissingRuleError } from '@lab/life/ui/rules';
import { isFolder } from './folders';

/** Golly keeps its `Rules` folder beside its `Patterns` folder. */
function rulesBesidePatterns(folder: string): string[] {
  const parent = dirname(folder);
  if (parent === folder) return [];
  const here = basename(folder).toLowerCase() === 'patterns' ? [join(parent, 'Rules')] : [];
  return [...here, ...rulesBesidePatterns(parent)];
}

/** Looks for rule files: under --rules, then beside the pattern, then in a `Rules` folder beside a `Patterns` above it. */
export class RuleFolders {
  readonly #folders: string[];

  /** A pattern that is not a file counts as lying in the current folder. */
  constructor(namedFolder: string | undefined, patternFile: string | undefined) {
    if (namedFolder !== undefined && !isFolder(namedFolder))
      throw new UsageError(`--rules: ${namedFolder} is not a folder`);
    const own = resolve(dirname(patternFile ?? '.'));
    this.#folders = [
      ...new Set([...(namedFolder === undefined ? [] : [resolve(namedFolder)]), own, ...rulesBesidePatterns(own)]),
    ];
  }

  readonly findRuleFile = (fileName: string): Uint8Array | undefined => {
    const path = this.#folders.map((folder) => join(folder, fileName)).find(existsSync);
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (error) {
      throw fileError('read', path as string, error);
    }
  };

  /** Adds the places tried to a complaint about a missing rule file. */
  addPlacesTo(error: unknown): void {
    if (error instanceof MissingRuleError)
      error.message += ` in ${this.#folders.join(' or ')}; name its folder with --rules`;
  }
}
