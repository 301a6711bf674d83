// Times the bundled `scan` beside its peers: node bench/scan.js [DIR...]
// Each DIR, such as a checkout of cloud-foundation-fabric, adds a row. RUNS sets how many runs a median is taken of.
// PEERS=fmt leaves out tflint, which takes minutes for each run on 1,000 layers.
import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { execa } from "execa";
import { environmentIn, makeTempDir } from "../harness/environment.js";
import {
  checkOut,
  expectCount,
  HEADING,
  LAYERGATE,
  megabytesIn,
  printAmount,
  printRatio,
  REPORT_MEMORY,
  RUNS,
  race,
} from "./measure.js";
import { diamonds, layered } from "./scan-repositories.js";

const PEERS = {
  fmt: { command: ["terraform", "fmt", "-check", "-recursive"], target: 1 },
  tflint: { command: ["tflint", "--recursive"], target: 0.2 },
};
const chosen = process.env.PEERS?.split(",") ?? Object.keys(PEERS);
const scratch = makeTempDir();
const env = environmentIn(join(scratch, "home"), ["terraform", ...chosen.filter((name) => name === "tflint")]);

/** All of these exit with a failure when they find something. */
const run = ([program, ...args], cwd, more) =>
  execa(program, args, { cwd, env: { ...env, ...more }, extendEnv: false, reject: false, all: true, stdin: "ignore" });

const scanning = (dir) => async () => {
  const { all, durationMs } = await run([...LAYERGATE, "scan"], dir);
  expectCount(all, /^Scanned /m, 1);
  return durationMs / 1000;
};

async function besidePeers(name, dir, peerNames) {
  const peers = peerNames.map((each) => PEERS[each]);
  const entrants = peers.map(
    ({ command }) =>
      async () =>
        (await run(command, dir)).durationMs / 1000,
  );
  const [ours, ...theirs] = await race(scanning(dir), ...entrants);
  for (const [index, { command, target }] of peers.entries()) {
    printRatio(`\`scan\` of ${name}`, `\`${command.join(" ")}\``, [ours, theirs[index]], target);
  }
  const { all } = await run([...LAYERGATE, "scan"], dir, REPORT_MEMORY);
  printAmount(`\`scan\` of ${name}, peak memory`, "MB", megabytesIn(all), 300);
}

try {
  const [hundred, thousand] = [100, 1000].map((count) => checkOut(scratch, layered(count)));
  const [shallow, deep] = [9, 90].map((depth) => checkOut(scratch, diamonds(depth)));
  console.log(
    `Medians of ${RUNS} runs, on ${availableParallelism()} cores, with Node ${process.version}.\n\n${HEADING}`,
  );
  for (const dir of process.argv.slice(2)) await besidePeers(basename(resolve(dir)), resolve(dir), ["fmt"]);
  await besidePeers("100 layers", hundred, chosen);
  await besidePeers("1,000 layers", thousand, chosen);
  printRatio("`scan` of 1,000 layers", "100 layers", await race(scanning(thousand), scanning(hundred)), 12);
  printRatio("`scan` of diamonds 90 deep", "9 deep", await race(scanning(deep), scanning(shallow)), 12);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
