// Has BCDice roll random checks, and Saiyomi score the very same dice: node compare.js BINARY [COUNT]
const { execFileSync } = require("node:child_process");

// Seeded before BCDice loads, so that a run repeats.
let state = 20260101;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const { DynamicLoader } = require("bcdice");

const [binary, count = 4000] = process.argv.slice(2);
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
const pick = (...items) => items[between(0, items.length - 1)];
const maybe = (text) => pick("", text);
const sum = (value) => pick(`${value}`, `${value}`, `(${value + 3}-3)`, `(${value * 2 + 1}/2)`);
const modifier = () => maybe(pick("+", "-") + between(0, 9));
const lastNumber = (pattern, text) => Number([...text.matchAll(pattern)].at(-1)?.[1]);
// BCDice prints a quotient rounded up to zero as -0.0.
const afterArrow = ({ text }) => lastNumber(/＞ (-?\d+)(?:\.0)?(?= |$)/g, text);
const flags = ({ success, critical, fumble }, check) => ({ success: /[<>=]/.test(check) ? success : null, critical, fumble });

function term() {
  const dice = between(1, 6);
  const keep = maybe(pick("KH", "KL", "DH", "DL") + between(1, dice));
  return `${dice}D${pick(4, 6, 6, 10, 20, 100)}${keep}${maybe(pick(`*${between(2, 4)}`, `/${between(2, 4)}${pick("", "U", "R")}`))}`;
}

// For each of BCDice's systems: a random check, and what its result means in Saiyomi's JSON.
const GAMES = {
  DoubleCross: {
    check() {
      const [dice, crit, bonus] = [sum(between(1, 25)), sum(between(4, 11)), modifier() + maybe(`+${between(1, 3)}*2`)];
      return pick(`${dice}DX${bonus}`, `${dice}DX${crit}${bonus}`, `${dice}DX${bonus}@${crit}`, `${dice}DX@${crit}${bonus}`) + maybe(`>=${between(1, 45)}`);
    },
    read: (result, check) => ({ total: afterArrow(result), ...flags(result, check) }),
  },
  Utakaze: {
    check: () => maybe(between(1, 14)) + pick(`UK${maybe(maybe("@") + between(1, 6))}${maybe(`>=${between(1, 6)}`)}`, pick("UR", "UO") + maybe(`@${between(1, 6)}`)),
    read: ({ text, success }, check) => ({
      total: Number(/成功レベル:(\d+)/.exec(text)?.[1] ?? 0),
      ...(check.includes(">=") && { success }),
      ...(/\((\d+)セット/.test(text) && { sets: lastNumber(/\((\d+)セット/g, text) }),
    }),
  },
  DetatokoSaga: {
    check: () => between(0, 6) + pick(`DS${maybe(between(1, 12))}${modifier()}${maybe(`>=${between(4, 13)}`)}`, `JD${maybe(between(1, 12))}${pick(modifier(), `/${between(1, 4)}`)}`),
    read: ({ text }, check) => ({
      total: lastNumber(/判定値：(-?\d+)/g, text),
      success: check.includes("DS") ? text.includes("【成功】") : null,
      will_lost: text.includes("フラグ以下") ? lastNumber(/気力(?:1D6->)?(\d+)点減少/g, text) : undefined,
    }),
  },
  AssaultEngine: {
    check: () => pick("AE", "AES", `${between(0, 99)}AE`) + between(0, 110),
    read: ({ text, success, critical, fumble }) => ({ total: Math.min(...text.match(/(?<=\()\d\d(?=\))/g).map(Number)), success, critical, fumble }),
  },
  DiceBot: {
    check() {
      const goal = pick(">=", "<=", ">", "<", "=", "<>") + between(1, 20);
      return pick(`${term()}${modifier()}${maybe(goal)}`, `${term()}${pick("+", "-")}${term()}${maybe(goal)}`, `(${term()}-${between(1, 30)})/${between(2, 5)}${pick("", "U", "R")}`,
        `${between(1, 9)}B${pick(6, 10)}${pick(">=", "<=", "=")}${between(1, 6)}`, pick("D66", "D66A", "D66D"));
    },
    read: (result, check) => (check.includes("B") ? { total: lastNumber(/成功数(\d+)/g, result.text) } : { total: afterArrow(result), ...flags(result, check) }),
  },
};

async function main() {
  let differences = 0;
  for (const [system, { check: make, read }] of Object.entries(GAMES)) {
    const game = await new DynamicLoader().dynamicLoad(system);
    const checks = Math.ceil(count / Object.keys(GAMES).length);
    for (let done = 0; done < checks; done++) {
      const check = make();
      const result = game.eval(check);
      if (!result) throw new Error(`BCDice can't read ${check}`);
      const faces = result.rands.map(([face]) => face).join(",");
      const ours = JSON.parse(execFileSync(binary, ["roll", check, "--faces", faces, "--json"]));
      for (const [key, theirs] of Object.entries(read(result, check)).filter(([key, theirs]) => ours[key] !== theirs)) {
        console.log(`${check} --faces ${faces}: ${key} is ${ours[key]}, and in BCDice ${theirs} (${result.text})`);
        differences++;
      }
    }
    console.log(`${system}: ${checks} checks`);
  }
  console.log(`${differences} differences`);
  process.exitCode = differences ? 1 : 0;
}

main();
