// What the comparisons share: BCDice with seeded dice, and pieces of random checks.

// Seeded before BCDice loads, so that a run repeats.
let state = 20260101;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const { DynamicLoader } = require("bcdice");

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
/** @type {<T>(...items: T[]) => T} */
const pick = (...items) => items[between(0, items.length - 1)];
/** @type {(text: string | number) => string} */
const maybe = (text) => pick("", `${text}`);
/** A number, sometimes written as arithmetic. @type {(value: number) => string} */
const sum = (value) => pick(`${value}`, `${value}`, `(${value + 3}-3)`, `(${value * 2 + 1}/2)`);
/** @type {() => string} */
const modifier = () => maybe(pick("+", "-") + between(0, 9));
/** @type {(pattern: RegExp, text: string) => number} */
const lastNumber = (pattern, text) => Number([...text.matchAll(pattern)].at(-1)?.[1]);
/** BCDice prints a quotient rounded up to zero as -0.0. @type {(result: {text: string}) => number} */
const afterArrow = ({ text }) => lastNumber(/＞ (-?\d+)(?:\.0)?(?= |$)/g, text);

module.exports = { DynamicLoader, afterArrow, between, lastNumber, maybe, modifier, pick, sum };
