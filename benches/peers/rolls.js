// Prints [seconds] for BCDice to read and roll one check, once it is warm: node rolls.js DoubleCross 10DX7
const { DynamicLoader } = require("bcdice");

const [system, check] = process.argv.slice(2);
const CALLS = 1000;

new DynamicLoader().dynamicLoad(system).then((game) => {
  const sample = () => {
    const start = process.hrtime.bigint();
    for (let call = 0; call < CALLS; call++) {
      if (!game.eval(check)) throw new Error(`BCDice can't read ${check}`);
    }
    return Number(process.hrtime.bigint() - start) / 1e9 / CALLS;
  };
  sample();
  console.log(JSON.stringify([Array.from({ length: 7 }, sample).sort((a, b) => a - b)[3]]));
});
