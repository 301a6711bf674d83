// Holds the stand-in, and whoever calls it, to GitHub's published API description.
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { API_DESCRIPTION } from "../../scripts/setup/api-description.js";

/** OpenAPI 3.0 writes `nullable` where JSON Schema has a choice with null. */
function asJsonSchema(node) {
  if (Array.isArray(node)) return node.map(asJsonSchema);
  if (node === null || typeof node !== "object") return node;
  const { nullable, example: _example, examples: _examples, ...rest } = node;
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, asJsonSchema(value)]));
  return nullable === true ? { anyOf: [{ type: "null" }, schema] } : schema;
}

const description = JSON.parse(readFileSync(API_DESCRIPTION, "utf8"));
const resolved = (node) => {
  if (!node?.$ref) return node;
  const [, , kind, name] = node.$ref.split("/");
  return description.components[kind][name];
};

function validator(options) {
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, code: { optimize: false }, ...options }));
  const known = new Set();
  const compiled = new Map();
  // Only the schemas in use are added: compiling the whole description takes seconds.
  const addReferenced = (schema) => {
    const text = JSON.stringify(asJsonSchema(schema));
    for (const [, name] of text.matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      if (known.has(name)) continue;
      known.add(name);
      ajv.addSchema(addReferenced(description.components.schemas[name]), name);
    }
    return JSON.parse(text.replaceAll("#/components/schemas/", ""));
  };
  return (label, schema, value) => {
    if (!compiled.has(label)) compiled.set(label, ajv.compile(addReferenced(schema)));
    const validate = compiled.get(label);
    return validate(value) ? [] : [`${label}: ${ajv.errorsText(validate.errors)}`];
  };
}

const checkJson = validator({ inlineRefs: false, logger: false });
const checkText = validator({ coerceTypes: true, logger: false });

/** How one request and its reply depart from the description. */
export function departures({ route, params, query, body, status, reply }) {
  const [method, path] = route.split(" ");
  const operation = description.paths[path]?.[method.toLowerCase()];
  if (!operation) return [`${route} is not in the description`];

  const properties = Object.fromEntries((operation.parameters ?? []).map(resolved).map((p) => [p.name, p.schema]));
  const parameters = { type: "object", properties, additionalProperties: false };
  const found = checkText(`${route} parameters`, parameters, { ...params, ...query });

  const bodySchema = operation.requestBody?.content["application/json"].schema;
  if (bodySchema) found.push(...checkJson(`${route} body`, { ...bodySchema, additionalProperties: false }, body));

  // The description leaves out most error replies.
  if (status >= 400) return found;
  const replySchema = resolved(operation.responses[status])?.content["application/json"].schema;
  if (!replySchema) return [...found, `${route} never answers ${status}`];
  return [...found, ...checkJson(`${route} reply ${status}`, replySchema, reply)];
}
