let typing = false;

/** Whether the last thing that the visitor did was to change a field's text. */
export function isTyping(): boolean {
  return typing;
}

/** The page calls this once. */
export function watchTyping(): void {
  function note(event: Event): void {
    // A tick, a choice and a file are told by a plain event.
    typing = event instanceof InputEvent && event.inputType !== '';
  }
  for (const type of ['input', 'click', 'submit', 'drop', 'paste']) addEventListener(type, note, { capture: true });
}
