/** How copying ended. A browser refuses where the site has no HTTPS, or the visitor has forbidden it. */
type Copying = { outcome: 'copied' | 'refused'; text: string } | { outcome: 'no text' };

/** Tells whether the clipboard took the text. Without a text it is left as it is. */
async function write(making: Promise<string | undefined>): Promise<boolean> {
  const blob = making.then((text) =>
    text === undefined ? Promise.reject() : new Blob([text], { type: 'text/plain' }),
  );
  // A clipboard that refuses never looks at the promise.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Copies a text that is still being made, and fails if that does. WebKit allows it only during a click or a key press. */
export async function copyText(making: Promise<string | undefined>): Promise<Copying> {
  const [text, isCopied] = await Promise.all([making, write(making)]);
  return text === undefined ? { outcome: 'no text' } : { outcome: isCopied ? 'copied' : 'refused', text };
}
