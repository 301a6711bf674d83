import { placeOf } from "../../hcl/position.js";
import type { Expr } from "../../hcl/syntax.js";
import { argumentsOf } from "../../modules/expression-scope.js";
import { type Diagnostic, errorsIn } from "../../plan/diagnostics.js";
import { blocksAt, type DiagnosticBlock } from "../../stages/diagnostics/diagnostic-blocks.js";
import { atBlock, type Hazard } from "../code/rule.js";
import type { LayerContext } from "./layer-context.js";

const WRONG_TYPE = /^Inappropriate value for attribute "([^"]+)": (.*)$/s;
/** Captures only the name of the type, because the rest of the detail may quote a value. */
const WANTED =
  /(?:^|: )(?:an? )?((?:(?:list|set|map) of )*(?:string|number|bool|object|tuple|dynamic|any single type))(?: is)? required/;
const BLOCK_WANTED = /^An argument named "([^"]+)" is not expected here\. Did you mean to define a block/;
const ARGUMENT_WANTED = /^Blocks of type "([^"]+)" are not expected here\. Did you mean to define argument/;

interface TypeMismatch {
  name: string;
  wanted: string;
  edit: string;
}

function editFor(name: string, wanted: string, value: Expr | undefined, detail: string): string {
  const isStructure =
    value?.kind === "object" || value?.kind === "tuple" || /but have (?:object|tuple|map|list)/.test(detail);
  if (wanted === "string" && !/^(?:element|attribute) /.test(detail) && (isStructure || value?.kind !== "literal")) {
    return `Wrap the value: \`${name} = yamlencode(…)\`, or \`${name} = jsonencode(…)\` where the provider's documentation asks for JSON.`;
  }
  if (/^(?:list|set) of/.test(wanted) && value?.kind !== "tuple") return `Put the value in a list: \`${name} = […]\`.`;
  if (/^map of|^object/.test(wanted) && value?.kind === "call" && /^(?:yaml|json)encode$/.test(value.name)) {
    return `Take \`${value.name}\` away, and give \`${name}\` the value itself.`;
  }
  return `Give \`${name}\` the type that the provider's documentation names.`;
}

function mismatchIn({ detail, range }: Diagnostic, { instance, block }: DiagnosticBlock): TypeMismatch | undefined {
  const [, asBlock] = BLOCK_WANTED.exec(detail) ?? [];
  if (asBlock) return { name: asBlock, wanted: "a block", edit: `Drop the equals sign: \`${asBlock} { … }\`.` };
  const [, asArgument] = ARGUMENT_WANTED.exec(detail) ?? [];
  if (asArgument)
    return { name: asArgument, wanted: "an argument", edit: `Add an equals sign: \`${asArgument} = { … }\`.` };
  const [, name, rest = ""] = WRONG_TYPE.exec(detail) ?? [];
  if (!name) return undefined;
  const argument = argumentsOf(instance, block).find(
    ({ attribute }) => attribute.name === name && placeOf(attribute).line === range?.start.line,
  );
  const wanted = WANTED.exec(rest)?.[1];
  return {
    name: argument?.path.join(".") ?? name,
    wanted: wanted ? `of type ${wanted}` : "of another type",
    edit: editFor(name, wanted ?? "", argument?.attribute.value, rest),
  };
}

export function attributeTypeChanged({ root, layer, former }: LayerContext, diagnostics: Diagnostic[]): Hazard[] {
  return errorsIn(diagnostics).flatMap((error) => {
    const [located] = /^(?:Incorrect attribute value type|Unsupported (?:argument|block type))$/.test(error.summary)
      ? blocksAt(root, error)
      : [];
    const mismatch = located?.provider && mismatchIn(error, located);
    if (!located?.provider || !mismatch) return [];
    const { name, wanted, edit } = mismatch;
    const { source } = located.provider;
    const [before, now] = [former?.layer.providerVersions[source], layer.providerVersions[source]];
    const moved = before && now && before !== now ? ` This change moves it from \`${before}\` to \`${now}\`.` : "";
    const version = now && !moved ? ` \`${now}\`` : "";
    const { subject, alsoAt = [], ...place } = atBlock(located, located.address);
    return {
      file: place.file,
      ...error.range?.start,
      line: error.range?.start.line ?? place.line,
      subject: `${subject} ${name}`,
      alsoAt,
      message: `The provider \`${source}\`${version} wants \`${name}\` of \`${located.address}\` to be ${wanted}.${moved}`,
      chain: [],
      fix: moved ? `${edit} Or stay on \`${before}\`.` : edit,
    };
  });
}
