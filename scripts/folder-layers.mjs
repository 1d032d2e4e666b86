// Turns a package's `layers.json` into rules for dependency-cruiser.
//
// The file is an array of rows, lowest first. A row lists folders and files under `src/`, such as "rules",
// "engines/tiles" or "index.ts". A source file belongs to the longest name that matches it, and may import only from
// that name and from earlier rows.

/** @typedef {import('dependency-cruiser').IForbiddenRuleType} ForbiddenRule */
/** @typedef {import('dependency-cruiser').IRequiredRuleType} RequiredRule */

/** Tests and their helpers stand outside the layers. */
export const TEST_CODE = '\\.test\\.ts$|/(testing|fixtures)(/|\\.ts$)';

/**
 * A pattern for the files that belong to a name: those at or under it, but not under a longer name.
 * @param {string} source @param {string} name @param {string[]} allNames @returns {string}
 */
function filesOf(source, name, allNames) {
  /** @type {(path: string) => string} */
  const atOrUnder = (path) => `${source}/${path.replaceAll('.', '\\.')}(/|$)`;
  const longerNames = allNames.filter((other) => other.startsWith(`${name}/`));
  const exceptions = longerNames.map((other) => `(?!${atOrUnder(other)})`);
  return `^${exceptions.join('')}${atOrUnder(name)}`;
}

/**
 * One rule for each name, which forbids it to import from its own row or a later one.
 * @param {string} source The package's `src` folder. @param {string[][]} rows @returns {ForbiddenRule[]}
 */
export function importsRunDownwards(source, rows) {
  const allNames = rows.flat();
  return rows.flatMap((row, level) =>
    row.flatMap((name) => {
      const notBelow = rows.slice(level).flat();
      const barred = notBelow.filter((other) => other !== name);
      if (barred.length === 0) return [];
      return {
        name: 'folder-layers',
        severity: 'error',
        comment: 'A file may import only from its own folder and from earlier rows of its package’s layers.json.',
        from: { path: filesOf(source, name, allNames), pathNot: TEST_CODE },
        to: { path: barred.map((other) => filesOf(source, other, allNames)) },
      };
    }),
  );
}

/**
 * A rule that reports each file that no row covers. It does so by requiring of them an import that cannot exist.
 * @param {string} source The package's `src` folder. @param {string[][]} rows @returns {RequiredRule}
 */
export function everyFileHasALayer(source, rows) {
  const covered = rows.flat().map((name) => filesOf(source, name, []));
  return {
    name: 'file-without-layer',
    severity: 'error',
    comment: 'Add this file or its folder to a row of its package’s layers.json.',
    module: { path: `^${source}/.*\\.ts$`, pathNot: [TEST_CODE, ...covered] },
    to: { path: '^$' },
  };
}
