// A host and its guests over a relay that strangers can read and write. The rooms here only note what reaches them.

import { gzipSync } from 'node:zlib';
import { x25519 } from '@noble/curves/ed25519.js';
import { randomBytes } from '@noble/hashes/utils.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fromBase64 } from '../api/base64';
import { Message } from '../words/message';
import { FakeRelay, seeded } from './fake-relay';
import { Guest } from './guest';
import { newInvitation, readInvitation } from './invitation';
import { Listening, MOST_DEVICES } from './listening';
import { begin, cipher } from './noise';
import { HEADER, SIZES, greeting, readPacket, sealed, sessionOf, termsOf, unsealed, writeHeader } from './packets';
import { serve } from './serving';

// It can be spied on, unlike the library's own.
vi.mock('@noble/curves/ed25519.js', async (original) => ({ x25519: { ...(await original()).x25519 } }));

const TABLE = 'a'.repeat(20);
const TOKEN = 'secret-token-of-ann';
/** `scripts/fuzz` sets it. */
const FUZZ_SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);

vi.setConfig({ testTimeout: 120_000 + FUZZ_SECONDS * 1000 });
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.clearAllTimers().restoreAllMocks());
const wait = (time) => vi.advanceTimersByTimeAsync(time);

function evening() {
  const made = newInvitation();
  const invitation = readInvitation(made.invitation);
  const relay = new FakeRelay();
  const [heard, asked, watchers] = [[], [], new Set()];
  relay.onheard = (topic, packet) => heard.push({ topic, packet });
  const rooms = {
    admits: async (table) => table === TABLE,
    request: async (said) => (asked.push(said), new Response(JSON.stringify({ for: said.token, echo: said.body }))),
    watch({ token }, _, watcher) {
      watchers.add(watcher);
      watcher.show(JSON.stringify({ hand: `golden-egg of ${token}` }));
      return { hide: () => {}, close: () => watchers.delete(watcher) };
    },
  };
  const listen = (key = fromBase64(made.hostKey)) =>
    new Listening(invitation, key, relay.dial, (send) => serve(rooms, send));

  function guest(token = TOKEN) {
    const transport = new Guest(invitation, relay.dial, (trouble) => trouble);
    const told = [];
    const note = (news) => void told.push(news);
    transport.watch(TABLE, token, [], { snapshot: ({ hand }) => note(hand), refused: note, cancelled: () => {} });
    async function ask(body = '', path = `tables/${TABLE}/moves`, time = 200) {
      const asking = transport.request('POST', path, body, token).catch((error) => error.message);
      await wait(time);
      return asking;
    }
    return { transport, told, ask };
  }
  return { invitation, relay, heard, asked, watchers, listen, guest };
}

test('a stranger finds no name, card or token, and only two sizes', async () => {
  const { heard, listen, guest } = evening();
  listen();
  const ann = guest();
  const long = Buffer.from(randomBytes(40_000)).toString('hex');
  for (const body of ['Annabel', long.slice(0, 3000), long])
    expect(await (await ann.ask(body, undefined, 2000)).json()).toEqual({ for: TOKEN, echo: body });
  const all = Buffer.concat(heard.flatMap(({ topic, packet }) => [Buffer.from(topic), packet]));
  for (const secret of ['Annabel', 'golden-egg', TOKEN, TABLE, '\x1f\x8b\x08\x00'])
    expect(all.includes(secret, 0, 'latin1'), secret).toBe(false);
  expect(new Set(heard.map(({ packet }) => packet.length))).toEqual(new Set(SIZES));
});

