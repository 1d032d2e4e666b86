import { object } from 'valibot';
import { expect, test } from 'vitest';
import { callback, flag, oneOf, optionsParser, vastNumber, wholeNumber } from './options';

const parse = optionsParser(
  {
    count: wholeNumber(1, 9),
    from: vastNumber(0),
    size: object({ width: wholeNumber(1) }, 'a size'),
    theme: oneOf(['light', 'dark']),
    wrap: flag,
    onNotice: callback(),
  },
  ['count'],
);

test('options that are left out, null or unknown do not come back', () => {
  expect(parse({ count: 9, from: 10n ** 30n, wrap: null, theme: undefined, other: 1 })).toStrictEqual({
    count: 9,
    from: 10n ** 30n,
  });
});

test.each([
  [{ count: undefined }, 'count', 'the option count must be a whole number from 1 to the limit of 9, not undefined'],
  [{ count: 1.5 }, 'count', 'the option count must be a whole number from 1 to the limit of 9, not 1.5'],
  [{ from: -1n }, 'from', 'the option from must be a whole number of 0 or more, not -1'],
  [{ size: { width: 0 } }, 'size', 'the option size.width must be a whole number of 1 or more, not 0'],
  [{ theme: 'pink' }, 'theme', 'the option theme must be one of light, dark, not "pink"'],
  [{ wrap: 'yes' }, 'wrap', 'the option wrap must be true or false, not "yes"'],
  [{ onNotice: 3 }, 'onNotice', 'the option onNotice must be a function, not 3'],
])('%o is refused by name', (options, option, message) => {
  expect(() => parse({ count: 1, ...options })).toThrow(
    expect.objectContaining({ code: 'invalid-value', option, message }),
  );
});
