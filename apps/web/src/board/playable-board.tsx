import { type Direction, destinationOf, type Move, PIECE_COLORS, type ReadonlyBoard } from '@lab/boardgame';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useFinger } from '../grids/use-finger';
import { type Cell, isSameCell, useGridCursor } from '../ui/grid-cursor';
import { Pieces } from './pieces';
import { useKeys } from './use-keys';
import type { Played } from './use-motion';

interface PlayableBoardProps {
  board: ReadonlyBoard;
  played?: Played;
  suggested?: Move;
  /** Tries a move, and says whether the rules allowed it. */
  onMove(move: Move): boolean;
}

const ARROWS: Record<string, Direction> = { ArrowUp: 'u', ArrowDown: 'd', ArrowLeft: 'l', ArrowRight: 'r' };
/** How far a piece is dragged before it swaps, in pixels. */
const DRAG_DISTANCE = 16;

function endOf(move: Move): Cell {
  const [row, column] = destinationOf(move);
  return { row, column };
}

function directionOfDrag(right: number, down: number): Direction | undefined {
  if (Math.hypot(right, down) < DRAG_DISTANCE) return undefined;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'r' : 'l';
  return down > 0 ? 'd' : 'u';
}

/** A board whose pieces swap by a drag, by two taps, or by Space and an arrow. */
export function PlayableBoard({ board, played, suggested, onMove }: PlayableBoardProps): JSX.Element {
  const cursor = useGridCursor(board.length, board[0].length);
  const [held, setHeld] = useState<Cell>();
  const drag = useRef<{ cell: Cell; x: number; y: number }>();
  const { frame, touches, chooser } = useFinger('Swaps pieces', board.length, board[0].length);

  useLayoutEffect(() => {
    setHeld(undefined);
    if (suggested) cursor.moveTo({ row: suggested.row, column: suggested.column });
  }, [suggested, board, cursor.moveTo]);

  function swap(move: Move): void {
    setHeld(undefined);
    drag.current = undefined;
    if (onMove(move)) cursor.moveTo(endOf(move));
  }

  function pickUpOrPutDown(cell: Cell): void {
    setHeld(isSameCell(held, cell) || !(board[cell.row][cell.column] in PIECE_COLORS) ? undefined : cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    // The arrow that a hint shows plays it at once.
    const isHinted = isSameCell(suggested, cursor.at) && direction === suggested?.direction;
    const piece = held ?? (event.shiftKey || isHinted ? cursor.at : undefined);
    if (direction && piece) swap({ ...piece, direction });
    else if (event.key === ' ' || event.key === 'Enter') pickUpOrPutDown(cursor.at);
    else if (event.key === 'Escape' || cursor.obey(event)) setHeld(undefined);
    else return;
    event.preventDefault();
  }

  // The arrows reach the board from anywhere. So does Space, unless a control has the focus.
  useKeys((event) => {
    const isPicking = event.key === ' ' && (event.target as Element).matches('body, main');
    if (!(event.key in ARROWS || isPicking) || event.ctrlKey || event.metaKey) return;
    frame.current?.querySelector('table')?.focus();
    onKeyDown(event);
  });

  function onPointerDown(event: JSX.TargetedPointerEvent<HTMLTableElement>): void {
    const cell = cursor.cellAt(event);
    if (!cell || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { cell, x: event.clientX, y: event.clientY };
    cursor.moveTo(cell);
  }

  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const { cell, x, y } = drag.current;
    const direction = directionOfDrag(clientX - x, clientY - y);
    if (direction) swap({ ...cell, direction });
  }

  function onPointerUp(): void {
    if (!drag.current) return;
    const { cell } = drag.current;
    const moves = held ? Object.values(ARROWS).map((direction) => ({ ...held, direction })) : [];
    const move = moves.find((candidate) => isSameCell(endOf(candidate), cell));
    if (move) swap(move);
    else pickUpOrPutDown(cell);
  }

  return (
    <>
      <Pieces
        {...{ board, played, suggested, held, cursor, frame, onKeyDown, onPointerDown, onPointerMove, onPointerUp }}
        role="grid"
        aria-activedescendant={cursor.idOf(cursor.at)}
        {...touches}
        onLostPointerCapture={() => {
          drag.current = undefined;
        }}
      />
      {chooser}
    </>
  );
}
