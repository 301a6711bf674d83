import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, TEST_GROUPS } from "../../scripts/setup/catalogue.js";
import { run, tempDir } from "../support/tools.js";

/** Notes its call, and makes the prefix that it was asked for, as the real installers do. */
const INSTALLER = `#!/bin/sh
echo "$@" >> calls
while [ "$1" != --prefix ]; do shift; done
/bin/sleep 0.3
/bin/mkdir -p "$2/bin"
`;

/** A clone with nothing installed, on a machine that has just these programs. */
function freshClone(programs) {
  const cwd = tempDir({ "package.json": '{ "type": "module" }' });
  cpSync(join(ROOT, "scripts"), join(cwd, "scripts"), { recursive: true });
  const env = { PATH: tempDir(programs) };
  return { cwd, setUp: (...names) => run(process.execPath, ["scripts/setup.js", ...names], { cwd, env }) };
}

test("with no installer and no engine, set-up says what to install", async () => {
  const result = await freshClone({}).setUp();

  expect(result.stderr).toMatch(/Install micromamba, mamba or conda, or put terraform or tofu on PATH/);
  expect(result.exitCode).toBe(2);
});

test("with no installer, an engine on PATH will do, and what is missing is named", async () => {
  const result = await freshClone({ tofu: "#!/bin/sh\n" }).setUp("engines");

  expect(result.stderr).toContain("without terraform, terragrunt");
  expect(result.exitCode).toBe(0);
});

test.for(["micromamba", "mamba", "conda"])(
  "%s installs only what is asked for, once, also when set-ups overlap",
  async (installer) => {
    const { cwd, setUp } = freshClone({ [installer]: INSTALLER });

    await Promise.all([setUp("terraform"), setUp("terraform")]);
    await setUp("terraform");

    expect(readFileSync(join(cwd, "calls"), "utf8")).toMatch(
      /^create .*--override-channels --channel conda-forge .* terraform=[\d.]+\n$/,
    );
    expect(readdirSync(join(cwd, ".cache"))).toEqual(["tools"]);
    expect(existsSync(join(cwd, "node_modules"))).toBe(false);
  },
);

test("the AWS provider and moto are installed only when asked for, moto with what its server needs", async () => {
  const { cwd, setUp } = freshClone({ micromamba: INSTALLER.replace(/.*sleep.*/, "") });
  const calls = () => readFileSync(join(cwd, "calls"), "utf8");

  await setUp(...TEST_GROUPS);
  expect(calls()).toContain(" terraform-provider-helm=");
  expect(calls()).not.toMatch(/aws|moto/);

  await setUp("aws");
  expect(calls()).toContain(" terraform-provider-aws=");
  expect(calls()).toMatch(/ moto=[\d.]+ flask=[\d.]+ flask-cors=[\d.]+$/m);
});

test("an install that failed is tried again", async () => {
  const { cwd, setUp } = freshClone({ conda: `${INSTALLER}echo no space left >&2; exit 1\n` });

  expect((await setUp("act")).stderr).toContain("no space left");
  await setUp("act");

  expect(readFileSync(join(cwd, "calls"), "utf8").match(/^create/gm)).toHaveLength(2);
});
