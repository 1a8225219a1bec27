// The engine in its worker: it agrees with the program, comes back from a crash, and plays while the lab runs.

import type { Worker } from '@playwright/test';
import type { Checked, Created, LabNews } from '../../src/api/wire';
import { CROWDED_OZ, CROWDED_TOWN, town } from '../harness/positions';
import { Server } from '../harness/server';
import type { SitePage } from '../harness/site';
import { recordOf } from '../harness/table';
import { expect, test as base } from '../harness/test';

const test = base.extend<{ program: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  program: async ({}, use) => {
    const program = new Server();
    await program.start();
    await use(program);
    await program.remove();
  },
});

const FUDGE = town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }]);

test('a day has the same par on the site as on a server', async ({ server, program }) => {
  for (const game of ['golden-ticket', 'wicked'])
    for (let day = 10; day < 20; day += 1) {
      const path = `games/${game}/daily/2027-01-${day}`;
      expect(await server.call(path)).toEqual(await program.call(path));
    }
});

for (const layout of [CROWDED_TOWN, CROWDED_OZ]) {
  test(`a seed gives the same bots’ moves in ${layout.game} as natively`, async ({ page, server, program }) => {
    const { edition } = await server.call<Checked<unknown, unknown>>(`games/${layout.game}/edition`);
    /** The examples' whole records, and the counts over every game. */
    const outcome = (lines: string): unknown => {
      const last = JSON.parse(lines.trim().split('\n').at(-1) ?? '') as LabNews;
      if (!('report' in last)) throw new Error(lines);
      const records = last.report.html.match(/data:application\/jsonl;base64,[^"]+/g) ?? [];
      expect([last.report.played, records.length > 0]).toEqual([12, true]);
      // The ends of an interval come from the system's logarithms, whose last digits differ.
      return { records, csv: last.report.csv.replace(/(,[^,\n]*){2}$/gm, '') };
    };
    for (const bot of ['random', 'casual', 'strong']) {
      const body = JSON.stringify({ edition, players: [2, 3, 4], bot, games: 12, seed: 7 });
      const run = async (body: string) =>
        (await (globalThis as SitePage).storytable.request('POST', 'lab', body)).text();
      const native = await (await fetch(`${program.url}/api/lab`, { method: 'POST', body })).text();
      expect(outcome(await page.evaluate(run, body)), bot).toEqual(outcome(native));
    }

    // The lab has no expert, whose search a hint shows.
    const hint = async (host: Server): Promise<unknown> => {
      const seats = layout.characters.map(() => ({ player: 'here' }));
      const { id, host: token } = await host.call<Created>('tables', { seats, record: recordOf(layout) });
      return host.call(`tables/${id}/hint`, {}, token);
    };
    expect(await hint(server)).toEqual(await hint(program));
  });
}

const CRASHES: Record<string, (worker: Worker) => Promise<void>> = {
  // By then the engine has made the move, which the page never hears of.
  'as it answers a move': (worker) =>
    worker.evaluate(() => {
      const { decode } = TextDecoder.prototype;
      TextDecoder.prototype.decode = function (bytes) {
        const text = decode.call(this, bytes);
        if (text.includes('"entries"')) throw new WebAssembly.RuntimeError('unreachable');
        return text;
      };
    }),
  'without a word': (worker) => worker.evaluate(() => void setTimeout(close)),
};

for (const [how, crash] of Object.entries(CRASHES)) {
  test(`an engine that dies ${how} is reported, and the move is made once`, async ({ sit, page, watch }) => {
    watch.allow(/The engine crashed/);
    const table = await sit(FUDGE);
    await table.asks('action');
    expect(page.workers()).toHaveLength(1);
    await Promise.all(page.workers().map(crash));
    await table.tap('hand:fudge-mallow', 'do:play');
    await expect(table.toast).toContainText('crashed', { timeout: 60_000 });
    await table.tells('Fudge');
    expect((await table.snapshot()).version).toBe(1);
    await expect(table.hand).toHaveCount(2);
  });
}

test('a game goes on while the lab runs, and cancelling ends its worker', async ({ sit, page, server }) => {
  const table = await sit(FUDGE);
  const { edition } = await server.call<Checked<unknown, unknown>>('games/wicked/edition');
  const run = await page.evaluateHandle(
    async (body) => {
      const run = { stop: new AbortController(), said: '' };
      const response = await (globalThis as SitePage).storytable.request(
        'POST',
        'lab',
        body,
        undefined,
        run.stop.signal,
      );
      void response.body
        ?.pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (text) => void (run.said += text) }));
      return run;
    },
    JSON.stringify({ edition, players: [4], bot: 'strong', games: 100_000 }),
  );
  await expect.poll(() => run.evaluate(({ said }) => said)).toContain('played');
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Fudge');
  expect(await run.evaluate(({ said, stop }) => (stop.abort(), said))).not.toContain('report');
  await expect.poll(() => page.workers().length).toBe(1);
});
