// For the declared games whose examples in the manual don't say it all: random checks, small ones to
// enumerate, and how BCDice's result is read where it sets no flags and only says what happened.
const { afterArrow, between, lastNumber, maybe, modifier, pick } = require("./common.js");

/**
 * @typedef {{text: string, success: boolean, critical: boolean, fumble: boolean, rands: number[][]}} Result
 * @typedef {{total?: number, success?: boolean, critical?: boolean, fumble?: boolean}} Figures
 * @typedef {{check?: () => string, small?: string[], read?: (result: Result, check: string) => Figures}} Game
 */

const target = (low, high) => `>=${between(low, high)}`;
const hasTarget = (check) => />=?\d/.test(check);

/** Where BCDice sets its flags. Without a target, it calls a critical a success. @type {Game["read"]} */
const byFlags = (result, check) => ({
  total: afterArrow(result),
  critical: result.critical,
  fumble: result.fumble,
  ...(hasTarget(check) && { success: result.success }),
});

/** Where it only says so. @type {(critical: string, fumble: string) => Game["read"]} */
const byWords = (critical, fumble) => ({ text }, check) => {
  const said = text.split(" ＞ ").at(-1);
  const [isCritical, isFumble] = [said.includes(critical), said.includes(fumble)];
  const success = isCritical || (!isFumble && said.includes("成功"));
  return { total: afterArrow({ text }), critical: isCritical, fumble: isFumble, ...(hasTarget(check) && { success }) };
};

const twoDice = { check: () => `2D6${modifier()}${pick(target(2, 14), target(5, 9), "")}`, small: ["2D6+10>=12", "2D6-3>=11", "2D6+1>=7"] };
const allDice = { check: () => `${between(1, 5)}D6${modifier()}${pick(target(3, 30), ">=?", "")}`, small: ["1D6+3>=4", "3D6+5>=16", "4D6>=30"] };

function damage(hasShift) {
  const options = [
    maybe(pick(`@${between(7, 13)}`, `@(${between(9, 11)}-1)`)),
    maybe(pick(`$${between(2, 13)}`, `$+${between(1, 3)}`, "$-1")),
    hasShift ? maybe(`#${pick(1, 2, -1)}`) : "",
    maybe(`r${pick(5, 10)}`),
    maybe(`H${modifier()}`),
  ];
  const power = `K${between(0, 100)}`;
  return pick(power + modifier() + options.join(""), `H${power}${modifier()}`, `${power}[${between(7, 13)}]${modifier()}+5/2`);
}

const swordWorld = (hasShift) => ({
  check: () => pick(twoDice.check(), `2D6@${between(6, 12)}${modifier()}${target(8, 45)}`, damage(hasShift), damage(hasShift)),
  small: ["2D6+10>=12", "2D6>=20", "2D6@12+3>=30", "K20+5@12", "K35+3@12$+1r10", "K10+4H+1", "K50@13$9"],
  read(result, check) {
    const figures = byFlags(result, check);
    return figures.fumble && check.includes("K") ? { ...figures, total: 0 } : figures;
  },
});

