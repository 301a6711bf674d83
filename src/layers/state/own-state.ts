import { CONFIG_FILE } from "../../config/defaults.js";
import { placeOf } from "../../hcl/position.js";
import { evaluateBody } from "../../modules/evaluation/evaluate.js";
import { moduleValues } from "../../modules/evaluation/module-values.js";
import { hasMarks, unknown } from "../../modules/evaluation/value.js";
import type { Root } from "../../modules/root.js";
import { readSettings } from "../../modules/var-files.js";
import { joinPath } from "../../repo/paths.js";
import type { Place, Problem } from "../../repo/place.js";
import { type StateAddress, stateIdByName } from "../layer.js";
import type { TerragruntUnit } from "../unit.js";
import type { Variant } from "../variants.js";
import { backendFilesIn } from "./backend-files.js";
import { addressOf, type Backend, isFullyKnown, locate, type StateLocation } from "./location.js";

interface OwnStateRequest {
  dir: string;
  root: Root;
  variant: Variant;
  unit: TerragruntUnit | undefined;
  /** The root reads its workspace's name, and the config names none. */
  anyWorkspace: boolean;
}

interface OwnState {
  state: StateAddress;
  locations: StateLocation[];
  place: Place | undefined;
  /** The backend file to pass to `init`, relative to the layer's directory. */
  backendFile: string | undefined;
  /** Every backend file that was read, relative to the tree's top. */
  files: string[];
  problems: Problem[];
  missingConfig: Problem[];
}

/** Where a layer keeps its state. */
export function ownState({ dir, root, variant, unit, anyWorkspace }: OwnStateRequest): OwnState {
  const { tree } = root.top.setup;
  const declared = unit ? unit.backend(backendOf(root)) : backendOf(root);
  const backend = declared ?? { type: "local", settings: new Map(), place: { file: dir, line: 1 } };
  const inCode = locate(backend, "default", dir);
  const isEmpty = backend.settings instanceof Map && backend.settings.size === 0;
  const isComplete = !isEmpty && inCode !== undefined && isFullyKnown(inCode);
  const findsFiles = declared && !unit && backend.type !== "cloud";
  const names = variant.backendFile ? [variant.backendFile] : findsFiles ? backendFilesIn(tree, dir, isComplete) : [];
  const files = names.map((name) => (name.startsWith("/") ? name : joinPath(dir, name)));
  const problems: Problem[] = [];
  const filled = files.map((file): Backend => {
    const settings = readSettings(tree, file, files.length === 1 ? problems : []);
    const known = settings && backend.settings instanceof Map;
    return {
      ...backend,
      settings: known ? new Map([...(backend.settings as typeof settings), ...settings]) : unknown(),
    };
  });
  // With no workspace in the config, Layergate plans the default one, but users may apply the layer in others.
  const workspaces = variant.workspace === undefined ? ["default", unknown().mark] : [variant.workspace];
  const backends = filled.length > 0 ? filled : [backend];
  const locations = workspaces.flatMap((workspace) => backends.flatMap((each) => locate(each, workspace, dir) ?? []));
  const [first] = locations;
  const isKnown = first && isFullyKnown(first) && !anyWorkspace && backends.length === 1;
  const message = `${variant.name} has several backend files (${names.join(", ")}). In ${CONFIG_FILE}, under "layers:", add "${dir}" with "backend:" set to one of them, or to a pattern with {variant} in it.`;
  return {
    state: {
      id: isKnown ? addressOf(first) : stateIdByName(variant.name),
      backend: backend.type,
      ...(first?.backend === "local" && !hasMarks(first.key) && { localPath: first.key }),
    },
    locations,
    place: declared?.place,
    backendFile: names.length === 1 ? names[0] : undefined,
    files,
    problems,
    missingConfig: names.length > 1 ? [{ ...backend.place, message }] : [],
  };
}

function backendOf({ top }: Root): Backend | undefined {
  const block = top.module.backend;
  return (
    block && {
      type: block.labels[0] ?? block.type,
      settings: evaluateBody(block, moduleValues(top)),
      place: placeOf(block),
    }
  );
}
