import { attributeOf } from "../../hcl/syntax.js";
import { textsIn, truthOf } from "../../modules/evaluation/value.js";
import { noteUnevaluated, possibleTextsOf, type TerragruntSetting } from "./setting.js";
import type { UnitDeclarations } from "./unit-declarations.js";

/** What `skip` and `exclude` keep out of a plan or an apply. */
export type Exclusion = "nothing" | "unit" | "unit and dependencies";

const ACTIONS = ["plan", "apply", "all", "all_except_output"];

export function exclusionOf({ skip, exclude }: UnitDeclarations): Exclusion {
  if (skip && holds(skip)) return "unit";
  if (!(exclude?.value instanceof Map && "type" in exclude.at)) return "nothing";
  const condition = attributeOf(exclude.at, "if");
  const stopsUs = textsIn(exclude.value.get("actions")).some((action) => ACTIONS.includes(action.toLowerCase()));
  if (!stopsUs || !condition || !holds({ attribute: condition, scope: exclude.scope })) return "nothing";
  return truthOf(exclude.value.get("exclude_dependencies") ?? false) ? "unit and dependencies" : "unit";
}

function holds(condition: TerragruntSetting): boolean {
  const { texts, certainty } = possibleTextsOf(condition);
  const result = certainty !== "unknown" && texts.every((text) => text === "true");
  if (certainty !== "known") {
    const [taken, fix] = result
      ? ["By its default, the unit is left out", "To have it planned, name it under `layers:`"]
      : ["The unit is planned", "To leave it out, list it under `exclude:`"];
    noteUnevaluated(condition, `cannot be evaluated from the code alone. ${taken}.`, `${fix} in .layergate.yml.`);
  }
  return result;
}
