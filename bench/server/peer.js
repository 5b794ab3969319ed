// Wine of Sicily on boardgame.io, with its default storage in memory. Prints its address.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const living = (G) => G.seats.flatMap((seat, number) => (seat.out ? [] : [number]));
const unseen = (G) => living(G).filter((seat) => !G.path.includes(seat));
const awaited = (G) => (G.phase === "serve" ? G.sommelier : G.holder);

function serve({ G }, goblet, to) {
  const known = goblet === "safe" || goblet === "poisoned";
  if (G.phase !== "serve" || !known || to === G.sommelier || !living(G).includes(to)) {
    return INVALID_MOVE;
  }
  Object.assign(G, { phase: "decide", goblet, holder: to, path: [G.sommelier, to] });
}

function peek({ G }) {
  if (G.phase !== "decide") return INVALID_MOVE;
  G.phase = "pass";
}

function pass({ G }, to) {
  const forced = unseen(G).length === 0;
  if (G.phase !== "pass" || !(forced ? [G.sommelier] : unseen(G)).includes(to)) {
    return INVALID_MOVE;
  }
  G.path.push(to);
  Object.assign(G, { phase: forced ? "forced" : "decide", holder: to });
}

function drink({ G }) {
  if (G.phase !== "decide" && G.phase !== "forced") return INVALID_MOVE;
  const drinker = G.seats[G.holder];
  drinker[G.goblet] += 1;
  drinker.out = drinker.poisoned === G.limit;
  const left = living(G);
  if (drinker.safe === G.limit) G.winner = G.holder;
  else if (left.length === 1) G.winner = left[0];
  const sommelier = left.find((seat) => seat >= G.holder) ?? left[0];
  Object.assign(G, { phase: "serve", sommelier, holder: null, path: [], goblet: null });
}

function legalMoves(G) {
  if (G.phase === "decide") return [["drink"], ["peek"]];
  if (G.phase === "forced") return [["drink"]];
  if (G.phase === "pass") {
    return (unseen(G).length ? unseen(G) : [G.sommelier]).map((to) => ["pass", to]);
  }
  const guests = living(G).filter((seat) => seat !== G.sommelier);
  return ["poisoned", "safe"].flatMap((goblet) => guests.map((to) => ["serve", goblet, to]));
}

const wine = {
  name: "wine",
  disableUndo: true,
  setup: ({ ctx, random }, { limit }) => ({
    limit,
    seats: Array.from({ length: ctx.numPlayers }, () => ({ poisoned: 0, safe: 0, out: false })),
    phase: "serve",
    sommelier: random.Die(ctx.numPlayers) - 1,
    holder: null,
    path: [],
    goblet: null,
    winner: null,
  }),
  moves: { serve: { move: serve, redact: true, client: false }, peek, pass, drink },
  turn: {
    endIf: ({ G, ctx }) => awaited(G) !== ctx.playOrderPos,
    order: { first: ({ G }) => awaited(G), next: ({ G }) => awaited(G) },
  },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  playerView({ G, playerID }) {
    const seat = Number(playerID);
    const looked = G.path.includes(seat) && !(G.phase === "decide" && seat === G.holder);
    const legal = G.winner === null && seat === awaited(G) ? legalMoves(G) : [];
    return { ...G, goblet: looked ? G.goblet : null, legal };
  },
};

const log = console.log;
console.log = () => {};
Server({ games: [wine], origins: [Origins.LOCALHOST] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => log(`http://127.0.0.1:${appServer.address().port}`));
