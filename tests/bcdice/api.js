// Runs a command with the real engine behind BCDice-API's routes, on loopback: node api.js COMMAND...
// The command finds the address in TEST_BCDICE_API.
const { spawn } = require("node:child_process");
const { createServer } = require("node:http");
const { text } = require("node:stream/consumers");
const { DynamicLoader } = require("bcdice");

const loader = new DynamicLoader();
const listed = loader.listAvailableGameSystems().map((system) => ({ id: system.id, name: system.name, sort_key: system.sortKey }));

/** `null` is a 400. @type {(path: string, body: string) => Promise<object | null>} */
async function reply(path, body) {
  const [id, verb] = path.split("/").slice(3).map(decodeURIComponent);
  if (id === undefined) return { game_system: listed };
  const entry = listed.find((system) => system.id === id);
  if (!entry) return null;
  const System = await loader.dynamicLoad(id);
  if (verb !== "roll") return { ...entry, command_pattern: System.COMMAND_PATTERN.source, help_message: System.HELP_MESSAGE };
  const rolled = System.eval(new URLSearchParams(body).get("command"));
  return rolled && { ...rolled, rands: rolled.detailedRands };
}

const server = createServer(async (request, response) => {
  const found = await reply(request.url, await text(request));
  response.statusCode = found ? 200 : 400;
  response.end(JSON.stringify({ ...found, ok: Boolean(found) }));
});

server.listen(0, "127.0.0.1", async () => {
  // Loading a system takes longer than the bot waits.
  for (const { id } of listed) await loader.dynamicLoad(id);
  const [program, ...words] = process.argv.slice(2);
  const env = { ...process.env, TEST_BCDICE_API: `http://127.0.0.1:${server.address().port}` };
  spawn(program, words, { env, stdio: "inherit" }).on("exit", (status) => process.exit(status ?? 1));
});
