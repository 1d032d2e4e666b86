import { checkArgument } from '@lab/core';
import { sameCells } from '../cells/compare';
import { type ParsedPattern, type Pattern, toPublic } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { Run } from './run';

/** As `generations`, for a pattern that is already parsed. */
export function* generationsOf(first: ParsedPattern, count: number): Generator<ParsedPattern> {
  checkArgument(['number', 'bigint'].includes(typeof count) && count >= 0, 'the count', 'a number of 0 or more', count);
  const run = new Run(first);
  for (let index = 0; index < count; index++) {
    if (index > 0) {
      run.advance();
      const hasSameBackground = index % first.rule.backgroundPeriod === 0;
      if (hasSameBackground && sameCells(run.pattern.cells, first.cells)) return;
    }
    yield run.pattern;
  }
}

/** The first `count` generations, the pattern itself first, or fewer if it comes round again. */
export function* generations(pattern: Pattern, count: number = Number.POSITIVE_INFINITY): Generator<Pattern> {
  for (const next of generationsOf(runnable(pattern), count)) yield toPublic(next);
}