test('what was heard, sent again or altered, is dropped with no answer and no key agreement', async () => {
  const { relay, heard, asked, listen, guest } = evening();
  listen();
  const ann = guest();
  await ann.ask('a move', undefined, 500);
  const taped = heard.splice(0);
  const agreements = vi.spyOn(x25519, 'getSharedSecret');
  for (const { packet } of taped) {
    const places = [...packet.keys()].filter((at) => at < 70 || at % 40 === 0 || at === packet.length - 1);
    const altered = places.map((at) => packet.map((byte, index) => (index === at ? byte ^ 1 : byte)));
    const others = [packet, packet.subarray(1), new Uint8Array(), new Uint8Array(1 << 20).fill(2), ...altered];
    for (const topic of new Set(taped.map(({ topic }) => topic))) others.forEach((one) => relay.publish(topic, one));
  }
  await wait(100);
  expect([heard.length, agreements.mock.calls.length, asked.length, ann.told.length]).toEqual([0, 0, 1, 1]);
  expect((await ann.ask('another')).ok).toBe(true);
});

test('a whole evening played back to a host that has restarted reaches no room, and fools no guest', async () => {
  const { relay, heard, asked, watchers, listen, guest } = evening();
  const first = listen();
  const ann = guest();
  await ann.ask('a move', undefined, 5000);
  first.close();
  const taped = heard.splice(0);
  const playBack = setInterval(() => taped.forEach(({ topic, packet }) => relay.publish(topic, packet)), 500);
  await wait(9000);
  expect(ann.told.at(-1)).toBe('no-host');

  ann.transport.close();
  const second = listen();
  await wait(5000);
  clearInterval(playBack);
  expect([asked.length, watchers.size, second.devices]).toEqual([1, 0, 0]);
});

test('a guest who has the link cannot answer as the host', async () => {
  const { invitation, relay, heard, listen, guest } = evening();
  listen(x25519.utils.randomSecretKey());
  relay.onheard = (topic, bytes) => {
    heard.push(readPacket(bytes).kind);
    const forged = sealed(invitation, { ...readPacket(bytes), kind: 'welcome' }, randomBytes(SIZES[0] - HEADER - 16));
    topics.forEach((topic) => relay.publish(topic, forged));
  };
  const topics = [];
  const { dial } = relay;
  relay.dial = (topic, ...rest) => (topics.push(topic), dial(topic, ...rest));
  expect(await guest().ask('a move', undefined, 9000)).toBe('no-host');
  expect(new Set(heard)).toEqual(new Set(['hello']));
});

/** A session of a guest's own making, in which it can say anything. */
async function insider({ invitation, relay }) {
  const hello = begin(termsOf(invitation), greeting({ inbox: 'ff', previous: '' }));
  const session = sessionOf(hello.message);
  let keys;
  const link = relay.dial(
    `${invitation.topic}/ff`,
    (bytes) => (keys ??= hello.finish(unsealed(invitation, readPacket(bytes))).keys),
    () => {},
  );
  const publish = (packet) => relay.publish(`${invitation.topic}/host`, packet);
  publish(sealed(invitation, { kind: 'hello', session, count: 1 }, hello.message));
  await wait(50);
  link.close();
  let count = 0;
  function say(text, as = session) {
    const header = writeHeader({ kind: 'data', session: as, count: (count += 1) });
    publish(Buffer.concat([header, cipher(keys.sending, count, header).encrypt(text)]));
  }
  return { keys, say };
}

test('a guest’s keys open nothing of another’s, and say nothing in another’s name', async () => {
  const table = evening();
  table.listen();
  const ann = table.guest();
  await ann.ask('a move');
  const anns = table.heard.map(({ packet }) => readPacket(packet)).filter(({ kind }) => kind === 'data');
  const { keys, say } = await insider(table);
  expect(anns.length).toBeGreaterThan(1);
  for (const packet of anns)
    for (const key of [keys.sending, keys.receiving, table.invitation.shared])
      expect(() => cipher(key, packet.count, writeHeader(packet)).decrypt(packet.body)).toThrow('invalid tag');
  for (let count = 0; count < 100; count += 1) say(new Uint8Array(SIZES[0] - HEADER - 16).fill(255), anns[0].session);
  expect((await ann.ask('another')).ok).toBe(true);
  expect([table.asked.length, ann.told.length]).toEqual([2, 1]);
});

