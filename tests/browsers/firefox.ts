// Puppeteer drives it by WebDriver BiDi. Playwright sends commands that an ESR does not have yet.
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { type BrowserWindow, DESKTOP, findProgram, PATIENCE_MS } from './window';

/** Puppeteer turns off updates, telemetry and safe browsing. With no names looked up, nothing else gets out either. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
};

export async function openFirefox(): Promise<BrowserWindow> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'FIREFOX'),
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, 'dom.ipc.processPrelaunch.enabled': false },
    defaultViewport: DESKTOP,
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const click = (xpath: string): Promise<void> => page.locator(`xpath/${xpath}`).click();
  async function pressControl(letter: string): Promise<void> {
    await page.keyboard.down('Control');
    await page.keyboard.press(letter as KeyInput);
    await page.keyboard.up('Control');
  }
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click,
    async type(xpath, text): Promise<void> {
      // A click could miss a field that the page is just moving.
      await (await page.locator(`xpath/${xpath}`).waitHandle()).focus();
      await pressControl('a');
      await page.keyboard.type(text);
    },
    pressControl,
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
