import { useLayoutEffect } from 'preact/hooks';

/** Hears the keys that are pressed anywhere on the page, but for those of a field or a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const isTaken = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      if (!isTaken && !event.altKey && !event.defaultPrevented) onKey(event);
    }
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [onKey]);
}