test('only a room’s own routes are reached, and only at the invitation’s tables', async () => {
  const { asked, listen, guest } = evening();
  listen();
  const ann = guest();
  expect((await ann.ask('', `tables/${'b'.repeat(20)}`)).status).toBe(404);
  for (const path of ['lab', 'tables', `tables/${TABLE}/../../lab`, `tables/${TABLE}?x`])
    expect(await ann.ask('', path), path).toMatch('cannot be sent');
  expect(await ann.ask('x'.repeat(200_000))).toMatch('cannot be sent');
  expect(asked).toEqual([]);
});

test('a refusal reaches a guest as a message, for it to read in its own language', async () => {
  const { listen, guest } = evening();
  listen();
  const refused = vi.fn();
  guest().transport.watch('b'.repeat(20), TOKEN, [], { snapshot: () => {}, refused, cancelled: () => {} });
  await wait(500);
  expect(refused).toHaveBeenCalledWith(expect.any(Message));
  expect(String(refused.mock.lastCall[0])).toBe('There is no such table. Check the link.');
});

test('a table takes so many devices, and another once one has gone', async () => {
  const { watchers, listen, guest } = evening();
  listen();
  const guests = Array.from({ length: MOST_DEVICES + 2 }, () => guest());
  await wait(10_000);
  const waiting = guests.filter(({ told }) => told.at(-1) === 'full');
  expect([watchers.size, waiting.length]).toEqual([MOST_DEVICES, 2]);
  guests[0].transport.close();
  await wait(25_000);
  expect([watchers.size, waiting.filter(({ told }) => told.at(-1) === 'full').length]).toEqual([MOST_DEVICES, 1]);
});

test('a guest is told within ten seconds whether it is the relay or the host that is away, and comes back by itself', async () => {
  const { relay, listen, guest } = evening();
  relay.setUp(false);
  const ann = guest();
  expect(await ann.ask('', undefined, 8000)).toBe('no-relay');
  relay.setUp(true);
  await wait(600_000);
  listen();
  await wait(4000);
  expect(ann.told).toEqual(['no-relay', 'no-host', `golden-egg of ${TOKEN}`]);
});

test('a relay that is slow, or passes ten packets a second, ends no session', async () => {
  const { relay, watchers, listen, guest } = evening();
  listen();
  const guests = [1, 2, 3, 4].map((number) => guest(`token ${number}`));
  await wait(1000);
  let free = 0;
  relay.delays = () => [(free = Math.max(free, Date.now()) + 100) - Date.now() + 1500];
  for (let move = 0; move < 100; move += 1) {
    watchers.forEach((watcher) => watcher.show(JSON.stringify({ hand: move })));
    await wait(500);
  }
  await wait(15_000);
  const moves = ({ told }) => told.slice(1).filter((news) => news !== 'no-host');
  for (const one of guests) expect(moves(one)).toEqual([...Array(100).keys()]);
});

test('an invitation of format 1 leads where it always has', () => {
  const { topic, host } = readInvitation('join-7CRW6RVYRjrRyNEE8vDxz0tvtnzl7edHlKWgkUFyrtxHQGR3-HBPKoT66J-StGF9AQ');
  expect([topic, Buffer.from(host).toString('hex')]).toEqual([
    'storytable/b7897e2b56a3dba24122b1fc',
    '4b6fb67ce5ede74794a5a0914172aedc47406477f8704f2a84fae89f92b4617d',
  ]);
});

test.each([
  ['join-abc', 'cut short'],
  [`${newInvitation().invitation}.`, 'cut short'],
  [newInvitation().invitation.replace(/AQ$/, 'Ag'), 'another version'],
])('invitation %# is refused with its reason', (text, reason) => {
  expect(() => readInvitation(text)).toThrow(reason);
});

