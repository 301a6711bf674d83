// Installs what the tests, the demo and the benchmarks need: node scripts/setup.js [GROUP or TOOL]...
import { installApiDescription } from "./setup/api-description.js";
import { findTool, TEST_GROUPS, TOOLS } from "./setup/catalogue.js";
import { installer, installTool } from "./setup/conda.js";
import { installPackages } from "./setup/packages.js";

const FROM_NPM = { packages: installPackages, "github-api": installApiDescription };

function stop(message) {
  console.error(message);
  process.exit(2);
}

function toolsNamed(word) {
  const names = Object.keys(TOOLS).filter((name) => name === word || TOOLS[name].group === word);
  if (names.length > 0) return names;
  const groups = new Set([...Object.keys(FROM_NPM), ...Object.values(TOOLS).map((tool) => tool.group)]);
  return stop(`"${word}" is no group or tool. The groups are ${[...groups].join(", ")}.`);
}

/** With no names, installs all that `npm test` needs. */
export async function setUp(words = [...Object.keys(FROM_NPM), ...TEST_GROUPS]) {
  const names = words.filter((word) => !(word in FROM_NPM)).flatMap(toolsNamed);
  for (const name of installer ? names : []) {
    // conda-forge lacks some tools on some platforms. That costs only the tests that need them.
    await installTool(TOOLS[name]).catch((error) => console.error(`Could not install ${name}: ${error.message}`));
  }
  if (names.includes("terraform") && !findTool("terraform") && !findTool("tofu")) {
    stop("Found no engine. Install micromamba, mamba or conda, or put terraform or tofu on PATH, and run this again.");
  }
  const missing = names.filter((name) => !findTool(name));
  if (missing.length > 0) {
    const remedy = installer ? "" : " Install micromamba, mamba or conda to get them.";
    console.error(`Going on without ${missing.join(", ")}.${remedy}`);
  }
  for (const word of words) await FROM_NPM[word]?.();
}

if (process.argv[1] === import.meta.filename) await setUp(process.argv.length > 2 ? process.argv.slice(2) : undefined);
