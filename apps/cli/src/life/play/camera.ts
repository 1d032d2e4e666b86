import type { Size } from '@lab/cli-kit';
import type { Bounds, Cells } from '@lab/life';

/** Braille's dots, as bits, by row and column. */
const DOTS: number[][] = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const BRAILLE = 0x2800;
const CLOSEST = -2;
const FARTHEST = 300;

/** Draws part of the plane in characters. */
export class Camera {
  #x: bigint = 0n;
  #y: bigint = 0n;
  /** -2 gives a cell two characters, and -1 half of one. From 0 up, a Braille dot stands for 2^zoom cells a side. */
  #zoom: number = CLOSEST;

  get scale(): string {
    return this.#zoom > 0 ? `1:${this.#zoom > 16 ? `2^${this.#zoom}` : 2 ** this.#zoom}` : '1:1';
  }

  zoom(steps: number): void {
    this.#zoom = Math.min(FARTHEST, Math.max(CLOSEST, this.#zoom - steps));
  }

  /** Moves by eighths of what is shown. */
  pan(across: number, down: number, size: Size): void {
    const { width, height } = this.#view(size);
    this.#x += BigInt(across) * (width / 8n + 1n);
    this.#y += BigInt(down) * (height / 8n + 1n);
  }

  fit({ x, y, width, height }: Bounds, size: Size): void {
    [this.#x, this.#y] = [x + width / 2n, y + height / 2n];
    for (this.#zoom = CLOSEST; this.#zoom < FARTHEST; this.#zoom++) {
      if (this.#view(size).width > width && this.#view(size).height > height) return;
    }
  }

  /** `board` is the bounded grid, if there is one. Closest up, its empty cells are dotted. */
  draw(cells: Cells, size: Size, board: (x: bigint, y: bigint) => boolean): string[] {
    const view = this.#view(size);
    const dots = this.#zoom > 0 ? cells.density(view, 2 ** this.#zoom) : cells.window(view);
    const { width } = size;
    const character = (column: number, row: number): string => {
      if (this.#zoom === CLOSEST) {
        const state = dots[row * Math.ceil(width / 2) + (column >> 1)];
        if (state > 0) return state === 1 ? '█' : '░';
        return column % 2 === 0 && board(view.x + BigInt(column >> 1), view.y + BigInt(row)) ? '·' : ' ';
      }
      if (this.#zoom < 0)
        return ' ▀▄█'[
          Number(dots[2 * row * width + column] > 0) + 2 * Number(dots[(2 * row + 1) * width + column] > 0)
        ];
      let bits = 0;
      for (let dot = 0; dot < 8; dot++) {
        if (dots[(4 * row + (dot >> 1)) * 2 * width + 2 * column + (dot & 1)] > 0) bits |= DOTS[dot >> 1][dot & 1];
      }
      return bits ? String.fromCharCode(BRAILLE + bits) : ' ';
    };
    return Array.from({ length: size.height }, (_, row) =>
      Array.from({ length: width }, (_, column) => character(column, row))
        .join('')
        .trimEnd(),
    );
  }

  #view(size: Size): Bounds {
    const [across, down] = [
      [0.5, 1],
      [1, 2],
      [2, 4],
    ][Math.min(0, this.#zoom) - CLOSEST];
    const shift = BigInt(Math.max(0, this.#zoom));
    const [width, height] = [BigInt(Math.ceil(size.width * across)) << shift, BigInt(size.height * down) << shift];
    return { x: this.#x - width / 2n, y: this.#y - height / 2n, width, height };
  }
}