test('nothing that a guest can say upsets the host, or reaches a room in another shape', async () => {
  const table = evening();
  table.listen();
  const ann = table.guest();
  const end = vi.getRealSystemTime() + FUZZ_SECONDS * 1000;
  const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
  const pick = (from) => from[Math.floor(random() * from.length)];
  const SOUND = [
    { is: 'request', id: 1, method: 'POST', table: TABLE, rest: '/moves', token: 'x', body: '{}' },
    { is: 'watch', id: 2, table: TABLE, also: ['x'] },
    { is: 'unwatch', id: 2 },
    { is: 'hidden', hidden: true },
  ];
  const ODD = [
    null,
    -1,
    1e308,
    0.5,
    '',
    '/../../lab',
    '__proto__',
    'x'.repeat(200_000),
    [],
    {},
    [[]],
    'GET',
    undefined,
  ];
  const damage = (bytes) => (random() < 0.98 ? bytes : bytes.map((byte) => (random() < 0.05 ? random() * 256 : byte)));
  const bomb = gzipSync(Buffer.alloc(2 << 20, ' '));

  for (let round = 0; round < 80 || vi.getRealSystemTime() < end; round += 1) {
    const { say } = await insider(table);
    for (let piece = 1; piece <= 20; piece += 1) {
      const message = { ...pick(SOUND), id: piece };
      if (random() < 0.06) message[pick(Object.keys(message))] = pick(ODD);
      const bytes = random() < 0.01 ? bomb : damage(gzipSync(damage(Buffer.from(JSON.stringify(message)))));
      const preamble = Buffer.from([0, 0, 0, 0, 0, 0, 0, piece, 1, bytes.length >> 8, bytes.length & 255]);
      say(Buffer.concat([damage(preamble), bytes], SIZES[1] - HEADER - 16));
    }
    await wait(2000);
    table.heard.length = 0;
  }
  expect(table.asked.length).toBeGreaterThan(50);
  expect(table.asked.filter(({ table, rest }) => table !== TABLE || !/^(\/[\w-]+)*$/.test(rest))).toEqual([]);
  expect((await ann.ask('a move')).ok).toBe(true);
  await wait(15_000);
  expect([table.watchers.size, ann.told.length]).toEqual([1, 1]);
});

test('a guest whose host says what makes no sense begins again, and is none the worse', async () => {
  const { invitation, hostKey } = newInvitation();
  const relay = new FakeRelay();
  const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
  const pick = (from) => from[Math.floor(random() * from.length)];
  const SOUND = [
    { is: 'reply', id: 2, status: 200, body: '{}' },
    { is: 'show', id: 1, snapshot: '{}' },
    { is: 'dismiss', id: 1, status: 503, error: 'Later.' },
  ];
  let isSane = false;
  const attend = (send) => ({
    onmessage({ is, id }) {
      const sound = pick(SOUND);
      const odd = { ...sound, [pick(Object.keys(sound))]: pick([null, -1, 204, 1e308, '', '{', [], {}]) };
      send(isSane && is === 'request' ? { ...SOUND[0], id } : isSane ? SOUND[1] : odd);
    },
    close: () => {},
  });
  new Listening(readInvitation(invitation), fromBase64(hostKey), relay.dial, attend);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const guest = new Guest(readInvitation(invitation), relay.dial, String);
  guest.watch(TABLE, undefined, [], { snapshot: () => {}, cancelled: () => {} });
  for (let second = 0; second < 100; second += 1) {
    guest.request('GET', `tables/${TABLE}`).catch(() => {});
    await wait(1000);
  }
  expect(logged.mock.calls.length).toBeGreaterThan(20);
  isSane = true;
  await wait(15_000);
  const [response] = await Promise.all([guest.request('GET', `tables/${TABLE}`), wait(1000)]);
  expect(response.ok).toBe(true);
});
