import { describe, expect, test } from "vitest";
import { layerMentionedIn, resolveLayerNames } from "../../../src/rollout/commands/layer-names.js";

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
    ["a negated glob leaves nothing out", "!envs/**", /cannot leave layers out/],
  ])("%s", ([, typed, why]) => {
    expect(resolveLayerNames([typed], KNOWN)).toEqual({ layers: [], unknown: [expect.stringMatching(why)] });
  });
});

describe("layerMentionedIn", () => {
  test.for([
    ["a name", "network", "network"],
    ["a name in a sentence", "Only the network, please.", "network"],
    ["a name in a list", "Thanks!\n\n- `envs/dev/app`", "envs/dev/app"],
    ["a name with a trailing slash", "./network/", "network"],
    ["a name in capitals", "Network", "Network"],
    ["a name after Atlantis's option", "-p network", "network"],
    ["a part of a name", "just prod for now", "prod"],
    ["a glob", "envs/*/app", "envs/*/app"],
    ["a glob that spells no part", "net*", "net*"],
    ["a typing error alone on its line", "netwrok", "netwrok"],
  ])("%s may be meant as a layer", ([, remarks, word]) => {
    expect(layerMentionedIn(remarks, KNOWN)).toBe(word);
  });

  test.for(["", "Thanks!", "LGTM, ship it 🚀", "As we agreed on Monday.", "---"])("%j names no layer", (remarks) => {
    expect(layerMentionedIn(remarks, KNOWN)).toBeUndefined();
  });
});
