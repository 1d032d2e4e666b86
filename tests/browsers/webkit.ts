// WebKitGTK speaks only classic WebDriver, which is JSON over HTTP, and needs a screen. Its MiniBrowser does no
// networking of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { vi } from 'vitest';
import { type BrowserWindow, DESKTOP, findProgram, PATIENCE_MS } from './window';

/** WebDriver's names for an element in a reply, and for the Ctrl key. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const CONTROL = '\uE009';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function request<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit answers "${value.error}" to ${JSON.stringify(body)}: ${value.message}`);
  return value;
}

function windowOf(session: string, stop: () => void): BrowserWindow {
  const post = <Value = void>(path: string, body: object = {}): Promise<Value> =>
    request('POST', `${session}/${path}`, body);
  const find = async (value: string): Promise<string> =>
    (await post<Record<string, string>>('element', { using: 'xpath', value }))[ELEMENT];
  const pressControl = (letter: string): Promise<void> => {
    const down = [CONTROL, letter].map((value) => ({ type: 'keyDown', value }));
    const up = [letter, CONTROL].map((value) => ({ type: 'keyUp', value }));
    return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...down, ...up] }] });
  };
  return {
    goto: (url) => post('url', { url }),
    evaluate: (expression) => post('execute/sync', { script: `return (${expression})`, args: [] }),
    click: async (xpath) => post(`element/${await find(xpath)}/click`),
    async type(xpath, text): Promise<void> {
      const field = await find(xpath);
      // A click could miss a field that the page is just moving.
      await post('execute/sync', { script: 'arguments[0].focus()', args: [{ [ELEMENT]: field }] });
      await pressControl('a');
      await post(`element/${field}/value`, { text });
    },
    pressControl,
    screenshot: async () => Buffer.from(await request<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => request<void>('DELETE', session).finally(stop),
  };
}

export async function openWebKit(): Promise<BrowserWindow> {
  const [xvfb, webDriver] = [findProgram('Xvfb', 'XVFB'), findProgram('WebKitWebDriver', 'WEBKIT_DRIVER')];
  const size = `${DESKTOP.width}x${DESKTOP.height}x24`;
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', size], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(webDriver, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  const stop = (): void => {
    driver.kill();
    screen.kill();
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request('GET', `${address}/status`), PATIENCE_MS);
    const timeouts = { implicit: PATIENCE_MS, script: PATIENCE_MS };
    const { sessionId } = await request<{ sessionId: string }>('POST', `${address}/session`, {
      capabilities: { alwaysMatch: { timeouts } },
    });
    await request('POST', `${address}/session/${sessionId}/window/rect`, DESKTOP);
    return windowOf(`${address}/session/${sessionId}`, stop);
  } catch (error) {
    stop();
    throw error;
  }
}
