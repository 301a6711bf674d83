import { expect, test } from "vitest";
import { moduleValues } from "../../../src/modules/evaluation/module-values.js";
import { MARKS, toPlain } from "../../../src/modules/evaluation/value.js";
import { analysed } from "../../support/analysis.js";
import { cleanEnv, run, tempDir, testWith } from "../../support/tools.js";

/** The value of the root's `local.result`, with `?` for each unknown. */
function resultOf(files) {
  const analysis = analysed(files);
  const { top } = analysis.rootOf(analysis.layers[0]);
  expect(analysis.problems).toEqual([]);
  return JSON.parse(
    JSON.stringify(toPlain(moduleValues(top).of(top.module.locals.get("result").value))).replace(MARKS, "?"),
  );
}

const valueOfCode = (code, more = "") =>
  resultOf({ "main.tf": `variable "unset" {}\nlocals {\nresult = ${code}\n}\n${more}` });

const KNOWN = String.raw`
1 + 2 * 3 - 8 / 4 % 3
-2 * -3 > 5 && !false || false
false ? 1 : true ? 2 : 3
[1, "a"] == [1, "a"]
"a§{1 + 1}b§{true}$§{c}%%{d}\t\u00e9"
"%{ for k, v in { b = 1, a = 2 } }§{k}=§{v};%{ endfor }"
" a §{~ "b" ~} c %{ if false ~} d %{~ else ~} e %{~ endif }"
{ for word in ["ab", "ac", "b"] : substr(word, 0, 1) => word... }
[for index, item in ["a", "b", "c"] : upper(item) if index != 1]
[for key, item in toset(["b", "a", "b"]) : "§{key}§{item}"]
[{ a = [1, 2] }, { a = [3, 4] }][*].a[0]
[{ a = [1, 2] }, { a = [3, 4] }].*.a[0]
[[1, 2], [3]].0[1]
{ a = 1 }[*].a
try({ a = 1 }.b, "x§{[][0]}", "fallback")
[can({ a = 1 }.b), can(regex("^a", "abc")), can("§{null}x")]
format("%s/%03d/%v/%q/%%/%[1]s", "a", 7, true, "q")
formatlist("%s-%s", ["a", "b"], "x")
join("/", compact(["a", "", null, "b"]))
split(",", "a,b,,c")
[replace("a.b.c", ".", "$&"), replace("env-12", "/([a-z]+)-(\\d+)/", "$2/$1")]
[regex("(?P<n>\\d+)", "v12"), regex("(a)(b)", "ab"), regexall("[a-z]", "a1b")]
[lower("Ab"), title("two words"), trim("--a-", "-"), trim("--", "-"), trimspace(" a\n"), chomp("a\n\n")]
[trimprefix("aab", "a"), trimsuffix("a.tf", ".tf"), substr("hello", -3, -1), indent(2, "a\nb")]
[startswith("ab", "a"), endswith("ab", "a"), strcontains("abc", "b")]
[basename("a/b.tf"), dirname("a/b/c"), base64decode(base64encode("é")), basename(abspath("x/../y"))]
[tostring(1), tonumber("2"), tobool("true"), min(3, [1, 2]...), max(1, 2), floor(1.5), ceil(1.5), abs(-1)]
[jsonencode({ b = [1], a = null }), jsondecode("{\"a\":[true]}"), yamldecode(yamlencode({ a = ["b"] }))]
[length("héllo"), length({ a = 1 }), keys({ b = 1, a = 2 }), values({ b = 1, a = 2 })]
[lookup({ a = 1 }, "a", 2), lookup({ a = 1 }, "b", 2), lookup({ a = 1 }, "b", null)]
merge({ a = 1, b = 1 }, null, [{ b = 2 }, { c = 3 }]...)
[coalesce("", null, "a"), coalescelist([], [1]), concat([1], [2]), distinct(["a", "b", "a"]), sort(["b", "a"])]
[reverse([1, 2]), flatten([[1, [2]], []]), slice([1, 2, 3], 1, 2), element(["a", "b"], 3), one(["a"]), one([])]
[contains(["a"], "a"), index(["a", "b"], "b"), zipmap(["a"], [1]), range(3), range(5, 1, -2)]
[setunion(["a"], ["b", "a"]), setsubtract(["a", "b"], ["a"]), setintersection(["a", "b"], ["b"]), setproduct(["a"], [1, 2])]
[alltrue([true, false]), anytrue([false, true]), sum([1, 2])]
yamldecode(file("§{path.module}/data/settings.yaml"))
[fileset(path.module, "data/**/*.{yaml,tpl}"), fileexists("data/none")]
templatefile("data/more/list.tpl", { items = ["a", "b"] })
[var.typed, var.from_file, var.from_auto, module.child.doubled]`
  .replaceAll("§", "$")
  .trim()
  .split("\n");

