import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Piece, Shelf } from '../state/shelf';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ErrorText, TextField } from '../ui/field';
import { attempt } from '../ui/message-of';

const LONGEST_NAME = 100;

interface ShelfDialogProps {
  title: string;
  /** What is kept, and for how long. */
  hint: string;
  shelf: Shelf;
  currentId: string | undefined;
  pictureOf?(piece: Piece): ComponentChildren;
  onOpen(piece: Piece): void;
  onClose(): void;
}

interface RowProps extends Pick<ShelfDialogProps, 'shelf' | 'onOpen'> {
  piece: Piece;
  isCurrent: boolean;
  picture: ComponentChildren;
}

type RowState = { name: 'listed'; from?: RowState['name'] } | { name: 'renaming'; text: string } | { name: 'deleted' };

/** A deleted piece keeps its row, and can be put back, until the dialog is closed. */
function Row({ shelf, piece: listed, isCurrent, picture, onOpen }: RowProps): JSX.Element {
  const [piece, setPiece] = useState(listed);
  const [state, setState] = useState<RowState>({ name: 'listed' });
  const [fault, setFault] = useState<string>();
  const row = useRef<HTMLLIElement>(null);
  const name = piece.name ?? piece.title;

  // The control that was pressed is gone, so the focus moves to the row's first.
  useLayoutEffect(() => {
    if (state.name === 'listed' && !state.from) return;
    const first = row.current?.querySelector<HTMLElement>('input, button');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, [state.name]);

  function change(step: () => void): void {
    setFault(attempt(step).fault);
    setPiece(shelf.get(piece.id) ?? piece);
    setState({ name: 'listed', from: state.name });
  }

  function remove(): void {
    setPiece(shelf.get(piece.id) ?? piece);
    shelf.remove(piece.id);
    setState({ name: 'deleted' });
  }

  function rename(event: Event, text: string): void {
    event.preventDefault();
    change(() => shelf.rename(piece.id, text));
  }

  return (
    <li ref={row}>
      {state.name === 'listed' && (
        <>
          <Button kind="quiet" aria-current={isCurrent} onClick={() => onOpen(piece)}>
            {picture && (
              <span class="thumbnail" aria-hidden="true">
                {picture}
              </span>
            )}
            <span class="piece">
              <span>{name}</span>
              <span class="hint">
                {new Date(piece.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
                {!piece.edited && ', only opened'}
              </span>
            </span>
          </Button>
          <Button
            kind="quiet"
            icon="pencil"
            label={`Rename ${name}`}
            onClick={() => setState({ name: 'renaming', text: name })}
          />
          <Button kind="quiet" icon="trash" label={`Delete ${name}`} onClick={remove} />
        </>
      )}
      {state.name === 'renaming' && (
        <form onSubmit={(event) => rename(event, state.text)}>
          <TextField
            label="Name"
            maxLength={LONGEST_NAME}
            placeholder={piece.title}
            value={state.text}
            onValue={(text) => setState({ name: 'renaming', text })}
          />
          <Button type="submit">Rename</Button>
        </form>
      )}
      {state.name === 'deleted' && (
        <>
          <p class="hint" role="status">{`Deleted ${name}`}</p>
          <Button icon="undo" aria-label={`Undo deleting ${name}`} onClick={() => change(() => shelf.put(piece))}>
            Undo
          </Button>
        </>
      )}
      <ErrorText>{fault}</ErrorText>
    </li>
  );
}

/** Lists the pieces on a shelf, to open, rename or delete. */
export function ShelfDialog({ title, hint, currentId, pictureOf, onClose, ...common }: ShelfDialogProps): JSX.Element {
  const [pieces] = useState(() => common.shelf.list());
  const [isPersistent, setPersistent] = useState(true);
  useEffect(() => {
    Promise.resolve(navigator.storage?.persisted() ?? false).then(setPersistent, () => setPersistent(false));
  }, []);

  return (
    <Dialog title={title} onClose={onClose}>
      <p class="hint">{hint}</p>
      {pieces.length === 0 && <p>There is nothing yet.</p>}
      <ul class="recent-work">
        {pieces.map((piece) => (
          <Row
            key={piece.id}
            {...common}
            piece={piece}
            isCurrent={piece.id === currentId}
            picture={pictureOf?.(piece)}
          />
        ))}
      </ul>
      {pieces.length > 0 && !isPersistent && (
        <p class="hint">This browser may clear a site that goes unvisited, so download what you must not lose.</p>
      )}
    </Dialog>
  );
}
