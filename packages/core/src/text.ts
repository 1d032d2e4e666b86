/** Text that is safe between XML tags and inside quoted attributes. */
export function escapeXml(text: string): string {
  const printable = text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');
  return printable.replace(/[<>&"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** Writes 1234567 as "1,234,567". This avoids `Intl`, whose first use adds noticeably to a short command's time. */
export function groupDigits(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 cell", "2,048 cells". */
export function plural(count: number | bigint, noun: string): string {
  const digits = groupDigits(count);
  return `${digits} ${noun}${digits === '1' ? '' : 's'}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
