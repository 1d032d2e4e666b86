/** An escape sequence that moves the cursor, sets a colour and the like. */
const CONTROL_SEQUENCE: string = String.raw`\x1b\[[0-?]*[ -/]*[@-~]`;
/** One that carries text, such as a window's title, a link or the clipboard. */
const CONTROL_STRING: string = String.raw`\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)`;
/** The C0 and C1 controls, but for a line break and a tab. */
const CONTROL_CHARACTER: string = String.raw`[\0-\x08\x0b-\x1f\x7f-\x9f]`;
/** Embeddings, overrides and isolates, which make the rest of a line read in another order than it has. */
const DIRECTION_CONTROL: string = String.raw`[\u202a-\u202e\u2066-\u2069]`;

const CONTROLS = new RegExp([CONTROL_SEQUENCE, CONTROL_STRING, CONTROL_CHARACTER, DIRECTION_CONTROL].join('|'), 'g');
/** What follows the escape character in a sequence that only sets colours or a style. */
const COLOR = /^\[[\d;]*m$/;

/** Users' text made safe for a terminal. Line breaks and tabs stay. */
export function stripControls(text: string): string {
  return text.replace(CONTROLS, '');
}

/** As `stripControls`, for a line that the command may have coloured. */
export function stripControlsButColors(text: string): string {
  return text.replace(CONTROLS, (control) => (COLOR.test(control.slice(1)) ? control : ''));
}

/** JSON with its controls written as escapes, so that it says the same and a terminal obeys none of them. */
export function escapeControlsInJson(json: string): string {
  return json.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
