// The soak's socket traffic. For each line on standard input it plays that many actions, and then
// prints its totals. Some sockets are dropped without a goodbye, and some tables are abandoned.

const readline = require("node:readline");
const { tavolino: Table } = require("./tables.js");

const { url, tables } = JSON.parse(process.argv[2]);
if (new URL(url).hostname !== "127.0.0.1") throw new Error("This drives loopback only.");

// The chance of each after an action.
const DROP = 0.03;
const ABANDON = 0.01;
const totals = { actions: 0, games: 0, dropped: 0, abandoned: 0 };

async function newTable() {
  const table = new Table();
  await table.open(url, 2);
  return table;
}

/** Plays until the total is reached, and gives the table to go on with. */
async function play(table, total) {
  while (totals.actions < total) {
    totals.actions += 1;
    await table.act();
    if (table.over) {
      totals.games += 1;
      table.close();
      table = await newTable();
    } else if (Math.random() < ABANDON) {
      totals.abandoned += 1;
      for (const socket of table.sockets) socket.terminate();
      table = await newTable();
    } else if (Math.random() < DROP) {
      totals.dropped += 1;
      await table.reconnect(Math.floor(Math.random() * table.sockets.length));
    }
  }
  return table;
}

async function main() {
  let inPlay = await Promise.all(Array.from({ length: tables }, newTable));
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const total = totals.actions + Number(line);
    const stalled = setTimeout(() => process.exit(3), 180_000);
    inPlay = await Promise.all(inPlay.map((table) => play(table, total)));
    clearTimeout(stalled);
    console.log(JSON.stringify(totals));
  }
  process.exit(0);
}

main();
