import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { filesUnder, resource } from "../../support/runner.js";
import { PROVIDERS, provider, SCHEMAS, withDatabase } from "./layer.js";

const stepTest = withDatabase("provider-local");

stepTest(
  "a file is restored from the state for the job, and stays only where an apply is asked for",
  async (open, port) => {
    const layer = open({
      "main.tf": `${PROVIDERS}${provider("data.local_file.port.content")}${SCHEMAS}${resource("server", port)}
      resource "local_file" "port" {
        filename       = "out/deep/port"
        content_base64 = base64encode(terraform_data.server.output)
      }
      data "local_file" "port" {
        filename = local_file.port.filename
      }`,
    });
    expect(await layer.steps()).toHaveLength(2);
    layer.write({ out: null });
    const before = filesUnder(layer.dir);

    expect((await layer.plan()).plan).toMatchObject({ step: "whole", changes: [] });
    expect(filesUnder(layer.dir)).toEqual(before);
    await layer.plan(".", { keepRestoredFiles: true });
    expect(existsSync(join(layer.dir, "out/deep/port"))).toBe(true);
  },
);
