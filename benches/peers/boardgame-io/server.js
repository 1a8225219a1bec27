// @ts-check
// boardgame.io with its memory store, on loopback, serving a game that is far simpler than ours. `load.js` starts it.

const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

/** @typedef {{ stock: number[], hands: number[][], top: number, points: number[] }} Climb */

/**
 * Two players take turns to lay one of five hidden cards and draw another. Beating the last card scores a point.
 * @type {import('boardgame.io').Game<Climb>}
 */
const climb = {
  name: 'climb',
  disableUndo: true,
  turn: { maxMoves: 1 },
  setup({ random }) {
    const cards = random.Shuffle(Array.from({ length: 52 }, (_, card) => card));
    return { hands: [cards.slice(0, 5), cards.slice(5, 10)], stock: cards.slice(10), top: 0, points: [0, 0] };
  },
  moves: {
    lay: {
      client: false,
      move({ G, playerID }, place) {
        const seat = Number(playerID);
        if (!(place in G.hands[seat])) return INVALID_MOVE;
        const [card] = G.hands[seat].splice(place, 1, ...G.stock.splice(0, 1));
        if (card > G.top) G.points[seat] += 1;
        G.top = card;
      },
    },
  },
  endIf: ({ G }) => G.hands.flat().length === 0,
  playerView: ({ G, playerID }) => ({
    hand: G.hands[Number(playerID)],
    held: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    top: G.top,
    points: G.points,
  }),
};

async function main() {
  // Node's `listen` gets this value as it is, which is the only way to name a host.
  const port = /** @type {any} */ ({ host: '127.0.0.1', port: 0 });
  const { appServer } = await Server({ games: [climb], origins: [] }).run({ port });
  process.on('message', () => process.send?.(process.cpuUsage()));
  process.on('disconnect', () => process.exit());
  process.send?.(appServer.address() ?? {});
}

main();
