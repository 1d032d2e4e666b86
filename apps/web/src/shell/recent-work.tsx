import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { Desk } from '../state/desk';
import { MOST_ONLY_OPENED, type Piece } from '../state/shelf';
import { Button } from '../ui/button';
import { ShelfDialog } from './shelf-dialog';
import type { World } from './world';

interface Pictured {
  desk: Desk<unknown>;
  Thumbnail: World<unknown>['Thumbnail'];
  /** Stands for a piece that cannot be pictured. */
  Emblem: ComponentType;
}

function Picture({ desk, Thumbnail, Emblem, piece }: Pictured & { piece: Piece }): JSX.Element {
  const state = useMemo(() => desk.stateIn(piece), [desk, piece]);
  const [failure] = useErrorBoundary();
  return Thumbnail && state !== undefined && !failure ? <Thumbnail state={state} /> : <Emblem />;
}

/** A button that lists what the browser keeps of a world. */
export function RecentWork({
  onArrive,
  onClose,
  ...pictured
}: Pictured & { onArrive(): void; onClose(): void }): JSX.Element {
  const { desk } = pictured;
  const [isOpen, setOpen] = useState(false);

  function close(): void {
    setOpen(false);
    onClose();
  }

  function open({ id }: Piece): void {
    desk.pushEntry(id);
    onArrive();
  }

  return (
    <>
      <Button kind="quiet" icon="clock" onClick={() => setOpen(true)}>
        Recent work
      </Button>
      {isOpen && (
        <ShelfDialog
          title="Recent work"
          hint={`What you change or name stays until you delete it. Of the rest, the last ${MOST_ONLY_OPENED} are kept.`}
          shelf={desk.shelf}
          currentId={desk.id}
          pictureOf={(piece) => <Picture {...pictured} piece={piece} />}
          onOpen={open}
          onClose={close}
        />
      )}
    </>
  );
}
