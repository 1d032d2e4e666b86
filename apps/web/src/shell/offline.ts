import { useEffect, useState } from 'preact/hooks';

/** How long the first view has the connection to itself before the rest of the site is fetched. */
const HEAD_START_MS = 1500;

/** Has the service worker store the site, and tells whether it has. Browsers allow one only on HTTPS and localhost. */
export function useOfflineCopy(): boolean {
  const [isStored, setStored] = useState(false);
  useEffect(() => {
    async function store(): Promise<void> {
      // `ready` would not do: in the checker's folder, it may be the worker of the site around it.
      const registration = await navigator.serviceWorker.register('./service-worker.js');
      const look = (): void => setStored(registration.active !== null);
      (registration.installing ?? registration.waiting)?.addEventListener('statechange', look);
      look();
    }
    // The site works without its copy, and the footer then makes no promise.
    const timer = setTimeout(() => store().catch(() => setStored(false)), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  return isStored;
}
