const SLICE = 8192;

export function fromCodeUnits(units: Uint16Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += SLICE) {
    text += String.fromCharCode.apply(null, units.subarray(at, at + SLICE) as unknown as number[]);
  }
  return text;
}
