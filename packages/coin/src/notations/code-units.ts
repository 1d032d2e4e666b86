/** A call takes only so many arguments, so a long text is converted in slices of this length. */
const SLICE_LENGTH = 8192;

/** The string with these UTF-16 code units. Unlike a `TextDecoder`, this keeps a lone surrogate as it is. */
export function fromCodeUnits(units: Uint16Array | Uint8Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += SLICE_LENGTH) {
    text += String.fromCharCode.apply(null, units.subarray(at, at + SLICE_LENGTH) as unknown as number[]);
  }
  return text;
}
