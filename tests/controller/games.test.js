// Whole games through Sabaki's own controller library. DVAOKA names the program to test.
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { URL, fileURLToPath } from "node:url";
import gtp from "@sabaki/gtp";

const program =
  process.env.DVAOKA ?? fileURLToPath(new URL("../../target/debug/dvaoka", import.meta.url));

function start(t, ...flags) {
  const engine = gtp.ControllerStateTracker.fromController(program, ["gtp", ...flags]);
  engine.controller.start();
  t.after(() => engine.controller.kill());
  return engine;
}

async function ask(engine, line, subscriber) {
  const response = await engine.queueCommand(gtp.Command.fromString(line), subscriber);
  assert.equal(response.error, false, `${line}: ${response.content}`);
  return response.content;
}

/** Plays until two passes as Sabaki does: an engine is brought up to date, then asked to move. */
async function playOut(players, state, first, command) {
  const isPass = ({ args }) => args[1].toUpperCase() === "PASS";
  let color = first;
  while (state.history.length < 3 || !state.history.slice(-2).every(isPass)) {
    assert.ok(state.history.length < 250, "the game does not end");
    await players[color].sync(state);
    const vertex = (await ask(players[color], command(color))).split(/\s+/).at(-1);
    state.history.push({ name: "play", args: [color, vertex] });
    color = color === "B" ? "W" : "B";
  }
  await Promise.all([players.B.sync(state), players.W.sync(state)]);
  const [black, white] = await Promise.all(
    [players.B, players.W].map((p) => ask(p, "final_score")),
  );
  assert.equal(black, white);
  return black;
}

test("full strength beats level 1, and the game can be taken back and replayed", async (t) => {
  const players = { B: start(t, "--level=1", "--seed=2"), W: start(t, "--visits=16", "--seed=1") };
  const state = { komi: 5.5, boardsize: [9, 9], history: [] };
  const genmove = (color) => `genmove ${color}`;
  assert.match(await playOut(players, state, "B", genmove), /^W\+\d+\.5$/);
  assert.ok(state.history.length > 30);

  state.history.length = 26;
  assert.match(await playOut(players, state, "B", genmove), /^[BW]\+\d+\.5$/);
});

test("a timed handicap game on a rectangular board, with analysis", async (t) => {
  const players = { B: start(t, "--visits=8", "--seed=1"), W: start(t, "--visits=8", "--seed=2") };
  const state = {
    komi: 0.5,
    boardsize: [9, 7],
    timeSettings: { mainTime: 600, byoyomiTime: 30, byoyomiStones: 5 },
    history: [{ name: "set_free_handicap", args: ["C3", "G5", "C5", "G3"] }],
  };
  const genmove = (color) => `kata-genmove_analyze ${color} 50 ownership true`;
  assert.match(await playOut(players, state, "W", genmove), /^B\+/);
});

test("analysis streams until the controller sends another command", async (t) => {
  const engine = start(t);
  await engine.sync({ boardsize: [9, 9], history: [] });
  let reports = 0;
  let interruption;
  await ask(engine, "lz-analyze B 1", ({ line }) => {
    if (line.startsWith("info move ") && ++reports === 3) {
      interruption = engine.controller.sendCommand({ name: "protocol_version" });
    }
  });
  assert.equal((await interruption).content, "2");
});

test("a record with a suicide replays like KataGo, and only so", async (t) => {
  const moves = ["B A5", "W A4", "B E1", "W B4", "B E2", "W C5", "B B5"];
  const history = moves.map((move) => ({ name: "play", args: move.split(" ") }));
  const state = { boardsize: [5, 5], history };
  await assert.rejects(start(t).sync(state));
  const engine = start(t, "--like-katago");
  await engine.sync(state);
  assert.match(await ask(engine, "showboard"), /5 \. \. O \. \. 5/);
});
