// The three engines behind one small interface. What needs more than that is tested with Playwright, in Chromium.
import { launchChromium } from '../chromium';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';
import { type BrowserWindow, DESKTOP, PATIENCE_MS } from './window';

export type { BrowserWindow };

async function openChromium(): Promise<BrowserWindow> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: DESKTOP });
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    type: (xpath, text) => page.locator(`xpath=${xpath}`).first().fill(text),
    pressControl: (letter) => page.keyboard.press(`Control+${letter}`),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** For `describe.each`. Each `open` starts a browser with an empty profile, which takes seconds. */
export const BROWSERS: { name: string; open(): Promise<BrowserWindow> }[] = [
  { name: 'Chromium', open: openChromium },
  { name: 'Firefox', open: openFirefox },
  { name: 'WebKit', open: openWebKit },
];
