// @ts-check
// The peer of `cargo bench --bench load -- busy`: it starts `server.js`, and plays on it as that scenario does on ours.
// Each table has a socket for each of its two seats, and moves again as soon as both have seen the last move.

const { fork } = require('node:child_process');
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { io } = require('socket.io-client');

const TABLES = Number(process.env.TABLES ?? 50);
const SECONDS = Number(process.env.SECONDS ?? 10);
const WARM_UP_SECONDS = 2;
const SEATS = ['0', '1'];

/** @typedef {import('socket.io-client').Socket} Socket */
/** @typedef {import('boardgame.io').State<{ hand: number[] }>} State */

let moves = 0;

/** @type {(url: string, body: object) => Promise<any>} */
async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${url} answered ${answer.status}`);
  return answer.json();
}

/**
 * What the next such message carries after its match's id.
 * @type {(socket: Socket, message: string) => Promise<any>}
 */
const next = (socket, message) => new Promise((resolve) => socket.once(message, (_, body) => resolve(body)));

/** @type {(origin: string, sockets: Socket[]) => Promise<void>} */
async function playMatch(origin, sockets) {
  const lobby = `${origin}/games/climb`;
  const { matchID } = await post(`${lobby}/create`, { numPlayers: SEATS.length });
  /** @type {string[]} */
  const keys = [];
  /** @type {State[]} */
  let views = [];
  for (const [seat, playerID] of SEATS.entries()) {
    keys.push((await post(`${lobby}/${matchID}/join`, { playerID, playerName: playerID })).playerCredentials);
    sockets[seat].emit('sync', matchID, playerID, keys[seat], SEATS.length);
    views.push((await next(sockets[seat], 'sync')).state);
  }
  while (!views[0].ctx.gameover) {
    const playerID = views[0].ctx.currentPlayer;
    const seat = Number(playerID);
    const { G, _stateID: version } = views[seat];
    const args = [Math.floor(Math.random() * G.hand.length)];
    const action = { type: 'MAKE_MOVE', payload: { type: 'lay', args, playerID, credentials: keys[seat] } };
    sockets[seat].emit('update', action, version, matchID, playerID);
    views = await Promise.all(sockets.map((socket) => next(socket, 'update')));
    if (views.some((view) => view._stateID !== version + 1)) throw new Error('a move was not made');
    moves += 1;
  }
}

/** @type {(origin: string) => Promise<never>} */
async function keepPlaying(origin) {
  const sockets = SEATS.map(() => io(`${origin}/climb`, { transports: ['websocket'], forceNew: true }));
  for (;;) await playMatch(origin, sockets);
}

async function main() {
  const env = { ...process.env, NODE_ENV: 'production' };
  const server = fork(require.resolve('./server.js'), { env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const [{ port }] = await once(server, 'message');
  const reading = async () => {
    server.send('cpu');
    const [{ user, system }] = await once(server, 'message');
    return { moves, cpuSeconds: (user + system) / 1e6 };
  };
  for (let table = 0; table < TABLES; table++) keepPlaying(`http://127.0.0.1:${port}`);
  await sleep(1000 * WARM_UP_SECONDS);
  const before = await reading();
  await sleep(1000 * SECONDS);
  const after = await reading();
  console.log(JSON.stringify({ perCpuS: (after.moves - before.moves) / (after.cpuSeconds - before.cpuSeconds) }));
  process.exit();
}

main();
