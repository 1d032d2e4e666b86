// Puts a frame on the canvas: the cells, the lines between them, the edge of the grid, labels, the selection and the cursor.
import { LINE_HEIGHT } from '@lab/life/ui/script-facts';
import type { Box, Frame, Label } from '../frame';

/** In CSS pixels, the smallest cell that has lines around it, and the same where a script asks for them. */
const SMALLEST_RULED_CELL = { usual: 6, asked: 3 };
/** Grey that shows on any background, since a rule may bring its own. */
const LINE = '#80808030';
const OUTSIDE = '#80808048';

/** A box as a rectangle of whole pixels, cut to just outside the canvas, since it may be astronomically large. */
function rectangleOf(box: Box, { width, height }: HTMLCanvasElement): [number, number, number, number] {
  const margin = 8;
  const within = (value: number, size: number): number => Math.round(Math.min(size + margin, Math.max(-margin, value)));
  const [left, top] = [within(box.left, width), within(box.top, height)];
  return [left, top, Math.max(1, within(box.right, width) - left), Math.max(1, within(box.bottom, height) - top)];
}

export class FrameDrawer {
  readonly #context: CanvasRenderingContext2D;
  /** Holds the frame's image, which cannot be scaled as it is. */
  readonly #scratch = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  draw(frame: Frame, accent: string, showsGridLines: boolean): void {
    const context = this.#context;
    const { canvas } = context;
    canvas.toggleAttribute('data-dark', frame.isDark);
    this.#drawCells(frame);
    const isAsked = frame.grid?.isShown;
    const smallest = SMALLEST_RULED_CELL[isAsked ? 'asked' : 'usual'] * devicePixelRatio;
    if (showsGridLines && isAsked !== false && frame.side >= smallest) this.#drawLines(frame);
    if (frame.board) {
      context.beginPath();
      context.rect(0, 0, canvas.width, canvas.height);
      context.rect(...rectangleOf(frame.board, canvas));
      context.fillStyle = OUTSIDE;
      context.fill('evenodd');
    }
    for (const label of frame.labels ?? []) this.#drawLabel(label, frame.isDark);
    context.strokeStyle = accent;
    context.lineWidth = 2 * devicePixelRatio;
    if (frame.selection) {
      context.fillStyle = `${accent}30`;
      context.fillRect(...rectangleOf(frame.selection, canvas));
      context.setLineDash([6 * devicePixelRatio, 3 * devicePixelRatio]);
      context.strokeRect(...rectangleOf(frame.selection, canvas));
      context.setLineDash([]);
    }
    if (frame.cursor) context.strokeRect(...rectangleOf(frame.cursor, canvas));
  }

  #drawCells({ pixels, columns, rows, corner, side, background }: Frame): void {
    const context = this.#context;
    const image = new ImageData(pixels, columns, rows);
    const [left, top] = [Math.round(corner.x), Math.round(corner.y)];
    context.fillStyle = background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (Math.abs(side - 1) < 1e-6) {
      context.putImageData(image, left, top);
      return;
    }
    const { canvas } = this.#scratch;
    if (canvas.width < columns) canvas.width = columns;
    if (canvas.height < rows) canvas.height = rows;
    this.#scratch.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, columns, rows, left, top, columns * side, rows * side);
  }

  /** The outline sets it off from the cells. */
  #drawLabel({ lines, x, y, size, color, opacity }: Label, isDark: boolean): void {
    const context = this.#context;
    context.save();
    Object.assign(context, {
      font: `${size}px system-ui, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: Math.max(2, size / 8),
      globalAlpha: opacity,
      fillStyle: color ?? (isDark ? 'white' : 'black'),
      strokeStyle: isDark ? 'black' : 'white',
    });
    for (const [index, line] of lines.entries()) {
      const middle = y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      context.strokeText(line, x, middle);
      context.fillText(line, x, middle);
    }
    context.restore();
  }

  #drawLines({ columns, rows, corner, side, grid }: Frame): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const [left, top] = [Math.round(corner.x), Math.round(corner.y)];
    context.fillStyle = grid?.color ?? LINE;
    for (let column = 0; column < columns; column++) context.fillRect(Math.round(left + column * side), 0, 1, height);
    for (let row = 0; row < rows; row++) context.fillRect(0, Math.round(top + row * side), width, 1);
  }
}
