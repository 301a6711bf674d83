import { posix } from "node:path";
import {
  INPUT_FLAGS,
  KUBECONFIG_FLAGS,
  OUTPUT_FLAGS,
  READING_SCRIPT,
  READS_ONLY,
  WRITES_KUBECONFIG,
  WRITES_LAST,
} from "../../providers/shell-programs.js";

/**
 * A path that a script may write. It is `named` when it is the explicit output, `given` when it is only an argument of
 * an unknown program, and `default` when a known program writes there unless told otherwise.
 */
export interface ShellWrite {
  path: string;
  how: "named" | "given" | "default";
}

const TOKEN = /#[^\n]*|\\\r?\n|>+|[\n;|&()`]|(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\[^\n]|[^\s;|&()`>"'\\])+/g;
const SEPARATOR = /^[\n;|&()`]$/;
const PREFIX = /^(?:sudo|env|export|exec|time|then|else|do|if|until|while|!|\{|(?:\S*\/)?(?:ba|z)?sh|python3?|pwsh)$/;

function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of script.matchAll(TOKEN)) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!/^(?:#|\\\r?\n)/.test(token))
      commands.at(-1)?.push(token.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'/g, "$1$2"));
  }
  return commands;
}

function valuesOf(flags: ReadonlySet<string>, words: string[]): string[] {
  return words.filter((_, index) => flags.has(words[index - 1] ?? ""));
}

const REDIRECTS = new Set([">", ">>"]);

function writesOf(command: string[], variables: Map<string, string>): ShellWrite[] {
  const as = (how: ShellWrite["how"], paths: string[]): ShellWrite[] => paths.map((path) => ({ path, how }));
  const redirected = valuesOf(REDIRECTS, command);
  const words = command
    .filter((word, index) => !REDIRECTS.has(word) && !REDIRECTS.has(command[index - 1] ?? "") && !/^\d$/.test(word))
    .flatMap((word) => /^(-[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? [word]);
  const [program = "", ...args] = words;
  const given = args.filter((_, index) => !INPUT_FLAGS.has(args[index - 1] ?? ""));
  const line = [posix.basename(program), ...args].join(" ");
  const named = [...redirected, ...valuesOf(OUTPUT_FLAGS, words)];
  const kubeconfig = variables.get("KUBECONFIG");
  if (WRITES_KUBECONFIG.test(line)) {
    const flagged = valuesOf(KUBECONFIG_FLAGS, words);
    const paths = flagged.length === 0 && kubeconfig ? [kubeconfig] : flagged;
    const rest = paths.length > 0 ? as("named", paths) : [...as("given", given), ...as("default", ["~/.kube/config"])];
    return [...as("named", named), ...rest];
  }
  if (WRITES_LAST.test(line)) return as("named", [...named, ...args.filter((arg) => !arg.startsWith("-")).slice(-1)]);
  const reads =
    program === "" || READS_ONLY.test(posix.basename(program)) || READING_SCRIPT.test(posix.basename(program));
  return [...as("named", named), ...as("given", reads ? [] : [...given, ...variables.values()])];
}

/** The paths that a shell script writes, as far as its text shows. Relative ones start where the script starts. */
export function shellWrites(script: string, environment: ReadonlyMap<string, string>): ShellWrite[] {
  const variables = new Map(environment);
  const expand = (word: string): string =>
    word.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, plain, braced) => {
      const name = plain ?? braced;
      return name === "PWD" ? "." : (variables.get(name)?.slice(0, 4096) ?? whole);
    });
  const isAbsolute = (path: string): boolean => /^(?:[/~]|\$\{?HOME)/.test(path);
  let dir = ".";
  const fromStart = (path: string): string => (isAbsolute(path) ? path : `${dir}/${path}`);
  return simpleCommands(script.replace(/\$\(pwd\)/g, ".")).flatMap((words) => {
    let start = 0;
    for (const word of words) {
      const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(word) ?? [];
      if (name) variables.set(name, expand(value));
      else if (!PREFIX.test(word)) break;
      start++;
    }
    const command = words.slice(start).map(expand);
    const [program, first = ""] = command;
    if (program === "cd") dir = fromStart(first);
    const writes = program === "-c" ? shellWrites(first, variables) : writesOf(command, variables);
    return writes.map(({ path, how }) => ({ path: fromStart(path), how }));
  });
}
