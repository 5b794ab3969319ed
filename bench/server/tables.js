// A four-seat table of Wine of Sicily on each server, behind one interface. Every seat has its own
// socket and parses each update. Neither side runs rules in the client.

const http = require("node:http");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];
// Idle connections are dropped before boardgame.io would close one under a request.
const agent = new http.Agent({ keepAlive: true, timeout: 3000 });
const pick = (list) => list[Math.floor(Math.random() * list.length)];

function post(url, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  return new Promise((resolve, reject) => {
    const request = http.request(url, { method: "POST", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => {
        if (response.statusCode === 200) resolve(text);
        else reject(new Error(`${response.statusCode} ${text}`));
      });
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

class Table {
  seen = SEATS.map(() => null);
  sockets = [];
  version = 0;
  #arrived = null;

  /** Resolves when the last seat has this version. */
  reach(version) {
    this.version = version;
    return new Promise((resolve) => {
      this.#arrived = resolve;
      this.#check();
    });
  }

  tell(seat, update) {
    this.seen[seat] = update;
    this.#check();
  }

  #check() {
    if (this.seen.every((update) => update?.version >= this.version)) this.#arrived?.();
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }
}

class Tavolino extends Table {
  #sent = 0;
  #acknowledged = null;

  async open(base, limit) {
    const options = { poison_limit: limit, safe_limit: limit };
    const body = { game: "wine", options, name: "Seat 0", seats: SEATS.map(() => "open") };
    const host = JSON.parse(await post(`${base}/api/tables`, body));
    this.url = `${base}/api/tables/${host.id}`;
    this.tokens = [host.token];
    for (const seat of SEATS.slice(1)) {
      this.tokens.push(JSON.parse(await post(`${this.url}/join`, { name: `Seat ${seat}` })).token);
    }
    const started = JSON.parse(await post(`${this.url}/start`, {}, host.token));
    this.sockets = SEATS.map((seat) => this.#connect(seat));
    await this.reach(started.version);
  }

  #connect(seat) {
    const socket = new WebSocket(`${this.url}/live`, { perMessageDeflate: false });
    const hello = { token: this.tokens[seat], since: 0, heartbeat: true, protocol: 2 };
    socket.on("open", () => socket.send(JSON.stringify(hello)));
    socket.on("message", (text) => {
      const update = JSON.parse(text);
      if (update.detail || update.refusal) throw new Error(text);
      if (update.version) this.tell(seat, update);
      if (update.ack === this.#sent) this.#acknowledged(update.version ?? this.seen[seat].version);
    });
    return socket;
  }

  /** Cuts a seat's socket, as a phone that loses its network does, and opens another. */
  reconnect(seat) {
    this.sockets[seat].removeAllListeners("message").terminate();
    this.seen[seat] = null;
    this.sockets[seat] = this.#connect(seat);
    return this.reach(this.version);
  }

  get over() {
    return this.seen[0].status === "over";
  }

  /** Done when the action is acknowledged and the last seat has seen it. */
  act() {
    const seat = this.seen[0].actors[0];
    const { prompt } = this.seen[seat];
    const message = { id: ++this.#sent, prompt: prompt.id, action: pick(prompt.actions) };
    const acknowledged = new Promise((resolve) => (this.#acknowledged = resolve));
    this.sockets[seat].send(JSON.stringify(message));
    // Versions also rise when people come and go, so the acknowledgement says which to wait for.
    return acknowledged.then((version) => this.reach(version));
  }
}

class Peer extends Table {
  async open(base, limit) {
    const created = await post(`${base}/games/wine/create`, {
      numPlayers: SEATS.length,
      setupData: { limit },
    });
    this.id = JSON.parse(created).matchID;
    this.tokens = [];
    for (const seat of SEATS) {
      const body = { playerID: String(seat), playerName: `Seat ${seat}` };
      const joined = await post(`${base}/games/wine/${this.id}/join`, body);
      this.tokens.push(JSON.parse(joined).playerCredentials);
    }
    this.sockets = this.tokens.map((token, seat) => {
      const settings = { transports: ["websocket"], forceNew: true, perMessageDeflate: false };
      const socket = io(`${base}/wine`, settings);
      const tell = (state) => this.tell(seat, { version: state._stateID, ...state });
      socket.on("connect", () => socket.emit("sync", this.id, String(seat), token, SEATS.length));
      socket.on("sync", (_, { state }) => tell(state));
      socket.on("update", (_, state) => tell(state));
      return socket;
    });
    await this.reach(0);
  }

  get over() {
    return this.seen[0].ctx.gameover !== undefined;
  }

  /** Done when the last seat has seen the action; boardgame.io sends no acknowledgement. */
  act() {
    const playerID = this.seen[0].ctx.currentPlayer;
    const [type, ...args] = pick(this.seen[playerID].G.legal);
    const payload = { type, args, playerID, credentials: this.tokens[playerID] };
    const move = { type: "MAKE_MOVE", payload };
    this.sockets[playerID].emit("update", move, this.version, this.id, playerID);
    return this.reach(this.version + 1);
  }
}

module.exports = { tavolino: Tavolino, peer: Peer };
