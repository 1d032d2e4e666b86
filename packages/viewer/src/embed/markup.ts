// The HTML that shows a pattern in a `<life-viewer>`.
import { escapeXml } from '@lab/core';

/** The least and the most that the element's numbers may be. */
export const RANGES = { side: [16, 4096], zoom: [0.000001, 256], gps: [0.1, 60], step: [1, 1e15] } as const;

/** The element's attributes. Those that are undefined are left out. */
export type Attributes = Record<string, string | number | bigint | boolean | undefined>;

function tagOf(rle: string, attributes: Attributes): string {
  const written = Object.entries(attributes).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === true ? ` ${name}` : ` ${name}="${escapeXml(String(value))}"`;
  });
  const text = rle.trimEnd().replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<life-viewer${written.join('')}>\n${text}\n</life-viewer>\n`;
}

/** What is pasted into a page of one's own, beside which life-viewer.js lies. */
export function viewerSnippet(rle: string, attributes: Attributes): string {
  return `<script src="life-viewer.js" defer></script>\n${tagOf(rle, attributes)}`;
}

/** A page that needs no other file. `code` is the text of life-viewer.js. */
export function viewerPage(rle: string, attributes: Attributes, title: string, code: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeXml(title)}</title>
<style>life-viewer { margin: 16px auto }</style>
${tagOf(rle, attributes)}<script>
${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</html>
`;
}
