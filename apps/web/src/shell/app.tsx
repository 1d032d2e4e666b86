import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { worldOf } from '../state/link';
import { clearWarnings, Notices, warn } from '../ui/notices';
import { WORLDS } from '../worlds';
import { Home } from './home';
import { useOfflineCopy } from './offline';
import { WorldPage } from './world-page';

/** The menu, the page that the address names, and the footer. */
export function App(): JSX.Element {
  // Counts the entries of the history that were arrived at, so that each one mounts its page afresh.
  const [arrivals, setArrivals] = useState(0);
  const main = useRef<HTMLElement>(null);
  const worksOffline = useOfflineCopy();
  const named = worldOf(location.hash);
  const card = WORLDS.find(({ id }) => id === named);

  function arrive(): void {
    clearWarnings();
    setArrivals((count) => count + 1);
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  useLayoutEffect(() => {
    addEventListener('popstate', arrive);
    return () => removeEventListener('popstate', arrive);
  }, []);

  useEffect(() => {
    document.title = card ? `${card.name} · Lab` : 'Lab';
    if (named && !card) warn('This link is damaged: it names no part of Lab.');
  }, [named, card]);

  return (
    <div class="site" data-world={card?.id}>
      <header class="masthead no-print">
        {/* biome-ignore lint/a11y/useValidAnchor: The empty fragment is the first screen's address. */}
        <a class="brand" href="#">
          <img src="./icon.svg" alt="" width={28} height={28} />
          Lab
        </a>
        <nav aria-label="Worlds">
          {WORLDS.map(({ id, name }) => (
            <a key={id} href={`#${id}`} data-world={id} aria-current={id === named ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices />
        {card ? <WorldPage key={arrivals} card={card} onArrive={arrive} /> : <Home />}
      </main>
      <footer class="no-print">
        <span>Everything runs in your browser, and nothing is sent anywhere.</span>
        {worksOffline && <span>Ready to work offline.</span>}
        <a href="./check/index.html">Check Python exercises</a>
        <a href="./LICENSES.txt">Licences</a>
      </footer>
    </div>
  );
}
