// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is there to find.
const CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|[^\P{Cc}\n\t]/gu;

/** Users' text made safe for a terminal. Line breaks and tabs stay. */
export function stripControls(text: string): string {
  return text.replace(CONTROLS, '');
}

/** "1 cell", "2,048 cells". */
export function plural(count: number | bigint, noun: string): string {
  // By hand, since the first use of Intl adds noticeably to a short command's time.
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${digits === '1' ? '' : 's'}`;
}
