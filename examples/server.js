// A game of three on localhost. GET gives its state, and POST [player, row, col] attempts a move.
// Usage: node server.js [FILE] [PORT]
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { accepted, Game, statusName } from "inarow";

const [file = "game.json", port = 8080] = process.argv.slice(2);
const game = existsSync(file)
  ? Game.fromJson(readFileSync(file, "utf8"))
  : new Game({ rows: 7, players: ["red", "green", "blue"] });

// By way of another file, so that a crash leaves the old game or the new.
function save() {
  writeFileSync(`${file}.new`, game.toJson(), { flush: true });
  renameSync(`${file}.new`, file);
}

async function answer(request) {
  if (request.method === "GET") return [200, game.state()];
  if (request.method !== "POST") return [405, { error: "expected GET or POST" }];
  // A page on another site cannot send this type unasked.
  if (
    !request.headers["content-type"]?.startsWith("application/json") ||
    !(request.headers["content-length"] <= 1000)
  )
    return [400, { error: "expected [player, row, col] as application/json" }];
  let move, status;
  try {
    move = await json(request);
    [status] = game.playAll([move]);
  } catch (error) {
    return [400, { error: error.message }];
  }
  if (!accepted(status))
    return [409, { status: statusName(status), reason: game.whyRefused(...move) }];
  try {
    save();
  } catch (error) {
    game.undo();
    return [500, { error: `the move could not be stored: ${error.code}` }];
  }
  return [200, game.state()];
}

const server = createServer(async (request, response) => {
  const [code, body] = await answer(request);
  response.writeHead(code, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(port), "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