const srs = (letters) => ({
  check() {
    const [dice, critical, fumble] = [pick("2D6", letters) + modifier(), between(6, 13), between(1, 7)];
    return dice + pick(`${maybe(`@${critical}`)}${maybe(`#${fumble}`)}${target(3, 15)}`, `${maybe(target(3, 15))}[${critical}${maybe(`,${fumble}`)}]`, `#${fumble}@${critical}`, "[]");
  },
  small: [`${letters}+4@11>=13`, "2D6>=7[5,7]", "2D6+9#4>=10"],
});

/** @type {Record<string, Game>} */
const GAMES = {
  "SwordWorld2.5": swordWorld(true),
  "SwordWorld2.0": swordWorld(false),
  Insane: twoDice,
  MagicaLogia: twoDice,
  KanColle: twoDice,
  BloodCrusade: { ...twoDice, check: () => pick(twoDice.check(), twoDice.check(), `3D6/${between(2, 4)}`, "D66") },
  BloodMoon: { ...twoDice, check: () => pick(twoDice.check(), twoDice.check(), `3D6/${between(2, 4)}`, "D66") },
  BeginningIdol: {
    check: () => pick(twoDice.check(), `${maybe(pick(12, 127, 335, 77, 123456))}PD${between(1, 9)}${modifier()}`),
    small: ["2D6+1>=7", "PD4+1", "127PD3", "1234PD2"],
    read(result, check) {
      if (!check.includes("PD")) return byFlags(result, check);
      return { total: lastNumber(/(?:＞ |】)(-?\d+)(?=＋|$)/g, result.text), critical: result.text.includes("ミラクル") };
    },
  },
  KillDeathBusiness: {
    check: () => pick(twoDice.check(), `JD${between(3, 14)}${modifier()}${maybe(pick("#", ",") + between(1, 13))}`),
    small: ["JD7+1#3", "JD14-1", "JD5+5#12", "2D6+1>=7"],
    read(result, check) {
      if (!check.includes("JD")) return byFlags(result, check);
      const said = result.text.split(" ＞ ").at(-1);
      const total = said.includes("達成値") ? { total: lastNumber(/達成値(-?\d+)/g, said) } : {};
      return { ...total, success: said.includes("判定成功"), critical: said.includes("スペシャル"), fumble: said.includes("ファンブル！") };
    },
  },
  SRS: srs("2D6"),
  MetallicGuardian: srs("MG"),
  Alshard: srs("AL"),
  TenkaRyouran: srs("TR"),
  Arianrhod: allDice,
  GranCrest: allDice,
  LogHorizon: { check: () => `${between(0, 6)}LH${modifier()}${maybe(target(3, 30))}`, small: ["1LH+3>=4", "3LH+2>=14", "4LH>=30"] },
  GoblinSlayer: {
    check: () => pick(`MCPI${maybe(between(1, 3))}$${between(3, 11)}`, ...Array(3).fill(`GS${maybe(pick(between(1, 15), "(8+3/2)", "-1"))}${maybe(`@${between(6, 12)}`)}${maybe(`#${between(1, 7)}`)}${maybe(pick(">=", ">") + between(5, 22))}`)),
    small: ["GS10@11>=17", "GS3@5#7>9", "MCPI2$8"],
    read: (result, check) => byWords("大成功", "大失敗")(result, check.replace("$", ">=")),
  },
  MeikyuKingdom: {
    check: () => pick(twoDice.check(), `${between(1, 6)}MK${modifier()}${target(3, 15)}`),
    small: ["3MK+2>=11", "4MK>=13", "1MK+4>=5", "2D6+2>=9"],
    // It goes on to say how the roll would stand without its sixes.
    read: ({ text }, check) => byWords("絶対成功", "絶対失敗")({ text: text.split(" (もしくは)")[0] }, check),
  },
  Ryutama: {
    check: () => `R${pick(4, 6, 8, 10, 12, 20)}${maybe(pick(",", ",", "") + pick(4, 6, 8, 10, 12))}${modifier()}${maybe(target(3, 18))}`,
    small: ["R8,6+1>=9", "R4,4>=9", "R12,10-1>=14", "R8>=5"],
    read: byWords("クリティカル", "１ゾロ"),
  },
  DungeonsAndDragons5: {
    check: () => pick(`AT${modifier()}${maybe(`@${between(15, 20)}`)}${maybe(target(3, 25))}${pick("", "A", "D")}`, `AR${modifier()}${maybe(target(3, 25))}${pick("", "A", "D")}`, `2H${between(1, 4)}D${pick(6, 8, 12)}${modifier()}`),
    small: ["AT+5>=16", "AT+5@19>=16A", "AT-2>=25D", "AR+3>=15D", "2H2D6+3"],
  },
  NightWizard3rd: {
    check: () => `${maybe(between(-3, 20))}NW${modifier()}${maybe(`@${pick(7, "7,10", "5,6,8")}`)}${maybe(`#${pick(2, "5,7", 13)}`)}${maybe(`$${between(1, 3)}`)}${modifier()}${maybe(target(5, 35))}`,
    small: ["12NW@12#5>=20", "3NW@2#5,6$1>=25"],
    read: ({ text }, check) => ({
      total: afterArrow({ text }), critical: text.includes("クリティカル"), fumble: text.includes("ファンブル"), ...(hasTarget(check) && { success: text.endsWith("成功") }),
    }),
  },
  Nechronica: {
    check: () => `${maybe(between(1, 5))}${pick("NC", "NA")}${modifier()}`,
    small: ["2NC+1", "3NC-2", "NA+3"],
    read: ({ text, success, critical, fumble }) => ({ total: lastNumber(/＞ (-?\d+)\[/g, text), success, critical, fumble }),
  },
  StellarKnights: {
    check: () => `${pick(between(1, 12), "4+2", "(5+3)/2")}SK${between(1, 7)}${maybe(`,${between(1, 6)}>${between(1, 6)}`)}${maybe(`,${between(1, 6)}>${between(1, 6)}`)}`,
    small: ["4SK3", "3SK5,1>2,2>6"],
    read: ({ text }) => ({ total: lastNumber(/成功数: (\d+)/g, text) }),
  },
  FutariSousa: {
    check: () => maybe(between(1, 4)) + pick("DT", "AS", "DT6", "AS10"),
    small: ["DT", "3AS", "1DT6", "3AS10"],
    read: ({ success, critical, fumble }) => ({ success, critical, fumble }),
  },
  Amadeus: {
    check: () => `R${pick(..."SABCD")}${modifier()}${maybe(`@${between(1, 6)}`)}${maybe(target(2, 9))}`,
    small: ["RB+1>=6", "RA@5", "RD", "RS-1>=5"],
    // It lists the dice to pick from, and flags a fumble that the player needn't pick.
    read({ text, success, critical }) {
      const choices = text.split(" ＞ ").at(-1).split(" / ");
      return { total: Math.max(...choices.map((choice) => parseInt(choice))), success, critical, fumble: choices.every((choice) => choice.includes("ファンブル")) };
    },
  },
  Satasupe: {
    check() {
      const brackets = `[${maybe(between(1, 4))}${maybe(`,${maybe(between(1, 3))}${maybe(`,${between(8, 13)}${maybe("S")}`)}`)}]`;
      return pick(`SR${between(4, 10)}${modifier()}`, ...Array(4).fill(`${between(1, 8)}R${target(3, 14)}${brackets === "[]" ? "" : brackets}`));
    },
    small: ["2R>=7", "2R>=7[2]", "2R>=8[1,3,11S]", "2R>=13[,,10]"],
    read({ text, success, critical, fumble }, check) {
      if (check.startsWith("SR")) return { total: lastNumber(/＝(-?\d+)/g, text), temperament: 1 + "律迷激".indexOf(/「(.)」/.exec(text)[1]) };
      return { total: lastNumber(/成功度(\d+)/g, text), critical, fumble, ...(/\[\d/.test(check) && { success }) };
    },
  },
  ShadowRun5: {
    check: () => between(1, 9) + pick("B6", `B6@${between(1, 4)}`, "R6", "B6>=4"),
    small: ["4B6", "4B6@2", "1R6"],
    read: ({ text }) => ({ total: lastNumber(/成功数(\d+)/g, text), fumble: text.includes("グリッチ") }),
  },
};

module.exports = { GAMES, byFlags };
