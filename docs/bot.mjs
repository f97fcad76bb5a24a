// A bot that takes a seat, builds one house and leaves. It needs nothing but Node.
// Usage: node bot.mjs ADDRESS:PORT CODE
import { connect } from "node:net";
import { createInterface } from "node:readline";

const [address, code] = process.argv.slice(2);
const { hostname, port } = new URL(`tcp://${address}`);
const socket = connect(Number(port), hostname);
const send = (message) => socket.write(`${JSON.stringify(message)}\n`);

let seat; // Ours.
let house; // The kind of building, from the legend.
let plots; // The places left to try.

function tryNextPlot() {
  const order = {
    type: "build",
    kind: house.id,
    rotation: 0,
    ...plots.shift(),
  };
  send({ type: "move", move: { type: "order", order } });
}

function look(view) {
  const ours = view.buildings.filter((building) => building.seat === seat);
  if (ours.some(({ kind, isSite }) => kind === house.id && !isSite)) {
    console.log(`The ${house.id} stands at tick ${view.tick}.`);
    send({ type: "leave" });
  } else if (!plots) {
    // The first view has all the explored tiles. Those four tiles from home come first.
    const [home] = ours;
    const offRing = ({ x, y }) =>
      Math.abs(Math.hypot(x - home.x, y - home.y) - 4);
    plots = view.terrain.map(({ x, y }) => ({ x, y }));
    plots.sort((one, other) => offRing(one) - offRing(other));
    tryNextPlot();
  }
}

send({ type: "hello", protocol: 1, code, name: "Builder" });
for await (const line of createInterface({ input: socket })) {
  const message = JSON.parse(line);
  if (message.type === "ping") {
    send({ type: "pong", id: message.id });
  } else if (message.type === "room") {
    const { phase, occupants } = message.room;
    if (phase === "lobby" && !occupants[message.you].isReady) {
      send({ type: "ready", ready: true });
    }
  } else if (message.type === "start") {
    seat = message.seat;
    house = message.legend.buildings.find(
      (kind) => kind.housing && !kind.vital,
    );
  } else if (message.type === "view") {
    look(message);
  } else if (message.type === "result" && !message.ok) {
    tryNextPlot();
  } else if (message.type === "bye") {
    console.error(message.reason);
    process.exitCode = 1;
  }
}
