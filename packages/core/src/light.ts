/** How light a colour looks, from 0 to 255, by the weights of Rec. 601. */
export function lightOf(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue + 128) >> 8;
}
