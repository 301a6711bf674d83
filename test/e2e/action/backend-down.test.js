import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { startPostgres } from "../../../harness/servers/postgres.js";
import { postgresStates } from "../../../harness/story/roots.js";
import { pausedApply, startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const SECRET = "held-only-in-state";

testWith("terraform", "postgres")(
  "state that the backend cannot save is kept, and the comment says where",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const story = await startStory({ states: postgresStates(postgres, "down"), env: { TF_VAR_password: SECRET } });
    const pause = pausedApply(story);
    const extra =
      'variable "password" {\n  sensitive = true\n}\noutput "password" {\n  value = var.password\n  sensitive = true\n}';
    const pr = await story.open(story.roots.chain({ zone: { onApply: pause.command, extra } }));
    pr.approve();

    const command = await pr.comment("/layergate apply --all", { queued: true });
    const playing = command.play();
    await pause.reached();
    await postgres.stop();
    writeFileSync(pause.release, "");
    await playing;

    expect([pr.gate, command.exitCode, command.ran("apply")]).toEqual(["failure", 1, ["zone"]]);
    const kept = pr.report.match(/\/[^\s`"']*errored[^\s`"']*\.tfstate/g).find(existsSync);
    expect(readFileSync(kept, "utf8")).toContain(SECRET);
    expect(kept.startsWith(command.jobs[0].exchange)).toBe(false);
    expect(pr.report + command.log + command.summary).not.toContain(SECRET);
  },
);
