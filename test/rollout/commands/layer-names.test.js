import { describe, expect, test } from "vitest";
import { resolveLayerNames } from "../../../src/rollout/commands/layer-names.js";

const KNOWN = ["network", "envs/dev/app", "envs/prod/app", "envs/prod/db", "dns:dev", "dns:prod", "odd[1]", "my app"];

describe("resolveLayerNames", () => {
  test.for([
    ["no names stand for no layer", [], []],
    ["a name stands for its layer", ["network", "my app"], ["network", "my app"]],
    ["a variant is named after a colon", ["dns:prod"], ["dns:prod"]],
    ["`*` stands for one folder", ["envs/*/app"], ["envs/dev/app", "envs/prod/app"]],
    ["`*` alone stays at the top", ["*"], ["network", "dns:dev", "dns:prod", "odd[1]", "my app"]],
    ["`**` crosses folders", ["envs/**"], ["envs/dev/app", "envs/prod/app", "envs/prod/db"]],
    ["a glob may pick variants", ["**:prod"], ["dns:prod"]],
    ["braces list choices", ["envs/prod/{app,db}"], ["envs/prod/app", "envs/prod/db"]],
    ["a name that looks like a glob is a name first", ["odd[1]"], ["odd[1]"]],
    ["a layer that is matched twice is listed once", ["dns:dev", "dns:*"], ["dns:dev", "dns:prod"]],
  ])("%s", ([, typed, layers]) => {
    expect(resolveLayerNames(typed, KNOWN)).toEqual({ layers, unknown: [] });
  });

  test.for([
    ["a typing error gets the nearest name", "netwrok", /^There is no layer `netwrok`\. Did you mean .network./],
    ["an empty name is not the same as none", "", /^There is no layer ``/],
    ["a folder gets its layers listed", "envs/prod", /That folder has `envs\/prod\/app` and `envs\/prod\/db`\.$/],
    ["a directory gets its variants listed", "dns", /That folder has `dns:dev` and `dns:prod`\.$/],
    ["a glob that matches nothing is explained", "envs/*", /^No layer matches `envs\/\*`.*`\*\*` crosses folders/],
    ["a negated name leaves nothing out", "!network", /cannot leave layers out/],
    ["a slash does not hide a negation", "/!envs/**", /cannot leave layers out/],
    ["a last folder that several share lists them", "app", /there are `envs\/dev\/app` and `envs\/prod\/app`\.$/],
    ["a name in bold is not taken for a glob", "**app**", /may be a glob, or just `app`/],
    ["nor is a name in italics", "*network*", /may be a glob, or just `network`/],
    ["nor is a question", "network?", /may be a glob, or just `network`/],
    ["a glob with many wildcards is refused at once", "*?".repeat(20), /more than 8 wildcards/],
    ["a negated glob leaves nothing out", "!envs/**", /cannot leave layers out/],
  ])("%s", ([, typed, why]) => {
    expect(resolveLayerNames([typed], KNOWN)).toEqual({ layers: [], unknown: [expect.stringMatching(why)] });
  });
});
