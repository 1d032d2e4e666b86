// The @COLORS and @NAMES of a rule file. As in Golly, a line that makes no sense is passed over.
import type { Legend } from '../parsed-rule';
import type { RuleLine } from './section';

function hexColor(channels: number[]): string {
  return `#${channels.map((value) => Math.min(255, Math.round(value)).toString(16).padStart(2, '0')).join('')}`;
}

/** A line is `state red green blue`, or two colours for a gradient from state 1 to the last. */
function readColors(lines: RuleLine[], states: number): Legend['colors'] {
  const colors: string[] = [];
  for (const { text } of lines) {
    const numbers = (/^[\d\s]*/.exec(text) as RegExpExecArray)[0].trim().split(/\s+/, 6).map(Number);
    if (numbers.length === 6) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(1, states - 2);
        colors[state] = hexColor(
          [0, 1, 2].map((channel) => numbers[channel] * (1 - share) + numbers[channel + 3] * share),
        );
      }
    } else if (numbers.length >= 4 && numbers[0] < states) {
      colors[numbers[0]] = hexColor(numbers.slice(1, 4));
    }
  }
  return colors;
}

function readNames(lines: RuleLine[], states: number): Legend['names'] {
  const names: string[] = [];
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)\s+(.+)/.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = name;
  }
  return names;
}

export function readLegend(colorLines: RuleLine[], nameLines: RuleLine[], states: number): Legend {
  return { colors: readColors(colorLines, states), names: readNames(nameLines, states) };
}
