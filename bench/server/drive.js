// Play whole games against one server for a fixed time. Takes its plan as JSON, prints "go" when
// the measuring starts, and then the figures as JSON. A finished table is replaced by a new one.

const { setTimeout: sleep } = require("node:timers/promises");
const kinds = require("./tables.js");

const { kind, url, tables, rate, seconds, warm_up: warmUp, limit } = JSON.parse(process.argv[2]);
if (new URL(url).hostname !== "127.0.0.1") throw new Error("This drives loopback only.");

let delays = [];
let games = 0;

async function newTable() {
  const table = new kinds[kind]();
  await table.open(url, limit);
  return table;
}

/** One action, timed from when it was due. Gives the table to go on with. */
async function step(table, due) {
  await table.act();
  delays.push(performance.now() - due);
  if (!table.over) return table;
  games += 1;
  table.close();
  return newTable();
}

async function flatOut(table) {
  for (;;) table = await step(table, performance.now());
}

/** Actions fall due at a fixed rate whether or not the server keeps up, so a stall counts fully. */
async function paced(ready) {
  for (let due = performance.now(); ; due += 1000 / rate) {
    while (performance.now() < due || !ready.length) await sleep(1);
    const [table] = ready.splice(Math.floor(Math.random() * ready.length), 1);
    step(table, due).then((next) => ready.push(next));
  }
}

/** A table some way into its game. New ones would not end, and be replaced, within a short run. */
async function tableInPlay() {
  let table = await newTable();
  for (let left = Math.floor(Math.random() * 20); left > 0; left -= 1) {
    table = await step(table, performance.now());
  }
  return table;
}

async function main() {
  const ready = [];
  while (ready.length < tables) {
    const length = Math.min(100, tables - ready.length);
    ready.push(...(await Promise.all(Array.from({ length }, rate ? tableInPlay : newTable))));
  }
  if (rate) paced(ready);
  else ready.forEach(flatOut);
  await sleep(warmUp * 1000);
  console.log("go");
  [delays, games] = [[], 0];
  const began = performance.now();
  await sleep(seconds * 1000);
  const took = (performance.now() - began) / 1000;
  delays.sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))];
  const figures = { actions: delays.length, games, seconds: took, p50: at(0.5), p99: at(0.99) };
  console.log(JSON.stringify(figures));
  process.exit(0);
}

setTimeout(() => process.exit(3), (seconds + warmUp + 180) * 1000);
main();
