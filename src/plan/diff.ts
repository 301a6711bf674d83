import { diffArrays } from "diff";
import {
  type AttributeChange,
  type AttributePath,
  attributeChanges,
  type ChangedResource,
  changedOutputs,
  changedResources,
  masked,
} from "./changes.js";
import { stringifyEngineJson } from "./engine-json.js";
import { isContainer, marksOf, type PlanJson, partOf } from "./plan-json.js";
import { MASK, type Redactor } from "./redactor.js";
import type { ChangeAction } from "./step-plan.js";

const SIGNS: Record<ChangeAction, string> = {
  create: "+",
  update: "!",
  replace: "-",
  delete: "-",
  forget: "-",
  move: "#",
  import: "#",
};
const UNKNOWN = "(known after apply)";
const LONGEST_INLINE = 100;
const CONTEXT_LINES = 2;
/** Comparing takes quadratic time, so documents that differ in more lines than this are shown whole. */
const LONGEST_COMPARISON = 1000;
/** These identify an object that is removed. Its other attributes may hold secrets that are no longer marked. */
const IDENTIFYING = ["id", "name"];

/** The plan for a reviewer, in the form of a `diff` code block. Each line's first column gives its colour. */
export function renderDiff(plan: PlanJson, redactor: Redactor, withValues: boolean): string {
  const resources = changedResources(plan).flatMap((resource) => [
    heading(resource, redactor),
    ...(withValues ? attributeLines(resource, redactor) : []),
  ]);
  const actions = plan.action_invocations.map(({ address = "action" }) => `! invoke ${redactor.address(address)}`);
  const outputs = changedOutputs(plan).flatMap(([name, change]) => {
    const action = change.actions.find((each) => each === "create" || each === "delete") ?? "update";
    const shown = withValues && action !== "delete" ? attributeChanges(change) : [];
    return [`${SIGNS[action]} ${action} output.${name}`, ...shown.flatMap((each) => linesOf(each, redactor, ""))];
  });
  return [...resources, ...actions, ...outputs].join("\n");
}

function heading(resource: ChangedResource, redactor: Redactor): string {
  const { action, address, previous_address, change } = resource;
  const notes = [
    previous_address && previous_address !== address && `moved from ${redactor.address(previous_address)}`,
    change.importing && action !== "import" && "imported",
    resource.deposed && "left over from an earlier replacement",
    resource.action_reason === "replace_because_tainted" && "tainted",
    resource.action_reason === "replace_by_triggers" && "by replace_triggered_by",
    action === "replace" && change.actions[0] === "create" && "the new one is created first",
    change.actions.includes("forget") && "leaves the state, but is not destroyed",
  ].filter(Boolean);
  return `${SIGNS[action]} ${action} ${redactor.address(address)}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

function attributeLines({ action, change }: ChangedResource, redactor: Redactor): string[] {
  if (action === "delete" || action === "forget" || action === "import") {
    return IDENTIFYING.flatMap((key) => {
      const value = partOf(change.before, key);
      const sensitive = marksOf(change.before_sensitive, key);
      return value ? [`${SIGNS[action]}     ${key} = ${literal(masked(value, sensitive, shownBy(redactor)))}`] : [];
    });
  }
  const forces = (path: AttributePath): boolean =>
    (change.replace_paths ?? []).some((cause) => cause.every((key, at) => at >= path.length || path[at] === key));
  const changes = attributeChanges(change).filter(
    ({ before, after, unknown, path }) => forces(path) || unknown || !isEmpty(before) || !isEmpty(after),
  );
  // Most of a new object is computed, and those attributes share one line.
  const isComputed = ({ unknown, path }: AttributeChange): boolean => unknown && action !== "update" && !forces(path);
  const computed = changes.filter(isComputed).map(({ path }) => pathText(path, redactor));
  return [
    ...changes
      .filter((each) => !isComputed(each))
      .flatMap((each) => linesOf(each, redactor, forces(each.path) ? " # forces replacement" : "")),
    ...(computed.length > 0 ? [`#     known after apply: ${computed.join(", ")}`] : []),
  ];
}

function linesOf(change: AttributeChange, redactor: Redactor, note: string): string[] {
  const name = pathText(change.path, redactor);
  const after = change.unknown ? UNKNOWN : masked(change.after, change.sensitive, shownBy(redactor));
  // When the new value holds a secret, the old value probably held the previous secret, which the redactor may not
  // know.
  const hideBefore = change.sensitive || JSON.stringify(after).includes(MASK);
  const before = masked(change.before, hideBefore, shownBy(redactor));
  const sign = change.before === null ? "+" : change.after === null && !change.unknown ? "-" : "!";
  const sides = { "+": [after], "-": [before], "!": [before, after] }[sign];

  if (sides.some(isDocument)) {
    const [old, fresh] = [sign === "+" ? [] : documentLines(before), sign === "-" ? [] : documentLines(after)];
    return [`${sign}     ${name} =${note}`, ...changedLines(old, fresh)];
  }
  return [`${sign}     ${name} = ${sides.map(literal).join(" -> ")}${note}`];
}

function shownBy(redactor: Redactor): (text: string) => string {
  return (text) => redactor.value(text);
}

function pathText(path: AttributePath, redactor: Redactor): string {
  const parts = path.map((key, at) => {
    if (typeof key === "number") return `[${key}]`;
    const shown = redactor.text(key);
    return /^[\w-]+$/.test(shown) ? `${at > 0 ? "." : ""}${shown}` : `[${JSON.stringify(shown)}]`;
  });
  return parts.join("") || "value";
}

function isEmpty(value: unknown): boolean {
  return value === null || (isContainer(value) && Object.keys(value).length === 0);
}

function literal(value: unknown): string {
  return value === MASK || value === UNKNOWN ? value : stringifyEngineJson(value);
}

function isDocument(value: unknown): boolean {
  return typeof value === "string" && documentLines(value).length > 1;
}

/** Text of several lines, or a long JSON document such as a policy, is compared line by line. */
function documentLines(value: unknown): string[] {
  if (typeof value !== "string") return [literal(value)];
  const isLongJson = value.length > LONGEST_INLINE && /^[{[].*[}\]]$/.test(value);
  // Breaking the text, and not parsing it, keeps long numbers and repeated keys as they are.
  const text = isLongJson ? value.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => (token === "," ? ",\n" : token)) : value;
  return text.split("\n").map((line) => line.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)));
}

function changedLines(before: string[], after: string[]): string[] {
  const parts = diffArrays(before, after, { maxEditLength: LONGEST_COMPARISON }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }) => {
    const lines = value.map((line) => `${added ? "+" : removed ? "-" : " "}         ${line}`);
    if (added || removed || lines.length <= 2 * CONTEXT_LINES + 1) return lines;
    const skipped = `#         ${lines.length - 2 * CONTEXT_LINES} unchanged lines`;
    return [...lines.slice(0, CONTEXT_LINES), skipped, ...lines.slice(-CONTEXT_LINES)];
  });
}
