// Has BCDice roll random checks, and Saiyomi score the very same dice: node compare.js BINARY [COUNT]
const { execFileSync } = require("node:child_process");
const { DynamicLoader, afterArrow, between, lastNumber, maybe, modifier, pick, sum } = require("./common.js");

const [binary, count = 6000] = process.argv.slice(2);
const flags = ({ success, critical, fumble }, check) => ({ success: /[<>=]/.test(check) ? success : null, critical, fumble });

function term() {
  const dice = between(1, 6);
  const keep = maybe(pick("KH", "KL", "DH", "DL") + between(1, dice));
  return `${dice}D${pick(4, 6, 6, 10, 20, 100)}${keep}${maybe(pick(`*${between(2, 4)}`, `/${between(2, 4)}${pick("", "U", "R")}`))}`;
}

const skill = () => pick(between(1, 99), between(1, 99), between(1, 6), between(94, 120));
const successes = ({ text }) => ({ total: lastNumber(/成功数(-?\d+)/g, text) });
// The key of the first of the words that the text has.
const named = (text, names) => Object.entries(names).find(([word]) => text.includes(word))?.[1];

// For each kind of check: BCDice's system unless it has that name, Saiyomi's game where the notation
// needs one, a random check, and what its result means in Saiyomi's JSON.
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
  Cthulhu: {
    game: "coc6",
    check() {
      const rule = maybe("B");
      return pick(`CC${rule}<=${skill()}`, `CC${rule}<=${between(3, 18)}*5`, `CC${rule}(${between(80, 100)})<=${skill()}`, `CC${rule}`,
        `RES${rule}(${between(3, 18)}-${between(3, 18)})`, `CBR${rule}(${skill()},${skill()})`, `1D100<=${skill()}`);
    },
    read({ text, rands, success, critical, fumble }, check) {
      if (rands.length === 0) return { success };
      const total = rands[0][0];
      if (!/<=|\(/.test(check)) return { total, success: null };
      if (check.startsWith("1D100") || check.startsWith("CBR")) return { total, success, critical, fumble };
      const level = named(text, { 決定的成功: "critical", スペシャル: "extreme", 致命的失敗: "fumble", 成功: "regular", "": "failure" });
      return { total, success, critical, fumble, level, malfunction: /故障$/.test(text) || undefined };
    },
  },
  Cthulhu7th: {
    game: "coc7",
    check() {
      const bonus = between(-2, 2);
      const dice = pick("", `${bonus}`, `(${bonus})`, `+${Math.abs(bonus)}`);
      return pick(`CC${dice}<=${skill()}`, `CC${dice}<=${skill()}${pick("r", "h", "e", "c")}`, `CC${dice}`, `CBR(${skill()},${skill()})`);
    },
    read({ text, success, critical, fumble }, check) {
      const total = lastNumber(/＞ (\d+)(?=$|[ [])/g, text);
      if (!/<=|,/.test(check)) return { total, success: null };
      if (!/<=\d+$/.test(check)) return { total, success, critical, fumble };
      const level = named(text, { クリティカル: "critical", イクストリーム: "extreme", ハード: "hard", レギュラー: "regular", ファンブル: "fumble", 失敗: "failure" });
      return { total, success, critical, fumble, level };
    },
  },
  Emoklore: {
    check: () => pick(`${maybe(sum(between(1, 12)))}DM<=${sum(between(0, 11))}`, `${pick("", "B", between(1, 3))}DA${between(1, 6)}${maybe(`+${between(1, 4)}`)}`),
    read: ({ text, success, critical, fumble }) => ({
      ...successes({ text }), success, critical, fumble,
      level: named(text, { ファンブル: "fumble", 失敗: "failure", ダブル: "double", トリプル: "triple", ミラクル: "miracle", カタストロフ: "catastrophe", "": "single" }),
    }),
  },
  ShinobiGami: {
    game: "shinobigami",
    check() {
      const [special, fumble, target] = [maybe(`@${between(7, 13)}`), maybe(`#${between(1, 8)}`), `>=${between(3, 13)}`];
      const options = pick(modifier() + special + fumble, fumble + special + modifier());
      return pick(`${maybe(between(2, 5))}SG${options}${maybe(target)}`, `2D6${modifier()}${pick(target, target, ">=?", "", "<=7")}`, "D66");
    },
    read: (result, check) => ({ total: afterArrow(result), ...flags(result, check.replace(">=?", "")) }),
  },
  "R dice": {
    system: "DiceBot",
    check() {
      const pool = () => `${sum(between(1, 6))}R${pick(6, 10)}`;
      const [dice, goal, again] = [pool() + maybe(`+${pool()}`), pick(">=", "<=", ">", "<", "=", "<>") + between(2, 5), pick("", ">=", "<=", "=") + between(2, 5)];
      return dice + pick(goal, `[${again}]${goal}`, `${goal}@${again}`);
    },
    read: successes,
  },
  "U dice": {
    system: "DiceBot",
    check() {
      const pool = () => `${sum(between(1, 6))}U${pick(6, 10)}`;
      const [dice, goal, again] = [pool() + maybe(`+${pool()}`), maybe(pick(">=", "<=", ">", "=") + between(2, 15)), between(3, 7)];
      return dice + pick(`[${again}]${modifier()}${goal}`, `${modifier()}${goal}@${again}`);
    },
    read: (result, check) => (/[<>=]/.test(check) ? successes(result) : { highest: lastNumber(/＞ (-?\d+)\//g, result.text), total: lastNumber(/\/(-?\d+)\(/g, result.text) }),
  },
  "choice, C and listed dice": {
    system: "DiceBot",
    check() {
      const items = ["甲", "b", "Go", "4", "b"].slice(0, between(3, 5));
      const list = pick(`[${items}]`, `(${items.join(", ")})`, ` ${items.join(" ")}`, `[A-${pick("C", "Z")}]`, `[3-${between(5, 40)}]`);
      const arithmetic = `${between(0, 99)}${pick("+", "-", "*")}(${between(0, 9)}-${between(0, 99)})/${between(1, 7)}${pick("", "U", "C", "R", "F")}`;
      return pick(`choice${maybe(between(1, 3))}${list}`, `C(${arithmetic})`, `C${arithmetic}`, `${between(1, 9)}B${pick(6, 10)}`, `2D6${modifier()}>=?`);
    },
    read({ text }, check) {
      const last = text.split(" ＞ ").at(-1);
      if (check.startsWith("choice")) return { chosen: last.split(/,? /) };
      return check.includes("B") ? { dice: [last.split(",").map(Number)] } : { total: afterArrow({ text }), success: null };
    },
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
  for (const [name, { system = name, game = "plain", check: make, read }] of Object.entries(GAMES)) {
    const peer = await new DynamicLoader().dynamicLoad(system);
    const checks = Math.ceil(count / Object.keys(GAMES).length);
    for (let done = 0; done < checks; done++) {
      const check = make();
      const result = peer.eval(check);
      if (!result) throw new Error(`BCDice can't read ${check}`);
      const faces = result.rands.map(([face]) => face).join(",");
      const ours = JSON.parse(execFileSync(binary, ["roll", check, "--faces", faces, "--game", game, "--json"]));
      for (const [key, theirs] of Object.entries(read(result, check)).filter(([key, theirs]) => String(ours[key]) !== String(theirs))) {
        console.log(`${check} --faces ${faces}: ${key} is ${ours[key]}, and in BCDice ${theirs} (${result.text})`);
        differences++;
      }
    }
    console.log(`${name}: ${checks} checks`);
  }
  console.log(`${differences} differences`);
  process.exitCode = differences ? 1 : 0;
}

main();
