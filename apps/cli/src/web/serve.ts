import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { interruptible, note, print, printJson, UsageError } from '@lab/cli-kit';
import { LabError } from '@lab/core';
import { lookup } from 'mrmime';
import { FRONT_PAGE, readSite, type Site } from './site';

const LOOPBACK = '127.0.0.1';
const PLAIN_TEXT = { 'Content-Type': 'text/plain; charset=utf-8' };

const PORT_FAULTS: Record<string, string> = {
  EADDRINUSE: 'is taken by another program, or by another lab web',
  EACCES: 'may not be used by this user',
};

export interface ServeFlags {
  port: number;
  force?: boolean;
  json?: boolean;
}

function answer(site: Site, { method, url = '/' }: IncomingMessage, response: ServerResponse): void {
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { ...PLAIN_TEXT, Allow: 'GET, HEAD' }).end('This server only hands out files.\n');
    return;
  }
  const name = url.split('?')[0].replace(/\/$/, `/${FRONT_PAGE}`).slice(1);
  const content = site.get(name);
  if (!content) {
    response.writeHead(404, PLAIN_TEXT).end('Lab has no such file.\n');
    return;
  }
  response.writeHead(200, {
    'Content-Type': lookup(name) ?? 'application/octet-stream',
    'Content-Length': content.length,
    'Cache-Control': 'no-cache',
  });
  response.end(content);
}

/** Starts listening, and returns the port, which the system chooses if 0 was asked for. */
async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const fault = PORT_FAULTS[code] ?? `cannot be used (${message})`;
    throw new LabError('cannot-listen', `port ${port} ${fault}; choose another, or a free one with --port 0`, {
      cause,
    });
  }
}

/** Serves the site until Ctrl-C. */
export async function serveSite({ port, force, json }: ServeFlags): Promise<void> {
  if (force) throw new UsageError('--force goes with --export');
  const site = readSite();
  const server = createServer((request, response) => answer(site, request, response));
  const url = `http://${LOOPBACK}:${await listen(server, port)}/`;
  await interruptible(async (signal) => {
    const stopped = once(signal, 'abort');
    if (json) printJson({ url });
    else print(url);
    note('Open this link in a browser. Only this computer can reach it. Ctrl-C stops the server.');
    await stopped;
    server.close().closeAllConnections();
    signal.throwIfAborted();
  });
}
