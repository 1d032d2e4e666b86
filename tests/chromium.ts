import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './browsers/window';

/** Chromium heeds only the last such list, so the first two rows repeat what matters in Playwright's. */
const DISABLED_FEATURES: string[] = [
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
  // The address bar's own pages take a second of work in each new window.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
];

/** Starts the browser that `CHROMIUM` names, or else the `chromium` on the PATH. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium', 'CHROMIUM'),
    args: [
      '--disable-background-networking',
      '--disable-quic',
      '--disable-gpu',
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });
}
