// Compares each game in docs/games/more.md with BCDice: node declared.js BINARY [ROLLS OF EACH]
//
// BCDice rolls random checks, and Saiyomi scores the very same dice. Then BCDice is fed every throw of some
// small checks, and what it makes of them is held against Saiyomi's odds. A game with nothing in games.js
// is tried with its examples in the manual.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { DynamicLoader, afterArrow, between, pick } = require("./common.js");
const { GAMES, byFlags } = require("./games.js");

const [binary, rolls = 100] = process.argv.slice(2);
/** A run of throws that is less likely than this is not followed to its end. */
const NEGLIGIBLE = 1e-15;

/** @returns {{id: string, examples: string[]}[]} */
function gamesInManual() {
  const page = fs.readFileSync(path.join(__dirname, "../../docs/games/more.md"), "utf8");
  const rows = page.split("\n").map((line) => line.split(" | ")).filter((cells) => cells[1]?.includes("<br>"));
  const codes = (cell) => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1]);
  return rows.map(([id, , checks]) => ({ id: codes(id)[0], examples: codes(checks) }));
}

/** The power table is read from BCDice for this run alone, and is never kept. @returns {Promise<string>} */
async function powerRows() {
  const peer = await new DynamicLoader().dynamicLoad("SwordWorld2.5");
  const row = (power) => Array.from({ length: 10 }, (_, at) => afterArrow(peer.eval(`K${power}@13$${at + 3}`)));
  return Array.from({ length: 101 }, (_, power) => `${power}: ${row(power).join(" ")}`).join("\n");
}

/** BCDice's result for each way that the dice can fall, with its chance. @returns {{result: object, weight: number}[]} */
function everyThrow(System, check) {
  const finished = [];
  const open = [{ faces: [], weight: 1 }];
  while (open.length > 0) {
    const { faces, weight } = open.pop();
    const game = new System(check);
    // Past the faces that were given, it gets some that end any run of throws, and the result is thrown away.
    let [drawn, wanted] = [0, 0];
    game.randomizer.$random = (sides) => {
      if (drawn === faces.length) wanted = sides;
      return faces[drawn++] ?? Math.min(sides, 2 + (drawn % 2));
    };
    const result = game.eval();
    if (!wanted) finished.push({ result, weight });
    for (let face = 1; face <= wanted && weight > NEGLIGIBLE; face++) open.push({ faces: [...faces, face], weight: weight / wanted });
  }
  return finished;
}

/** What `odds --json` should give. A count with no target passes on one success. @returns {Record<string, number>} */
function oddsOf(throws, read, check) {
  const figures = throws.map(({ result, weight }) => ({ ...read(result, check), weight }));
  const average = (value) => figures.reduce((sum, each) => sum + each.weight * Number(value(each)), 0);
  const keys = { chance: "success", critical: "critical", fumble: "fumble", mean: "total" };
  const told = Object.entries(keys).filter(([, key]) => figures.every((each) => key in each));
  const odds = Object.fromEntries(told.map(([name, key]) => [name, average((each) => each[key])]));
  if (/成功[数度]/.test(throws[0].result.text)) odds.chance ??= average((each) => each.total > 0);
  return odds;
}

/** A refusal has no figures, so it shows as a difference. @type {(words: string[]) => Record<string, unknown>} */
function answerTo(words) {
  const { status, stdout, stderr } = spawnSync(binary, words, { encoding: "utf8" });
  if (status !== 0) console.log(stderr);
  return status === 0 ? JSON.parse(stdout) : {};
}

async function compare(rowsFile) {
  let [differences, enumerated] = [0, 0];
  const differ = (message) => {
    console.log(message);
    differences++;
  };
  for (const { id, examples } of gamesInManual()) {
    const System = await new DynamicLoader().dynamicLoad(id);
    const varied = () => pick(...examples).replace(/(?<=[+>=])\d+/g, (number) => Math.max(1, Number(number) + between(-4, 4)));
    const { check: make = varied, small = examples, read = byFlags } = GAMES[id] ?? {};
    const ask = (...words) => answerTo(["--game", id, "--rows", rowsFile, "--json", ...words]);
    for (let done = 0; done < rolls; done++) {
      const check = make();
      const result = System.eval(check);
      if (!result) throw new Error(`BCDice can't read ${check} in ${id}`);
      const faces = result.rands.map(([face]) => face).join(",");
      const ours = ask("roll", "--faces", faces, "--", check);
      for (const [key, theirs] of Object.entries(read(result, check))) {
        if (ours[key] !== theirs) differ(`${id} ${check} --faces ${faces}: ${key} is ${ours[key]}, and in BCDice ${theirs} (${result.text})`);
      }
    }
    for (const check of small) {
      const ours = ask("odds", check);
      for (const [key, theirs] of Object.entries(oddsOf(everyThrow(System, check), read, check))) {
        const isClose = Math.abs(ours[key] - theirs) <= 1e-12 * Math.max(1, Math.abs(theirs));
        if (!isClose) differ(`${id} odds ${check}: ${key} is ${ours[key]}, and in BCDice ${theirs}`);
      }
      enumerated++;
    }
  }
  console.log(`${gamesInManual().length} games, ${rolls} rolls of each and ${enumerated} checks' odds: ${differences} differences`);
  return differences;
}

async function main() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "saiyomi-"));
  try {
    const rowsFile = path.join(folder, "rows.txt");
    fs.writeFileSync(rowsFile, await powerRows());
    process.exitCode = (await compare(rowsFile)) ? 1 : 0;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

main();
