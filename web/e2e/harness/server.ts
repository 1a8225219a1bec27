// The real binary, on a loopback port with a database of its own.

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const BINARY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/storytable');

/** A request's refusal, or the server's own error. */
export class Refused extends Error {
  constructor(
    path: string,
    readonly status: number,
    text: string,
  ) {
    super(`${path} answered ${status}: ${text}`);
  }
}

export class Server {
  url = '';
  #folder = mkdtempSync(join(tmpdir(), 'storytable-'));
  #process: ChildProcess | undefined;

  /** Its `STORYTABLE_…` settings, in place of any in the environment. */
  constructor(readonly settings: Record<string, string> = {}) {}

  /** Starts on a free port; after a stop, on the same one again. */
  async start(): Promise<void> {
    if (!existsSync(BINARY)) throw new Error(`${BINARY} is missing. Run \`cargo build\` first.`);
    const address = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const args = ['serve', '--listen', address, '--database', join(this.#folder, 'tables.db'), '--no-limits'];
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('STORYTABLE_')));
    const child = (this.#process = spawn(BINARY, args, {
      env: { ...env, STORYTABLE_LOG: 'warn', ...this.settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    }));
    this.url = await new Promise((ready, failed) => {
      let said = '';
      child.on('error', failed);
      child.on('exit', (code) => failed(new Error(`The server exited with ${code}.`)));
      child.stdout.on('data', (chunk: Buffer) => {
        const url = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec((said += chunk.toString()))?.[1];
        if (url) ready(url);
      });
    });
  }

  /** Stops it without warning, as a power cut would. */
  async stop(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Calls the API, and throws its refusal if there is one. */
  async call<T>(path: string, body?: unknown, token?: string | null): Promise<T> {
    return JSON.parse((await this.text(path, body, token)) || 'null') as T;
  }

  async text(path: string, body?: unknown, token?: string | null, headers = {}): Promise<string> {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        'content-type': 'application/json',
        connection: 'close',
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Refused(path, response.status, await response.text());
    return response.text();
  }
}