const HEREDOCS = ["<<-E\n    a\n\n      ${1}\n    E\n", "<<E\n  %{ for x in [1, 2] ~}\n  ${x}\n  %{ endfor ~}\nE\n"];

testWith("terraform")("whatever is known has the value that Terraform gives it", async () => {
  const all = [...KNOWN, ...HEREDOCS];
  const files = {
    "main.tf": `
      variable "typed" {
        type    = map(object({ size = optional(number, 2), zones = optional(set(string)), name = string }))
        default = { a = { name = 1, zones = ["b", "a", "b"] } }
      }
      variable "from_file" { default = "default" }
      variable "from_auto" {}
      module "child" {
        source = "./child"
        value  = null
      }
      locals {
        result = [\n${all.join(",\n")}]
      }`,
    "terraform.tfvars": 'from_file = "file"\nfrom_auto = "file"\n',
    "a.auto.tfvars": 'from_auto = "a"\n',
    "b.auto.tfvars.json": '{"from_auto": "${b}"}',
    "child/main.tf":
      'variable "value" {\ndefault = 2\nnullable = false\n}\noutput "doubled" { value = var.value * 2 }\n',
    "data/settings.yaml": "base: &base\n  size: 1\nprod:\n  <<: *base\n  name: p\nflags: [yes, no, on, 'off']\n",
    "data/more/list.tpl": "%{ for item in items ~}\n- ${upper(item)}\n%{ endfor ~}\n",
  };
  const options = { cwd: tempDir(files), env: cleanEnv("terraform") };
  await run("terraform", ["get"], options);
  const { stdout, stderr } = await run("terraform", ["console"], {
    ...options,
    input: "base64encode(jsonencode(local.result))",
  });
  expect(stderr).toBe("");
  const byCode = (values) => Object.fromEntries(all.map((code, index) => [code, values[index]]));
  expect(byCode(resultOf(files))).toEqual(byCode(JSON.parse(Buffer.from(JSON.parse(stdout), "base64"))));
});

test.each([
  ['"${var.unset}/a"', "?/a"],
  ['format("%s/%s", var.unset, "a")', "?/a"],
  ['join("/", ["a", lower(var.unset)])', "a/?"],
  ['"${terraform.workspace}/a"', "?/a"],
  ["{ a = var.unset, b = 1 }.b", 1],
  ['var.unset ? "a" : "a"', "a"],
  ["var.unset ? { a = 1, b = 2 } : { a = 1, b = 3 }", { a: 1, b: "?" }],
  ["var.unset && false", false],
  ['try(var.unset.a, "b")', "?"],
  ['"${coalesce("", "")}/a"', "?/a"],
  ['[uuid(), timestamp(), file("missing")]', ["?", "?", "?"]],
  ['[file("../outside"), file("/etc/hostname")]', ["?", "?"]],
  ["local.result", "?"],
])("%s keeps what can be known", (code, value) => {
  expect(valueOfCode(code)).toEqual(value);
});

test("a resource's attribute is known only where the code sets it", () => {
  expect(valueOfCode("[t.n.name, t.n.id]", 'resource "t" "n" { name = "a" }')).toEqual(["a", "?"]);
});

test("an encrypted var file makes every variable unknown, and is no fault", () => {
  const main = 'variable "a" { default = 1 }\nlocals { result = var.a }';
  expect(resultOf({ "main.tf": main, "terraform.tfvars": "\0GITCRYPT\0\ufffd" })).toBe("?");
  expect(resultOf({ "main.tf": main, "a.auto.tfvars.json": '{"a": "ENC[AES256_GCM,data:x]"}' })).toBe("?");
});

test.each([
  ["doubling text", (n) => `"\${local.v${n}}\${local.v${n}}"`],
  ["doubling lists", (n) => `[local.v${n}, local.v${n}]`],
  ["a long chain", (n) => `lower(local.v${n})`],
])("%s over 5,000 locals ends, as an unknown", (_, next) => {
  const locals = Array.from({ length: 5000 }, (_, n) => `v${n + 1} = ${next(n)}`);
  expect(valueOfCode('local.v5000 == "a"', `locals {\nv0 = "a"\n${locals.join("\n")}\n}`)).toBeOneOf(["?", false]);
});

test.each([
  "[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : c]]]",
  'regexall("(a+)+$", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab")',
  "setproduct(range(1000), range(1000), range(1000))",
])("%s is too much work, and stays unknown", (code) => {
  expect(valueOfCode(code)).toBe("?");
});
