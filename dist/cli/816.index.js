export const id = 816;
export const ids = [816];
export const modules = {

/***/ 816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rollOut: () => (/* binding */ rollOut)
});

// EXTERNAL MODULE: ./src/hazards/finding.ts
var finding = __webpack_require__(7712);
// EXTERNAL MODULE: ./src/report/findings-text.ts
var findings_text = __webpack_require__(8188);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(2691);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./src/plan/diagnostics.ts


const position = schemas/* object */.Ikc({ line: schemas/* number */.aig(), column: schemas/* number */.aig() });
const diagnosticSchema = schemas/* object */.Ikc({
    severity: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP().default(""),
    address: schemas/* string */.YjP().optional(),
    /** The file is relative to the layer's directory. */
    range: schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), start: position, end: position }).optional(),
    snippet: schemas/* object */.Ikc({
        context: schemas/* string */.YjP().nullish(),
        code: schemas/* string */.YjP(),
        start_line: schemas/* number */.aig(),
        values: schemas/* array */.YOg(schemas/* object */.Ikc({ traversal: schemas/* string */.YjP(), statement: schemas/* string */.YjP() })).nullish(),
    })
        .optional(),
});
function errorsIn(diagnostics) {
    return diagnostics.filter((diagnostic) => diagnostic.severity === "error");
}
/** For commands that have no JSON output, and for whatever a wrapper or a crash prints. */
function errorsFromText(text) {
    const [before = "", ...errors] = text.split(/^(?:│ )?Error: /m);
    // A warning that follows an error is not part of it.
    const blocks = errors.length > 0 ? errors.map((error) => error.split(/^(?:│ )?Warning: /m)[0] ?? "") : [before];
    return blocks
        .map((block) => block.replace(/^[│╷╵] ?/gm, "").trim())
        .filter((block) => block !== "")
        .map((block) => {
        const [summary = "", ...rest] = block.split(/\n[ \t]*\n/);
        const source = sourceIn(rest[0] ?? "");
        return { severity: "error", summary, detail: rest.slice(source ? 1 : 0).join("\n\n"), ...source };
    });
}
/** Quoted source lines are kept apart from the detail, because those from a var file must not be shown. */
function sourceIn(paragraph) {
    const [, filename, line, context] = /^\s*on (.+?) line (\d+)(?:, in (.*))?:$/m.exec(paragraph) ?? [];
    if (!filename)
        return undefined;
    const start = { line: Number(line), column: 1 };
    const code = [...paragraph.matchAll(/^\s*\d+: ?(.*)$/gm)].map(([, text]) => text).join("\n");
    return { range: { filename, start, end: start }, snippet: { context, code, start_line: start.line } };
}
/**
 * Formats an error as the engine does, with paths from the checkout's top. Without values it gives only summary and
 * place.
 */
function formatDiagnostic(diagnostic, layerDir, withValues) {
    const { summary, detail, address, range, snippet } = diagnostic;
    const place = [];
    if (address)
        place.push(`  with ${address},`);
    if (range) {
        const file = external_node_path_.posix.isAbsolute(range.filename) ? range.filename : external_node_path_.posix.join(layerDir, range.filename);
        place.push(`  on ${file} line ${range.start.line}${snippet?.context ? `, in ${snippet.context}` : ""}`);
    }
    // A var file that does not parse has secrets that nothing has read yet, so its lines are never quoted.
    if (withValues && snippet && /\.(tf|tofu)(\.json)?$/.test(range?.filename ?? "")) {
        place.push(...snippet.code.split("\n").map((line, offset) => `  ${snippet.start_line + offset}: ${line}`));
        place.push(...(snippet.values ?? []).map(({ traversal, statement }) => `    ${traversal} ${statement}`));
    }
    return [`Error: ${summary}`, place.join("\n"), withValues ? detail.trim() : ""].filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./src/plan/engine-json.ts
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** A Unicode noncharacter, which is reserved for a program's internal use and so does not occur in real text. */
const TAG = "\uFDD0";
/**
 * The engine's numbers have any length. Rounding one would hide a change, or hand on a wrong id, so one that a double
 * cannot hold becomes a tagged string.
 */
function parseEngineJson(text) {
    if (!/[:,[]\s*-?[\d.]{16}/.test(text))
        return JSON.parse(text);
    const isTooLong = (token) => token[0] !== '"' && token.length >= 16 && `${Number(token)}` !== token;
    return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (isTooLong(token) ? `"${TAG}${token}"` : token)));
}
function stringifyEngineJson(value) {
    return JSON.stringify(value).replace(/"\uFDD0([^"]*)"/g, "$1");
}
/** A value as the engine takes it from an environment variable. */
function asText(value) {
    return typeof value === "string" && !value.startsWith(TAG) ? value : stringifyEngineJson(value);
}

// EXTERNAL MODULE: ./src/repo/user-error.ts
var user_error = __webpack_require__(8198);
;// CONCATENATED MODULE: ./src/engine/engine.ts
class EngineError extends Error {
    diagnostics;
    constructor(diagnostics) {
        super("The engine failed.");
        this.diagnostics = diagnostics;
    }
}
class Cancelled extends Error {
    constructor() {
        super("The run was cancelled.");
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/engine/process.ts






/**
 * Runs the engine in its own process group, where the terminal's Ctrl-C does not reach it. On cancellation it gets one
 * SIGINT and as much time as it needs, because a second signal makes it leave new resources out of the state.
 */
async function runProgram(program, args, options) {
    const { cwd, env, signal, onLine } = options;
    if (signal?.aborted)
        throw new Cancelled();
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const interrupt = () => options.interrupt(child);
    signal?.addEventListener("abort", interrupt, { once: true });
    try {
        if (onLine)
            (0,external_node_readline_.createInterface)({ input: child.stdout }).on("line", onLine);
        const [stdout, stderr] = await Promise.all([
            onLine ? "" : (0,consumers_.text)(child.stdout),
            (0,consumers_.text)(child.stderr),
            (0,external_node_events_.once)(child, "close"),
        ]);
        return { ok: child.exitCode === 0, stdout, stderr, killedBy: child.signalCode ?? undefined };
    }
    finally {
        signal?.removeEventListener("abort", interrupt);
    }
}
/** A shell's exit status for a command that is not executable, and for one that is not found. */
const NOT_STARTED = [126, 127];
/** The output goes to a file, because a background process of the hook, such as a tunnel, would keep a pipe open. */
async function runShell(command, options) {
    const { cwd, env, signal, logFile, timeoutMs } = options;
    if (signal?.aborted)
        throw new Cancelled();
    const log = (0,external_node_fs_.openSync)(logFile, "w", 0o600);
    const child = (0,external_node_child_process_.spawn)(command, { cwd, env, shell: true, detached: true, stdio: ["ignore", log, log] });
    (0,external_node_fs_.closeSync)(log);
    const signalGroup = (name) => () => {
        if (child.pid && child.exitCode === null)
            process.kill(-child.pid, name);
    };
    const stop = signalGroup("SIGTERM");
    const timer = timeoutMs === undefined ? undefined : setTimeout(signalGroup("SIGKILL"), timeoutMs);
    signal?.addEventListener("abort", stop, { once: true });
    try {
        await (0,external_node_events_.once)(child, "exit");
        return {
            ok: child.exitCode === 0,
            cannotStart: NOT_STARTED.includes(child.exitCode),
            output: (0,external_node_fs_.readFileSync)(logFile, "utf8").trim(),
        };
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        (0,external_node_fs_.rmSync)(logFile, { force: true });
    }
}

;// CONCATENATED MODULE: ./src/engine/command-runner.ts







/** Terragrunt's hooks print to the same stream, before and after the engine. */
const JSON_AMONG_LINES = /^\{".*\}$|^\{\}$|^\{$[\s\S]*?^\}$/gm;
/** Starts the engine for one layer, and turns what it prints into data or errors. */
class CommandRunner {
    options;
    launcher;
    inputEnvironment = {};
    inputVarFiles = [];
    files = 0;
    constructor(options) {
        this.options = options;
        this.launcher = options.launcher;
    }
    get cancelled() {
        return this.options.signal.aborted;
    }
    /** A path that only this user can reach, and that is gone when the job ends. */
    privateFile(suffix) {
        return (0,external_node_path_.join)(this.options.privateDir, `${++this.files}.${suffix}`);
    }
    setInputs({ variables, environment, files }) {
        const write = (name, content) => {
            const path = (0,external_node_path_.join)(this.options.privateDir, name);
            (0,external_node_fs_.writeFileSync)(path, content, { mode: 0o600 });
            return path;
        };
        const paths = Object.entries(files).map(([name, content]) => [name, write(`input-${name}`, content)]);
        this.inputEnvironment = { ...environment, ...Object.fromEntries(paths) };
        // A JSON var file keeps types, also for a variable that declares none. TF_VAR_ would not.
        const hasVariables = Object.keys(variables).length > 0;
        this.inputVarFiles = hasVariables ? [write("inputs.tfvars.json", stringifyEngineJson(variables))] : [];
    }
    /** Terragrunt runs the engine in another directory, so it needs absolute paths. */
    fileArg(file) {
        return this.launcher.name === "terragrunt" ? (0,external_node_path_.resolve)(this.options.directory.path, file) : file;
    }
    varFileArgs() {
        const files = [...this.options.layer.settings.varFiles, ...this.inputVarFiles];
        return files.map((file) => `-var-file=${this.fileArg(file)}`);
    }
    environment() {
        const { workspace } = this.options.layer.settings;
        return { ...this.launcher.env, ...this.inputEnvironment, ...(workspace && { TF_WORKSPACE: workspace }) };
    }
    async text(args, options = {}) {
        const result = await this.start(args, options);
        if (result.ok)
            return result.stdout;
        throw this.cancelled && !options.evenIfCancelled ? new Cancelled() : new EngineError(this.errorsOf(result, args));
    }
    /** The schema gets undefined when the command prints nothing. */
    async json(args, schema, options) {
        const { name } = this.launcher;
        const printed = await this.text(args, options);
        const texts = name === "terragrunt" ? (printed.match(JSON_AMONG_LINES) ?? [""]) : [printed];
        for (const text of texts) {
            try {
                return schema.parse(text.trim() === "" ? undefined : parseEngineJson(text));
            }
            catch {
                // The text may come from a hook. The parser's error is dropped because it would quote the text, which holds
                // secrets.
            }
        }
        throw new user_error/* UserError */.y(`\`${name} ${args[0]}\` did not print the JSON that Layergate knows. If \`${name}\` is a wrapper, it must add nothing to standard output.`);
    }
    /** For the commands that print one message a line. A failure always leaves an error in `messages`. */
    async stream(args, messages, env) {
        const result = await this.start(args, { env }, messages.onLine);
        if (!result.ok && errorsIn(messages.diagnostics).length === 0) {
            messages.diagnostics.push(...this.errorsOf(result, args));
        }
        return result;
    }
    hook(command, timeoutMs) {
        const { directory, layer, signal } = this.options;
        return runShell(command, {
            cwd: directory.path,
            env: { ...this.environment(), LAYERGATE_VARIANT: layer.variant ?? "" },
            signal,
            timeoutMs,
            logFile: this.privateFile("log"),
        });
    }
    start(args, options, onLine) {
        const { program, prefix, interrupt } = this.launcher;
        const run = () => runProgram(program, options.own ? args : [...prefix, ...args], {
            cwd: this.options.directory.path,
            env: { ...this.environment(), ...options.env },
            signal: options.evenIfCancelled ? undefined : this.options.signal,
            interrupt,
            onLine,
        });
        // An apply does not lock the directory. It takes its code and variables from the plan, and it may run for a long
        // time.
        return args[0] === "apply" ? run() : this.options.directory.reading(run);
    }
    errorsOf({ stderr, killedBy }, [command]) {
        const errors = errorsFromText(stderr.replace(/^\d{4}-\S+ \[[A-Z]+\].*\n/gm, ""));
        if (errors.length > 0 && !killedBy)
            return errors;
        const how = killedBy ? `was ended by ${killedBy}` : "failed, and gave no reason";
        return [{ severity: "error", summary: `\`${this.launcher.name} ${command}\` ${how}.`, detail: "" }, ...errors];
    }
}

;// CONCATENATED MODULE: ./src/plan/redactor.ts
const MASK = "(sensitive)";
/**
 * A shorter secret is masked only as a whole value. Inside text it would match by chance, and the masks would reveal
 * it.
 */
const SHORTEST_IN_TEXT = 4;
const SHORTEST_BASE64 = 8;
const NO_SECRET = new Set(["", "true", "false", "null"]);
/** Masks known secrets in text, in time that does not grow with their number. */
class Redactor {
    secrets = new Set();
    forms = new Set();
    lengthsByStart = new Map();
    constructor(secrets = []) {
        this.add(secrets);
    }
    add(secrets) {
        for (const secret of secrets) {
            if (NO_SECRET.has(secret.trim()) || this.secrets.has(secret))
                continue;
            this.secrets.add(secret);
            if (secret.length >= SHORTEST_IN_TEXT)
                for (const form of formsOf(secret))
                    this.index(unwrapped(form));
        }
    }
    /** For one value of a plan. */
    value(text) {
        return this.secrets.has(text) ? MASK : this.text(text);
    }
    /** Masks only the instance keys, since the rest of an address is code and cannot hold a secret. */
    address(address) {
        return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key) => `["${this.value(key)}"]`);
    }
    text(text) {
        if (this.forms.size === 0)
            return text;
        const searched = unwrapped(text);
        let result = "";
        let end = 0;
        for (let at = 0; at + SHORTEST_IN_TEXT <= searched.length; at++) {
            const lengths = this.lengthsByStart.get(searched.slice(at, at + SHORTEST_IN_TEXT));
            if (!lengths)
                continue;
            for (const length of lengths) {
                if (at + length <= end || at + length > searched.length)
                    continue;
                if (!this.forms.has(searched.slice(at, at + length)))
                    continue;
                // Overlapping secrets become one mask, so that no part of either is left visible.
                if (at >= end)
                    result += text.slice(end, at) + MASK;
                end = at + length;
            }
        }
        return result + text.slice(end);
    }
    index(form) {
        if (form.length < SHORTEST_IN_TEXT)
            return;
        this.forms.add(form);
        const start = form.slice(0, SHORTEST_IN_TEXT);
        this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set()).add(form.length));
    }
}
/** The engine wraps its plain-text errors at spaces, also at those inside a secret. */
function unwrapped(text) {
    return text.replaceAll("\n", " ");
}
function formsOf(secret) {
    const json = JSON.stringify(secret).slice(1, -1);
    const goJson = json.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`);
    const url = encodeURIComponent(Buffer.from(secret).toString());
    const goUrl = url.replace(/[!'()*]/g, (character) => `%${hex(character).toUpperCase()}`);
    const goUserInfo = goUrl.replace(/%(24|26|2B|2C|3B|3D)/g, decodeURIComponent);
    const lines = secret.split("\n").map((line) => line.trim());
    return [
        secret.trim(),
        json,
        goJson,
        JSON.stringify(json).slice(1, -1),
        JSON.stringify(goJson).slice(1, -1),
        url,
        goUrl,
        goUrl.replaceAll("%20", "+"),
        goUserInfo,
        ...base64Forms(secret),
        ...lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":")),
    ];
}
function hex(character) {
    return character.charCodeAt(0).toString(16);
}
/**
 * Inside a longer base64 text, a secret has one of three alignments. Its edge characters depend on the bytes around it,
 * so they are cut off.
 */
function base64Forms(secret) {
    const bytes = Buffer.from(secret);
    const inside = [0, 1, 2].map((shift) => Buffer.concat([Buffer.alloc(shift), bytes])
        .toString("base64")
        .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)));
    return [bytes.toString("base64"), ...inside]
        .filter((form) => form.length >= SHORTEST_BASE64)
        .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}

;// CONCATENATED MODULE: ./src/engine/engine-environment.ts

/** With these a layer's code could read the action's inputs, or set outputs, variables and paths for later steps. */
const RUNNER_ONLY = /^(INPUT_|ACTIONS_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
/** Providers and backends exchange these for cloud credentials. */
const OIDC = /^ACTIONS_ID_TOKEN_REQUEST_(URL|TOKEN)$/;
/**
 * The environment of engines and hooks: the user's variables, without any that holds one of Layergate's own `secrets`.
 */
function engineEnvironment(inherited, secrets) {
    const ours = new Redactor(secrets);
    const kept = Object.entries(inherited).filter(([name, value = ""]) => (!RUNNER_ONLY.test(name) || OIDC.test(name)) && ours.value(value) === value);
    return { CHECKPOINT_DISABLE: "1", ...Object.fromEntries(kept), TF_IN_AUTOMATION: "1", TF_INPUT: "0" };
}

;// CONCATENATED MODULE: ./src/engine/programs.ts



const HOW_TO_INSTALL = {
    terraform: "Install Terraform (in a workflow, add the step `hashicorp/setup-terraform` before this one)",
    tofu: "Install OpenTofu (in a workflow, add the step `opentofu/setup-opentofu` before this one)",
    terragrunt: "Install Terragrunt (in a workflow, add a step that does so before this one)",
};
function isProgram(path) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        return stats.isFile() && (stats.mode & 0o111) !== 0;
    }
    catch {
        return false;
    }
}
/**
 * Finds the real binary behind a setup action's wrapper, which would change exit statuses, copy all output to the
 * step's outputs and forward no signal.
 */
function behindWrapper(name, env) {
    const dir = env[`${name.toUpperCase()}_CLI_PATH`];
    return dir ? [(0,external_node_path_.resolve)(dir, `${name}-bin`)].find(isProgram) : undefined;
}
function find(name, env) {
    const onPath = (env.PATH ?? "").split(external_node_path_.delimiter).map((dir) => (0,external_node_path_.resolve)(dir, name));
    return behindWrapper(name, env) ?? onPath.find(isProgram);
}
function programPath(name, env) {
    const path = find(name, env);
    if (!path)
        throw new user_error/* UserError */.y(`\`${name}\` was not found on PATH. ${HOW_TO_INSTALL[name]}.`);
    return path;
}
/** For a layer that names no engine. */
function installedEngine(env, preferred) {
    const name = preferred.find((candidate) => find(candidate, env));
    if (name)
        return name;
    throw new user_error/* UserError */.y(`Neither \`terraform\` nor \`tofu\` was found on PATH. ${HOW_TO_INSTALL.terraform}, or: ${HOW_TO_INSTALL.tofu}.`);
}

;// CONCATENATED MODULE: ./src/engine/launcher.ts




function directLauncher(wanted, env, privateDir) {
    const name = wanted ?? installedEngine(env, ["terraform", "tofu"]);
    const dataDir = (0,external_node_path_.join)(privateDir, "data");
    (0,external_node_fs_.mkdirSync)(dataDir);
    return {
        name,
        engine: name,
        program: programPath(name, env),
        prefix: [],
        env: { ...env, TF_DATA_DIR: dataDir },
        dataDir,
        interrupt: (child) => child.kill("SIGINT"),
    };
}
function terragruntLauncher(wanted, env, privateDir) {
    const program = programPath("terragrunt", env);
    // With no engine named, Terragrunt takes the unit's `terraform_binary` from PATH, so the wrappers are hidden there.
    const bin = (0,external_node_path_.join)(privateDir, "bin");
    (0,external_node_fs_.mkdirSync)(bin);
    for (const name of ["terraform", "tofu"]) {
        const real = behindWrapper(name, env);
        if (real)
            (0,external_node_fs_.symlinkSync)(real, (0,external_node_path_.join)(bin, name));
    }
    return {
        name: "terragrunt",
        engine: wanted ?? installedEngine(env, ["tofu", "terraform"]),
        program,
        prefix: ["run", "--"],
        env: {
            ...env,
            PATH: [bin, env.PATH].join(external_node_path_.delimiter),
            // Terragrunt would hand one data directory on to the commands that read the unit's dependencies.
            TF_DATA_DIR: undefined,
            ...(wanted && { TG_TF_PATH: programPath(wanted, env) }),
            TG_NON_INTERACTIVE: "true",
            TG_NO_COLOR: "true",
            TG_TF_FORWARD_STDOUT: "true",
            // Its warnings tell when it has used mock outputs.
            TG_LOG_LEVEL: "warn",
            TG_LOG_DISABLE: undefined,
            TG_LOG_CUSTOM_FORMAT: "%msg(color=disable)",
        },
        interrupt: interruptThroughTerragrunt,
    };
}
/**
 * Terragrunt holds a signal back for 15 seconds, longer than a cancelled job lives, and then sends it on. So the
 * signal goes to the engine instead, never to both. Terragrunt gets it only while it has no apply under way.
 */
function interruptThroughTerragrunt(child) {
    const found = (0,external_node_child_process_.spawnSync)("pgrep", ["-P", String(child.pid), "-f", " (apply|plan) .*-json"], { encoding: "utf8" });
    const engine = Number.parseInt(found.stdout ?? "", 10);
    try {
        process.kill(engine, "SIGINT");
    }
    catch {
        child.kill("SIGINT");
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
;// CONCATENATED MODULE: ./src/engine/layer-directory.ts





const LOCK_FILE = ".terraform.lock.hcl";
const DEFAULT_DATA_DIR = ".terraform";
const MANIFEST = "modules/modules.json";
const manifestSchema = schemas/* object */.Ikc({ Modules: schemas/* array */.YOg(schemas/* looseObject */._H3({ Key: schemas/* string */.YjP(), Dir: schemas/* string */.YjP() })) });
function readIfThere(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, "utf8") : undefined;
}
function modulesIn(dataDir) {
    const modules = manifestSchema.safeParse(JSON.parse(readIfThere((0,external_node_path_.join)(dataDir, MANIFEST)) || "{}")).data?.Modules;
    return (modules ?? []).sort((a, b) => (a.Key < b.Key ? -1 : 1));
}
/** A layer's directory, which its variants share. What the engine has to keep there is undone by `restore`. */
class LayerDirectory {
    path;
    /** One init at a time, since each may write the lock file. */
    exclusively = (0,p_limit/* default */.A)(1);
    originalLock;
    lockFile;
    /** The lock file's target, when it is a symlink. It is kept because the engine replaces a link that it writes to. */
    lockLink;
    made = [];
    readers = new Set();
    lastWriter = Promise.resolve();
    constructor(path) {
        this.path = path;
        this.lockFile = (0,external_node_path_.join)(path, LOCK_FILE);
        this.originalLock = this.readLock();
        if (this.lockIsLink())
            this.lockLink = (0,external_node_fs_.readlinkSync)(this.lockFile);
    }
    /** Runs a task that rewrites files. It runs alone, so that no other variant's engine reads a half-written file. */
    writing(task) {
        const result = Promise.allSettled([this.lastWriter, ...this.readers]).then(task);
        this.lastWriter = Promise.allSettled([result]);
        return result;
    }
    reading(task) {
        const result = this.lastWriter.then(task);
        this.readers.add(result);
        return result.finally(() => this.readers.delete(result));
    }
    readLock() {
        return readIfThere(this.lockFile);
    }
    writeLock(text) {
        if (text === this.readLock())
            return;
        if (text === undefined || this.lockIsLink())
            (0,external_node_fs_.rmSync)(this.lockFile);
        if (text !== undefined)
            (0,external_node_fs_.writeFileSync)(this.lockFile, text);
    }
    lockIsLink() {
        return (0,external_node_fs_.lstatSync)(this.lockFile, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
    }
    /** The workspace that the user selected by hand, which a private data directory would not see. */
    selectedWorkspace() {
        return readIfThere((0,external_node_path_.join)(this.path, DEFAULT_DATA_DIR, "environment"))?.trim() || "default";
    }
    /**
     * Moves remote modules to where a plain `init` puts them, unless other modules are already there. A module's
     * `path.module` ends up in plans and states, so it must not point into a temporary directory that differs in each
     * run.
     */
    placeModules(dataDir) {
        const installed = modulesIn(dataDir);
        if (!installed.some(({ Dir }) => Dir.startsWith(dataDir)))
            return;
        const placed = installed.map((module) => module.Dir.startsWith(dataDir)
            ? { ...module, Dir: (0,external_node_path_.join)(DEFAULT_DATA_DIR, (0,external_node_path_.relative)(dataDir, module.Dir)) }
            : module);
        const manifest = JSON.stringify({ Modules: placed });
        const usual = (0,external_node_path_.join)(this.path, DEFAULT_DATA_DIR);
        const first = (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(usual, "modules"), { recursive: true });
        if (first) {
            this.made.push(first);
            (0,external_node_fs_.cpSync)((0,external_node_path_.join)(dataDir, "modules"), (0,external_node_path_.join)(usual, "modules"), { recursive: true, verbatimSymlinks: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(usual, MANIFEST), manifest);
        }
        if ((0,external_node_util_.isDeepStrictEqual)(modulesIn(usual), placed))
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dataDir, MANIFEST), manifest);
    }
    restore() {
        if (this.lockLink === undefined)
            this.writeLock(this.originalLock);
        else if (!this.lockIsLink()) {
            (0,external_node_fs_.rmSync)(this.lockFile, { force: true });
            (0,external_node_fs_.symlinkSync)(this.lockLink, this.lockFile);
        }
        for (const path of this.made.splice(0))
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/plan/plan-json.ts

/** Marks mirror the shape of a value, with `true` at each sensitive or unknown part. */
const change = schemas/* object */.Ikc({
    actions: schemas/* array */.YOg(schemas/* string */.YjP()),
    before: schemas/* unknown */.L5J().optional(),
    after: schemas/* unknown */.L5J().optional(),
    after_unknown: schemas/* unknown */.L5J().optional(),
    before_sensitive: schemas/* unknown */.L5J().optional(),
    after_sensitive: schemas/* unknown */.L5J().optional(),
    replace_paths: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]))).optional(),
    importing: schemas/* unknown */.L5J().optional(),
});
const instance = {
    address: schemas/* string */.YjP(),
    mode: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    index: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
    provider_name: schemas/* string */.YjP().optional(),
};
const plannedResource = schemas/* object */.Ikc({
    ...instance,
    module_address: schemas/* string */.YjP().optional(),
    previous_address: schemas/* string */.YjP().optional(),
    deposed: schemas/* string */.YjP().optional(),
    action_reason: schemas/* string */.YjP().optional(),
    change,
});
const stateResource = schemas/* object */.Ikc({
    ...instance,
    values: schemas/* unknown */.L5J().optional(),
    sensitive_values: schemas/* unknown */.L5J().optional(),
    depends_on: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const stateModule = schemas/* object */.Ikc({
    resources: schemas/* array */.YOg(stateResource).default([]),
    get child_modules() {
        return schemas/* array */.YOg(stateModule).optional();
    },
});
const outputsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ sensitive: schemas/* boolean */.zMY().default(false), value: schemas/* unknown */.L5J().optional() }));
const stateSchema = schemas/* object */.Ikc({
    values: schemas/* object */.Ikc({ outputs: outputsSchema.default({}), root_module: stateModule.optional() }).optional(),
});
const planSchema = schemas/* object */.Ikc({
    format_version: schemas/* string */.YjP().regex(/^[01]\./),
    terraform_version: schemas/* string */.YjP(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: schemas/* unknown */.L5J().optional() })).default({}),
    resource_changes: schemas/* array */.YOg(plannedResource).default([]),
    resource_drift: schemas/* array */.YOg(plannedResource).default([]),
    output_changes: schemas/* record */.g1P(schemas/* string */.YjP(), change).default({}),
    action_invocations: schemas/* array */.YOg(schemas/* looseObject */._H3({ address: schemas/* string */.YjP(), config_values: schemas/* unknown */.L5J(), config_sensitive: schemas/* unknown */.L5J() }).partial())
        .default([]),
    /** The state after refresh, with the data sources that the plan has read. */
    prior_state: stateSchema.default({}),
    configuration: schemas/* object */.Ikc({
        root_module: schemas/* object */.Ikc({
            variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ sensitive: schemas/* boolean */.zMY().optional() })).default({}),
        }),
    })
        .optional(),
});
/** Every resource instance and data source of a state, in all of its modules. */
function stateResources(state) {
    const within = (module) => [
        ...module.resources,
        ...(module.child_modules ?? []).flatMap(within),
    ];
    return state.values?.root_module ? within(state.values.root_module) : [];
}
function isContainer(value) {
    return typeof value === "object" && value !== null;
}
/** One key or index of a value. */
function partOf(value, key) {
    return isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** One key or index of a value's marks. A mark on the whole covers each part. */
function marksOf(marks, key) {
    return marks === true || partOf(marks, key);
}
function hasMark(marks) {
    return marks === true || (isContainer(marks) && Object.values(marks).some(hasMark));
}

;// CONCATENATED MODULE: ./src/plan/state-file.ts


const state_file_instance = schemas/* object */.Ikc({
    index_key: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
    status: schemas/* string */.YjP().optional(),
    deposed: schemas/* string */.YjP().optional(),
    attributes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}),
    dependencies: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const resource = schemas/* object */.Ikc({
    /** With instance keys, such as `module.a["k"].module.b`. */
    module: schemas/* string */.YjP().optional(),
    mode: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    /** The configuration's address, such as `provider["registry.terraform.io/hashicorp/helm"].alias`. */
    provider: schemas/* string */.YjP(),
    instances: schemas/* array */.YOg(state_file_instance).default([]),
});
/** What `state pull` prints. */
const stateFileSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(4),
    outputs: outputsSchema.default({}),
    resources: schemas/* array */.YOg(resource)
        .nullish()
        .transform((resources) => resources ?? []),
});

// EXTERNAL MODULE: ./src/engine/versions.ts
var versions = __webpack_require__(4253);
;// CONCATENATED MODULE: ./src/engine/messages.ts





const messages_resource = schemas/* object */.Ikc({ addr: schemas/* string */.YjP() });
const hook = schemas/* object */.Ikc({ resource: messages_resource, action: schemas/* string */.YjP(), elapsed_seconds: schemas/* number */.aig().default(0) });
const STATES = {
    apply_start: "started",
    apply_progress: "running",
    apply_complete: "done",
    apply_errored: "failed",
};
const messageSchema = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("diagnostic"), diagnostic: diagnosticSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("planned_change"), change: schemas/* object */.Ikc({ resource: messages_resource, action: schemas/* string */.YjP() }) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("version"), terraform: schemas/* string */.YjP().optional() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("outputs"), outputs: outputsSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz(["apply_start", "apply_progress", "apply_complete", "apply_errored"]), hook }),
]);
/** Gathers what `plan -json` and `apply -json` print. The rest is dropped unread: it may be a dump of the state. */
class EngineMessages {
    onProgress;
    diagnostics = [];
    changes = [];
    outputs;
    /** Whether the engine got as far as its first message. */
    started = false;
    terraformVersion;
    constructor(onProgress) {
        this.onProgress = onProgress;
    }
    onLine = (line) => {
        const message = messageSchema.safeParse(jsonIn(line)).data;
        if (!message)
            return;
        this.started = true;
        if (message.type === "diagnostic")
            this.diagnostics.push(message.diagnostic);
        else if (message.type === "version")
            this.terraformVersion = (0,versions/* versionIn */.It)(message.terraform ?? "");
        else if (message.type === "outputs")
            this.outputs = message.outputs;
        else if (message.type === "planned_change") {
            this.changes.push({ address: message.change.resource.addr, action: message.change.action });
        }
        else {
            const { resource, action, elapsed_seconds } = message.hook;
            this.onProgress?.({ address: resource.addr, action, state: STATES[message.type], seconds: elapsed_seconds });
        }
    };
}
function jsonIn(line) {
    try {
        return parseEngineJson(line);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/engine/mock-outputs.ts





const dependency = schemas/* object */.Ikc({
    config_path: schemas/* string */.YjP().nullish(),
    enabled: schemas/* boolean */.zMY().nullish(),
    mock_outputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    mock_outputs_allowed_terraform_commands: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    mock_outputs_merge_strategy_with_state: schemas/* string */.YjP().nullish(),
    mock_outputs_merge_with_state: schemas/* boolean */.zMY().nullish(),
});
/** What `terragrunt render --json` prints. */
const renderedUnitSchema = schemas/* object */.Ikc({
    dependency: schemas/* record */.g1P(schemas/* string */.YjP(), dependency).nullish(),
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
});
const MOCK_WARNINGS = /Config (.+?) is a dependency of .+ mock outputs provided|Failed to read outputs from (.+?) referenced in .+ fallback to mock/g;
/** The config files of the dependencies for which Terragrunt says that it used mocks. */
function mockedDependencies(log) {
    return [...log.matchAll(MOCK_WARNINGS)].map(([, empty, unreadable]) => empty ?? unreadable ?? "");
}
/** The `dependency` blocks whose outputs a unit uses. The others only set the order. */
function dependenciesRead({ needs }) {
    return needs.filter(({ dependencyOutputs }) => dependencyOutputs !== "unknown");
}
function dependenciesUnread({ needs }) {
    return needs.filter(({ dependencyOutputs, reasons }) => dependencyOutputs === "unknown" && reasons.some(({ kind }) => kind === "dependency"));
}
/**
 * Throws when Terragrunt planned with mocks although the dependency has outputs, as with `skip_outputs`, or when the
 * dependency is not a layer. `unread` lists the directories of dependencies that only set the order, which may be
 * mocked.
 */
function refuseMocks(layer, unitDir, mocked, unread) {
    const config = mocked.find((file) => !unread.includes((0,external_node_path_.dirname)((0,external_node_path_.resolve)(unitDir, file))));
    if (config === undefined)
        return;
    throw new user_error/* UserError */.y(`Terragrunt planned \`${layer}\` with the \`mock_outputs\` of ${config}, so the plan is not real. Apply that unit, or remove \`skip_outputs\` from the dependency.`);
}
/**
 * Throws when the job's environment points a dependency at another unit than the analysis found with `get_env`
 * defaults.
 */
function refuseStrayDependencies(layer, unit, root, upstreams) {
    const vias = layer.needs.flatMap(({ reasons }) => reasons.map(({ via }) => via));
    for (const [name, { enabled, config_path }] of Object.entries(unit.dependency ?? {})) {
        if (enabled === false || !config_path || !vias.includes(name))
            continue;
        const path = (0,external_node_path_.resolve)(root, layer.dir, config_path);
        const real = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : path;
        const dir = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), real.replace(/[/\\][^/\\]*\.hcl(?:\.json)?$/, "")) || ".";
        if (upstreams.some((upstream) => upstream.dir === dir))
            continue;
        throw new user_error/* UserError */.y(`In this job, \`dependency.${name}\` of \`${layer.name}\` leads to \`${dir}\`, which the code alone does not show, so the order may be wrong. List that layer under \`needs\` in the config.`);
    }
}
/** Throws when a unit's inputs use the mocks of a disabled dependency. Terragrunt gives no warning for that. */
function refuseDisabledMocks(layer, unit) {
    const inputs = textsIn(unit.inputs);
    for (const [name, { enabled, mock_outputs }] of Object.entries(unit.dependency ?? {})) {
        const isUsed = (mock) => inputs.some((input) => input.includes(mock));
        if (enabled !== false || !textsIn(mock_outputs).some(isUsed))
            continue;
        throw new user_error/* UserError */.y(`\`${layer}\` takes inputs from the \`mock_outputs\` of \`dependency.${name}\`, which is not enabled, so its plan would not be real. Enable the dependency, or write the values that are meant into \`inputs\` in place of the mocks.`);
    }
}
function textsIn(value) {
    if (isContainer(value))
        return Object.values(value).flatMap(textsIn);
    return typeof value === "string" && value !== "" ? [value] : [];
}
/** Whether Terragrunt would fill in a missing output from mocks. It gives no warning when it does. */
function mergesMocks(unit, name, real, read) {
    const block = unit.dependency?.[name];
    const commands = block?.mock_outputs_allowed_terraform_commands ?? [];
    if (!block || (commands.length > 0 && !commands.includes("plan")))
        return false;
    const strategy = block.mock_outputs_merge_strategy_with_state ?? (block.mock_outputs_merge_with_state ? "shallow" : "no_merge");
    if (strategy === "no_merge")
        return false;
    return Object.entries(block.mock_outputs ?? {})
        .filter(([output]) => !Array.isArray(read) || read.includes(output))
        .some(([output, mock]) => !Object.hasOwn(real, output) || (strategy !== "shallow" && lacksKey(real[output]?.value, mock)));
}
function lacksKey(real, mock) {
    if (!isContainer(mock) || Array.isArray(mock))
        return false;
    return Object.entries(mock).some(([key, part]) => partOf(real, key) === undefined || lacksKey(partOf(real, key), part));
}

;// CONCATENATED MODULE: ./src/engine/remote-execution.ts


const REFUSALS = /^(Saving a generated plan is currently not|Saved plans not allowed|Custom parallelism values are)/;
/** After a remote run, the `cloud` block writes a few bytes of JSON that name the run, in place of the plan. */
const LARGEST_BOOKMARK = 1024;
function isBookmark(planFile) {
    const isSmall = (0,external_node_fs_.existsSync)(planFile) && (0,external_node_fs_.statSync)(planFile).size <= LARGEST_BOOKMARK;
    return isSmall && (0,external_node_fs_.readFileSync)(planFile, "utf8").includes('"remote_plan_format"');
}
/**
 * Remote runs accept only the default `-parallelism` of 10. Another value makes the engine refuse before it uploads the
 * code and its inputs or queues a run. The value does not change a local plan.
 */
function localOnlyArgs(backend, env) {
    const setByUser = `${env.TF_CLI_ARGS} ${env.TF_CLI_ARGS_plan}`.includes("-parallelism");
    return backend === "cloud" && !setByUser ? ["-parallelism=9"] : [];
}
/** The execution mode is a setting on the server, so only a plan reveals it. */
function refuseRemoteExecution(layer, planFile, diagnostics) {
    if (!diagnostics.some(({ summary }) => REFUSALS.test(summary)) && !isBookmark(planFile))
        return;
    throw new user_error/* UserError */.y(`The workspace of \`${layer}\` runs its plans on HCP Terraform or Terraform Enterprise. Layergate cannot use that: it has to read the whole plan, know its secrets, and apply exactly that plan. Set the workspace's execution mode to Local, which keeps the state where it is, or list the layer under \`exclude\` in the config.`);
}

;// CONCATENATED MODULE: ./src/engine/layer-engine.ts












const UNATTENDED = ["-input=false", "-no-color"];
/**
 * Longer variables are left out: encryption keys are short, and a program cannot start with a very large environment.
 */
const LONGEST_VARIABLE = 8192;
const NO_SUCH_WORKSPACE = /Currently\s+selected\s+workspace\s+".*"\s+does\s+not\s+exist/;
function says(error, pattern) {
    return error instanceof EngineError && error.diagnostics.some(({ summary }) => pattern.test(summary));
}
function isAboutVariables({ summary }) {
    return /^(Can't set variables when applying a saved plan|No value for required variable)$/.test(summary);
}
function variablesAsEnvironment({ variables }) {
    const entries = Object.entries(variables).map(([name, { value = null }]) => [`TF_VAR_${name}`, asText(value)]);
    return Object.fromEntries(entries.filter(([, text = ""]) => text !== "null" && text.length < LONGEST_VARIABLE));
}
class LayerEngine {
    layer;
    commands;
    directory;
    providers;
    name;
    dir;
    unitCopy;
    plannedVariables = {};
    constructor(layer, commands, directory, providers) {
        this.layer = layer;
        this.commands = commands;
        this.directory = directory;
        this.providers = providers;
        this.name = commands.launcher.engine;
        this.dir = directory.path;
    }
    setInputs(inputs) {
        this.commands.setInputs(inputs);
    }
    prepare(command) {
        return this.directory.writing(() => this.commands.hook(command));
    }
    async init() {
        const { layer, directory, commands } = this;
        this.checkSelectedWorkspace();
        if (layer.settings.version)
            (0,versions/* checkWanted */.Oe)(layer.name, layer.settings.version, this.name, await this.version());
        const { dataDir } = commands.launcher;
        // The engine would offer to migrate the state from a backend that an earlier init has noted here.
        if (dataDir)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, "terraform.tfstate"), { force: true });
        const requirements = JSON.stringify([this.name, layer.providerVersions]);
        const init = (args, env) => this.initInWorkspace(args, env);
        try {
            await directory.exclusively(async () => {
                await this.providers.install({ requirements, directory, dataDir, init });
                if (dataDir)
                    directory.placeModules(dataDir);
            });
        }
        catch (error) {
            // An old Terragrunt hands `run` on to the engine, as if it were the engine's command.
            throw says(error, /no command named "run"/) ? (0,versions/* tooOld */.Yo)("terragrunt") : error;
        }
    }
    async plan({ mode = "normal", targets = [], refresh = true, environment } = {}) {
        const file = this.commands.privateFile("tfplan");
        const args = [
            ...["plan", "-json", ...UNATTENDED, "-lock=false", `-out=${file}`],
            ...(mode === "normal" ? [] : [`-${mode}`]),
            ...(refresh ? [] : ["-refresh=false"]),
            ...targets.map((target) => `-target=${target}`),
            ...this.commands.varFileArgs(),
            ...localOnlyArgs(this.layer.state.backend, this.commands.environment()),
        ];
        const messages = new EngineMessages();
        const { ok, stderr } = await this.commands.stream(args, messages, environment);
        if (this.commands.cancelled)
            throw new Cancelled();
        const { diagnostics, changes } = messages;
        refuseRemoteExecution(this.layer.name, file, diagnostics);
        // An old engine rejects `-json` without giving its version, so the version is checked here.
        if (!ok && !messages.started && !this.layer.settings.terragrunt)
            (0,versions/* checkSupported */.jO)(this.name, await this.version());
        (0,versions/* checkSupported */.jO)("terraform", messages.terraformVersion);
        let shown;
        const show = () => {
            shown ??= this.commands
                .json(["show", "-json", "-no-color", ...this.earlyVariables(), file], planSchema)
                .then((json) => {
                this.plannedVariables = variablesAsEnvironment(json);
                return json;
            });
            return shown;
        };
        const attempt = { diagnostics, changes, mocked: mockedDependencies(stderr) };
        if (ok)
            return { ...attempt, ok, file, show };
        return { ...attempt, ok, show: async () => ((0,external_node_fs_.existsSync)(file) ? show().catch(() => undefined) : undefined) };
    }
    async apply(plan, onProgress) {
        const applyWith = async (variables, env) => {
            const messages = new EngineMessages(onProgress);
            const args = ["apply", "-json", ...UNATTENDED, ...variables, plan.file];
            const { ok, killedBy } = await this.commands.stream(args, messages, env);
            return { ok, killed: killedBy !== undefined, diagnostics: messages.diagnostics, outputs: messages.outputs };
        };
        // Older engines refuse variables beside a saved plan, and newer ones need the ephemeral ones again. Both say so
        // before they change anything.
        const [early, all] = [this.earlyVariables(), this.commands.varFileArgs()];
        const attempt = await applyWith(early);
        const refused = all.length > 0 && attempt.diagnostics.some(isAboutVariables);
        if (!refused)
            return attempt;
        // An older OpenTofu still needs the key of an encrypted plan, and takes it only from the environment.
        return early.length > 0 ? applyWith([], this.plannedVariables) : applyWith(all);
    }
    outputs() {
        return this.commands.json(["output", "-json", "-no-color", ...this.earlyVariables()], outputsSchema);
    }
    showState() {
        return this.commands.json(["show", "-json", "-no-color", ...this.earlyVariables()], stateSchema.extend({ format_version: schemas/* string */.YjP() }));
    }
    pullState() {
        return this.commands.json(["state", "pull", "-no-color", ...this.earlyVariables()], stateFileSchema.optional());
    }
    async pushState(file) {
        await this.commands.text(["state", "push", "-no-color", ...this.earlyVariables(), file], { evenIfCancelled: true });
    }
    async workingDir() {
        if (!this.layer.settings.terragrunt)
            return this.dir;
        const info = schemas/* object */.Ikc({ working_dir: schemas/* string */.YjP() });
        this.unitCopy ??= (await this.commands.json(["info", "print"], info, { own: true, evenIfCancelled: true })).working_dir;
        return this.unitCopy;
    }
    renderUnit() {
        return this.commands.json(["render", "--json"], renderedUnitSchema, { own: true });
    }
    environment() {
        return this.commands.environment();
    }
    runHook(command, timeoutMs) {
        return this.commands.hook(command, timeoutMs);
    }
    /** OpenTofu reads variables for backends, module sources and encryption, so in every command. */
    earlyVariables() {
        return this.commands.launcher.name === "tofu" ? this.commands.varFileArgs() : [];
    }
    async version() {
        const version = (0,versions/* versionIn */.It)(await this.commands.text(["version"]));
        if (!version)
            throw new user_error/* UserError */.y(`\`${this.name} version\` printed no version. Check what \`${this.name}\` is.`);
        return version;
    }
    async initInWorkspace(extra, env) {
        const { backendFile, workspace } = this.layer.settings;
        const backend = backendFile ? [`-backend-config=${this.commands.fileArg(backendFile)}`] : [];
        const args = ["init", ...UNATTENDED, ...backend, ...this.earlyVariables(), ...extra];
        try {
            await this.commands.text(args, { env });
        }
        catch (error) {
            // A missing workspace is created, except on HCP Terraform, where the user has to choose its settings.
            if (!workspace || !says(error, NO_SUCH_WORKSPACE) || /^(cloud|remote)$/.test(this.layer.state.backend))
                throw error;
            await this.commands.text(args, { env: { ...env, TF_WORKSPACE: "default" } });
            await this.commands.text(["workspace", "new", "-no-color", ...this.earlyVariables(), workspace]);
        }
    }
    checkSelectedWorkspace() {
        const selected = this.directory.selectedWorkspace();
        if (selected === "default" || this.commands.environment().TF_WORKSPACE || this.layer.state.backend === "cloud")
            return;
        throw new user_error/* UserError */.y(`The workspace \`${selected}\` is selected in \`${this.layer.dir}\`, but the layer has none, so \`default\` would be used. List it under \`workspaces\` in the config, or run \`${this.name} workspace select default\`.`);
    }
}

;// CONCATENATED MODULE: ./src/engine/provider-cache.ts




/**
 * Downloads each provider once. Inits that share a plugin cache corrupt it when they run at once, and overwrite
 * providers that a plan is running. So only one at a time may write to the cache, and never over what is there.
 * Layers with the requirements of an earlier one need neither cache nor registry, and init in parallel.
 */
class ProviderCache {
    temporaryDir;
    oneAtATime = (0,p_limit/* default */.A)(1);
    resolved = new Map();
    useCache;
    setInCliConfig;
    constructor(env, temporaryDir) {
        this.temporaryDir = temporaryDir;
        this.setInCliConfig = cliConfigs(env).some((text) => /^\s*plugin_cache_dir\s*=/m.test(text));
        const dir = env.TF_PLUGIN_CACHE_DIR
            ? (0,external_node_path_.resolve)(env.TF_PLUGIN_CACHE_DIR)
            : this.setInCliConfig
                ? ""
                : (0,external_node_path_.join)(temporaryDir, "providers");
        if (dir)
            (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
        // Without this setting the engine downloads every provider that no lock file lists. Lock files are still checked.
        this.useCache = { TF_PLUGIN_CACHE_DIR: dir, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" };
    }
    async install(request) {
        const { requirements, directory, dataDir } = request;
        const key = JSON.stringify([requirements, directory.originalLock, dataDir === undefined]);
        const earlier = this.resolved.get(key);
        const found = earlier && (await earlier);
        if (found && (await this.reuse(request, found)))
            return;
        const resolving = this.oneAtATime(() => this.fromCache(request));
        const orNothing = resolving.catch(() => undefined);
        if (!found)
            this.resolved.set(key, orNothing);
        await resolving;
    }
    async fromCache({ directory, dataDir, init }) {
        try {
            await init([], this.useCache);
        }
        catch (error) {
            if (!(error instanceof EngineError && error.diagnostics.some(isChecksumError)))
                throw error;
            // A lock file from another platform has only the archive's checksum, and the cache does not keep archives.
            await init([], { TF_PLUGIN_CACHE_DIR: this.privateCache() });
        }
        return { providers: dataDir && (0,external_node_path_.join)(dataDir, "providers"), lock: directory.readLock() };
    }
    /** Returns false when the layer needs other providers after all, because of a remote module or its state. */
    async reuse(request, earlier) {
        const { directory, dataDir, init } = request;
        if (!dataDir || !earlier.providers) {
            // Terragrunt's cache would remember `-plugin-dir` after the job. With the same lock file, our cache has every
            // provider.
            if (directory.originalLock !== undefined)
                await this.fromCache(request);
            return directory.originalLock !== undefined;
        }
        const before = directory.readLock();
        if (directory.originalLock !== undefined)
            directory.writeLock(earlier.lock);
        (0,external_node_fs_.mkdirSync)(earlier.providers, { recursive: true });
        try {
            const cache = this.setInCliConfig ? this.privateCache() : "";
            await init([`-plugin-dir=${earlier.providers}`], { TF_PLUGIN_CACHE_DIR: cache });
            if (selections(directory.readLock()) === selections(earlier.lock))
                return true;
        }
        catch (error) {
            if (!(error instanceof EngineError && error.diagnostics.some(isAboutProviders)))
                throw error;
        }
        directory.writeLock(before);
        // The engine remembers `-plugin-dir` in this file.
        for (const name of ["plugin_path", "providers"])
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, name), { recursive: true, force: true });
        return false;
    }
    privateCache() {
        return (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.temporaryDir, "providers-"));
    }
}
function cliConfigs(env) {
    const usual = [".terraformrc", ".tofurc", ".config/opentofu/tofurc"].map((name) => (0,external_node_path_.join)(env.HOME ?? "", name));
    const files = env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : usual;
    return files.filter((file) => (0,external_node_fs_.existsSync)(file)).map((file) => (0,external_node_fs_.readFileSync)(file, "utf8"));
}
function selections(lock = "") {
    return (lock.match(/^\s*(provider|version|constraints)\b.*/gm) ?? []).join();
}
function isChecksumError({ summary, detail }) {
    return /checksums?\s/.test(`${summary} ${detail}`);
}
function isAboutProviders({ summary }) {
    return /provider/i.test(summary);
}

;// CONCATENATED MODULE: ./src/engine/terragrunt-cache.ts


/** Older versions run a unit that has no `source` in its own directory. */
const WORKING_DIRS = [".terragrunt-cache", ".terraform"];
/**
 * Returns a function that removes what Terragrunt adds to a unit's directory. The cache cannot be moved to a temporary
 * directory, because a unit with no remote state keeps its state there. A cache that existed before, or that now holds
 * a state, is kept.
 */
function watchTerragruntCache(unitDir) {
    const paths = WORKING_DIRS.map((name) => (0,external_node_path_.join)(unitDir, name));
    const wasThere = new Set(paths.filter((path) => (0,external_node_fs_.existsSync)(path)));
    return () => {
        for (const path of paths.filter((each) => (0,external_node_fs_.existsSync)(each))) {
            const inside = entriesIn(path);
            const holdsState = inside.some((file) => file.endsWith(".tfstate") && (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) !== ".terraform");
            // The providers are links into the job's cache. Once their folder is removed, Terragrunt runs init again.
            const providers = inside.filter((file) => file.endsWith((0,external_node_path_.join)(".terraform", "providers")));
            const dangling = providers.filter((dir) => entriesIn(dir, true).some((link) => !(0,external_node_fs_.existsSync)(link)));
            for (const gone of wasThere.has(path) || holdsState ? dangling : [path])
                (0,external_node_fs_.rmSync)(gone, { recursive: true, force: true });
        }
    };
}
function entriesIn(dir, withinDataDir = false) {
    return (0,external_node_fs_.readdirSync)(dir, { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(dir, entry.name);
        const descend = entry.isDirectory() && (withinDataDir || (0,external_node_path_.basename)(dir) !== ".terraform");
        return descend ? [path, ...entriesIn(path, withinDataDir)] : [path];
    });
}

;// CONCATENATED MODULE: ./src/engine/engines.ts












/** The engines of one job, with what they share: the provider cache and a private temporary directory. */
class Engines {
    options;
    env;
    temporaryDir;
    directories = new Map();
    providers;
    terragruntCaches;
    constructor(options) {
        this.options = options;
        // A runner empties `RUNNER_TEMP` even after a job is killed, so no plan file is left behind.
        this.temporaryDir = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(options.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "layergate-")));
        this.env = engineEnvironment(options.env, options.secrets);
        (0,external_node_events_.setMaxListeners)(0, options.signal);
    }
    open(layer, wanted) {
        const { terragrunt } = layer.settings;
        const privateDir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.temporaryDir, "layer-"));
        const launcher = (terragrunt ? terragruntLauncher : directLauncher)(wanted, this.env, privateDir);
        const directory = this.directoryOf(layer);
        this.providers ??= new ProviderCache(this.env, this.temporaryDir);
        if (terragrunt) {
            // Terragrunt also inits the units that this one depends on.
            const units = this.options.layers.filter(({ settings }) => settings.terragrunt);
            this.terragruntCaches ??= units.map((unit) => watchTerragruntCache(this.directoryOf(unit).path));
        }
        const commands = new CommandRunner({ launcher, layer, directory, privateDir, signal: this.options.signal });
        return new LayerEngine(layer, commands, directory, this.providers);
    }
    directoryOf({ dir }) {
        let directory = this.directories.get(dir);
        if (!directory) {
            // Digests are computed on first use, and must not see the lock file that an init writes.
            for (const layer of this.options.layers)
                if (layer.dir === dir)
                    layer.digest();
            directory = new LayerDirectory((0,external_node_path_.join)(this.options.root, dir));
            this.directories.set(dir, directory);
        }
        return directory;
    }
    /** Returns a function that replaces the paths that differ between checkouts and runs with fixed names. */
    normaliser() {
        const { root } = this.options;
        const escaped = (path) => path.replace(/[^\w/]/g, "\\$&");
        const temporary = new RegExp(`${escaped(this.temporaryDir)}(/layer-\\w+)?`, "g");
        const checkout = new RegExp(`(?<![\\w.-])(${escaped((0,external_node_fs_.realpathSync)(root))}|${escaped(root)})(?![\\w.-])`, "g");
        // Terragrunt names its copies by hashes of absolute paths.
        const unitCopy = /\.terragrunt-cache\/[\w-]{27}\/[\w-]{27}/g;
        return (text) => text.includes("/")
            ? text.replace(temporary, "<temporary>").replace(checkout, "<checkout>").replace(unitCopy, "<copy>")
            : text;
    }
    async close() {
        for (const directory of this.directories.values())
            directory.restore();
        await (0,promises_.rm)(this.temporaryDir, { recursive: true, force: true });
        for (const clean of this.terragruntCaches ?? [])
            clean();
    }
}

;// CONCATENATED MODULE: ./src/plan/changes.ts



/** In the order of their addresses. Data sources change nothing, and are left out. */
function changedResources(plan) {
    return plan.resource_changes
        .flatMap((resource) => {
        const action = resource.mode === "managed" && actionOf(resource);
        return action ? [{ ...resource, action }] : [];
    })
        .sort((a, b) => (a.address === b.address ? 0 : a.address < b.address ? -1 : 1));
}
function changedOutputs(plan) {
    return Object.entries(plan.output_changes)
        .filter(([, change]) => !change.actions.includes("no-op"))
        .sort(([a], [b]) => (a < b ? -1 : 1));
}
function hasChanges(plan) {
    return changedResources(plan).length + changedOutputs(plan).length + plan.action_invocations.length > 0;
}
function actionOf({ change: { actions, importing }, address, previous_address }) {
    if (actions.length > 1)
        return "replace";
    const [action] = actions;
    if (action === "create" || action === "update" || action === "delete" || action === "forget")
        return action;
    // An unknown action from a newer engine counts as a replace, so that it is never applied without review.
    if (action !== "no-op")
        return "replace";
    if (importing)
        return "import";
    return previous_address && previous_address !== address ? "move" : null;
}
function attributeChanges(change, path = []) {
    const { before = null, after = null } = change;
    if (!hasMark(change.after_unknown) && (0,external_node_util_.isDeepStrictEqual)(before, after))
        return [];
    const unknown = change.after_unknown === true;
    const sensitive = change.before_sensitive === true || change.after_sensitive === true;
    const sides = [before, after].filter((side) => side !== null);
    const keys = new Set([...sides, change.after_unknown].filter(isContainer).flatMap((side) => Object.keys(side)));
    const isList = sides.some(Array.isArray);
    const sameShape = sides.every((side) => isContainer(side) && Array.isArray(side) === isList);
    if (unknown || sensitive || !sameShape || keys.size === 0) {
        const holdsSecret = hasMark(change.before_sensitive) || hasMark(change.after_sensitive);
        return [{ path, before, after, unknown, sensitive: holdsSecret }];
    }
    return (isList ? [...keys] : [...keys].sort()).flatMap((key) => attributeChanges({
        before: partOf(before, key),
        after: partOf(after, key),
        after_unknown: marksOf(change.after_unknown, key),
        before_sensitive: marksOf(change.before_sensitive, key),
        after_sensitive: marksOf(change.after_sensitive, key),
    }, [...path, isList ? Number(key) : key]));
}
/** A value with its marked parts hidden, and each string and key passed through `mask`. Keys come out sorted. */
function masked(value, marks, mask) {
    if (marks === true)
        return MASK;
    if (typeof value === "string")
        return mask(value);
    if (typeof value === "number")
        return mask(String(value)) === String(value) ? value : MASK;
    if (Array.isArray(value))
        return value.map((item, index) => masked(item, marksOf(marks, String(index)), mask));
    if (!isContainer(value))
        return value;
    return Object.fromEntries(Object.keys(value)
        .sort()
        .map((key) => [mask(key), masked(value[key], marksOf(marks, key), mask)]));
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
;// CONCATENATED MODULE: ./src/plan/diff.ts





const SIGNS = {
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
function renderDiff(plan, redactor, withValues) {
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
function heading(resource, redactor) {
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
function attributeLines({ action, change }, redactor) {
    if (action === "delete" || action === "forget" || action === "import") {
        return IDENTIFYING.flatMap((key) => {
            const value = partOf(change.before, key);
            const sensitive = marksOf(change.before_sensitive, key);
            return value ? [`${SIGNS[action]}     ${key} = ${literal(masked(value, sensitive, shownBy(redactor)))}`] : [];
        });
    }
    const forces = (path) => (change.replace_paths ?? []).some((cause) => cause.every((key, at) => at >= path.length || path[at] === key));
    const changes = attributeChanges(change).filter(({ before, after, unknown, path }) => forces(path) || unknown || !isEmpty(before) || !isEmpty(after));
    // Most of a new object is computed, and those attributes share one line.
    const isComputed = ({ unknown, path }) => unknown && action !== "update" && !forces(path);
    const computed = changes.filter(isComputed).map(({ path }) => pathText(path, redactor));
    return [
        ...changes
            .filter((each) => !isComputed(each))
            .flatMap((each) => linesOf(each, redactor, forces(each.path) ? " # forces replacement" : "")),
        ...(computed.length > 0 ? [`#     known after apply: ${computed.join(", ")}`] : []),
    ];
}
function linesOf(change, redactor, note) {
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
function shownBy(redactor) {
    return (text) => redactor.value(text);
}
function pathText(path, redactor) {
    const parts = path.map((key, at) => {
        if (typeof key === "number")
            return `[${key}]`;
        const shown = redactor.text(key);
        return /^[\w-]+$/.test(shown) ? `${at > 0 ? "." : ""}${shown}` : `[${JSON.stringify(shown)}]`;
    });
    return parts.join("") || "value";
}
function isEmpty(value) {
    return value === null || (isContainer(value) && Object.keys(value).length === 0);
}
function literal(value) {
    return value === MASK || value === UNKNOWN ? value : stringifyEngineJson(value);
}
function isDocument(value) {
    return typeof value === "string" && documentLines(value).length > 1;
}
/** Text of several lines, or a long JSON document such as a policy, is compared line by line. */
function documentLines(value) {
    if (typeof value !== "string")
        return [literal(value)];
    const isLongJson = value.length > LONGEST_INLINE && /^[{[].*[}\]]$/.test(value);
    // Breaking the text, and not parsing it, keeps long numbers and repeated keys as they are.
    const text = isLongJson ? value.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => (token === "," ? ",\n" : token)) : value;
    return text.split("\n").map((line) => line.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)));
}
function changedLines(before, after) {
    const parts = (0,array/* diffArrays */.E)(before, after, { maxEditLength: LONGEST_COMPARISON }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
    ];
    return parts.flatMap(({ value, added, removed }) => {
        const lines = value.map((line) => `${added ? "+" : removed ? "-" : " "}         ${line}`);
        if (added || removed || lines.length <= 2 * CONTEXT_LINES + 1)
            return lines;
        const skipped = `#         ${lines.length - 2 * CONTEXT_LINES} unchanged lines`;
        return [...lines.slice(0, CONTEXT_LINES), skipped, ...lines.slice(-CONTEXT_LINES)];
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/plan/fingerprint.ts



const SHORT_HASH_LENGTH = 12;
/**
 * The hash covers whether a secret changes, but not its value. Anyone who can read the ledger could guess a hashed
 * value, and there is no private key that lasts from review to apply.
 */
function summarisePlan(plan, masking) {
    const mask = (text) => masking.normalise(masking.own.value(text));
    const maskAddress = (address) => masking.normalise(masking.own.address(address));
    const describe = (change) => [
        change.actions,
        masked(change.before, change.before_sensitive, mask),
        masked(change.after, change.after_sensitive, mask),
        masked([change.importing, change.replace_paths], false, mask),
        attributeChanges(change).map(({ path, unknown }) => [masked(path, false, mask), unknown]),
    ];
    const hashOf = (resource) => sha256([maskAddress(resource.address), maskAddress(resource.previous_address ?? ""), describe(resource.change)]);
    const changes = [
        ...changedResources(plan).map((resource) => ({
            address: masking.normalise(masking.shown.address(resource.address)),
            action: resource.action,
            hash: hashOf(resource),
        })),
        ...plan.action_invocations.map(({ address = "action", config_values, config_sensitive }) => ({
            address: masking.shown.address(address),
            action: "update",
            hash: sha256([maskAddress(address), masked(config_values, config_sensitive, mask)]),
        })),
    ];
    const outputs = changedOutputs(plan);
    return {
        hash: sha256([changes.map(({ hash }) => hash).sort(), outputs.map(([name, change]) => [name, describe(change)])]),
        changes: changes.map((change) => ({ ...change, hash: change.hash.slice(0, SHORT_HASH_LENGTH) })),
        outputs: outputs.map(([name]) => name),
        hasState: hasState(plan),
    };
}
/** For a layer with no state and nothing to do. */
function emptyPlan() {
    return { hash: sha256([[], []]), changes: [], outputs: [], hasState: false };
}
/** The plan's `prior_state` also has data sources and outputs that were never stored, so it cannot tell alone. */
function hasState(plan) {
    const isManaged = ({ mode }) => mode === "managed";
    const imported = new Set(plan.resource_changes.filter(({ change }) => change.importing).map(({ address }) => address));
    return (stateResources(plan.prior_state).some((resource) => isManaged(resource) && !imported.has(resource.address)) ||
        plan.resource_drift.some(isManaged) ||
        Object.values(plan.output_changes).some(({ before }) => before !== null && before !== undefined));
}
function sha256(value) {
    return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(value)).digest("hex");
}

;// CONCATENATED MODULE: ./src/plan/credential-names.ts
const CREDENTIALS = [
    "pass(word|wd|phrase)?",
    "pgpassword",
    "secret",
    "token",
    "credential",
    "authorization",
    "kube_?config",
    "connection_string",
    "(private|secret|api|access|account|client|master|primary|secondary|shared|signing|encryption|license|auth)_?key",
];
const ENCODINGS = "b64|base64|data|hash|json|openssh|pem|pkcs8|plain|plaintext|raw|string|value|wo";
const CREDENTIAL_NAME = new RegExp(`(^|_)(${CREDENTIALS.join("|")})s?(_(${ENCODINGS}|\\d+))*$`);
/** Settings whose name ends like a credential's, and whose change a reviewer needs to see. */
const SETTINGS = /(^|_)(http_tokens|proxy_pass|image_pull_secrets?|existing_secret)$/;
/** Whether an attribute, key or variable of this name holds a credential itself, as `secret_arn` does not. */
function isCredentialName(name) {
    const words = name
        .replace(/([a-z\d])([A-Z])/g, "$1_$2")
        .replace(/[-. ]/g, "_")
        .toLowerCase();
    return CREDENTIAL_NAME.test(words) && !SETTINGS.test(words);
}
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----([^-]+)-----END/g;
const ASSIGNMENT = /(?<![\w.:/-])([\w.-]{4,60})["']?[ \t]*(?:=[ \t]*|:[ \t]+|:(?=["']))(?="([^"\n]+)"|'([^'\n]+)'|([^\s"'&;,]+))/g;
/** Credentials inside a longer value: a URL, a key, or a line of a JSON, YAML or shell document. */
function credentialsInText(text) {
    if (!/[:=]|PRIVATE KEY/.test(text))
        return [];
    const assigned = [...text.matchAll(ASSIGNMENT)]
        .filter(([, name = ""]) => isCredentialName(name))
        .map(([, , doubleQuoted, singleQuoted, bare]) => doubleQuoted ?? singleQuoted ?? bare ?? "");
    const embedded = [...text.matchAll(URL_PASSWORD), ...text.matchAll(PRIVATE_KEY)].map(([, secret = ""]) => secret);
    // A value that opens a structure or names a variable is code, not the credential.
    return [...assigned.filter((value) => !/^([{[|>]|\$[{(A-Z])/.test(value)), ...embedded];
}

;// CONCATENATED MODULE: ./src/plan/secrets.ts



/** Shorter numbers are masked only where they are marked, so that a sensitive port does not mask every equal number. */
const SHORTEST_NUMBER = 6;
/** The secrets in a value: what its marks cover, and what is named or written like a credential. */
function secretsIn(value, marks, name = "") {
    const found = [];
    collect(value, marks, isCredentialName(name), found);
    return found;
}
function collect(value, marks, named, found) {
    if (typeof value === "string") {
        if (marks === true || named)
            found.push(asText(value));
        if (marks === true)
            collect(decoded(value), true, false, found);
        for (const credential of credentialsInText(value))
            found.push(credential);
    }
    else if (typeof value === "number") {
        if (marks === true && String(value).length >= SHORTEST_NUMBER)
            found.push(String(value));
    }
    else if (Array.isArray(value)) {
        // A list of objects is a nested block, such as a pod's `secret { secret_name = … }`, so only the names inside it
        // count.
        for (const [index, item] of value.entries()) {
            collect(item, marksOf(marks, String(index)), named && !isContainer(item), found);
        }
    }
    else if (isContainer(value)) {
        const isNamedPair = typeof value.name === "string" && isCredentialName(value.name);
        for (const [key, part] of Object.entries(value)) {
            if (part === null || typeof part === "boolean")
                continue;
            collect(part, marksOf(marks, key), named || isCredentialName(key) || (isNamedPair && key === "value"), found);
        }
    }
}
/** Secret stores hand out JSON documents, whose fields are then used one by one. */
function decoded(text) {
    if (!/^\s*[{[]/.test(text))
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Cloud credentials and the like, which a provider or a hook may print. */
function secretsInEnvironment(env) {
    return Object.entries(env).flatMap(([name, value]) => secretsIn(value, false, name));
}
function secretsInOutputs(outputs) {
    return Object.entries(outputs).flatMap(([name, { value, sensitive }]) => secretsIn(value, sensitive, name));
}
/** `upstreamOutputs` names the outputs that upstreams declare sensitive, which lose their mark in remote state. */
function secretsInState(state, upstreamOutputs) {
    const lostMarks = Object.fromEntries(upstreamOutputs.map((name) => [name, true]));
    return [
        ...secretsInOutputs(state.values?.outputs ?? {}),
        ...stateResources(state).flatMap(({ type, values, sensitive_values }) => {
            if (type === "terraform_remote_state") {
                return secretsIn(values, { ...(isContainer(sensitive_values) && sensitive_values), outputs: lostMarks });
            }
            // The provider marks all of `values`, whatever the upstream declares.
            if (type === "tfe_outputs")
                return secretsIn(withoutPublicOutputs(values), true);
            return secretsIn(values, sensitive_values);
        }),
    ];
}
function withoutPublicOutputs(attributes) {
    const all = partOf(attributes, "values");
    const open = partOf(attributes, "nonsensitive_values");
    return Object.entries(isContainer(all) ? all : {}).flatMap(([name, value]) => partOf(open, name) === undefined ? [value] : []);
}
function secretsInPlan(plan, upstreamOutputs) {
    const declared = plan.configuration?.root_module.variables ?? {};
    const inChange = (change, name) => [
        ...secretsIn(change.before, change.before_sensitive, name),
        ...secretsIn(change.after, change.after_sensitive, name),
    ];
    return [
        ...Object.entries(plan.variables).flatMap(([name, { value }]) => secretsIn(value, declared[name]?.sensitive, name)),
        ...[...plan.resource_changes, ...plan.resource_drift].flatMap(({ change }) => inChange(change)),
        ...Object.entries(plan.output_changes).flatMap(([name, change]) => inChange(change, name)),
        ...plan.action_invocations.flatMap((action) => secretsIn(action.config_values, action.config_sensitive)),
        ...secretsInState(plan.prior_state, upstreamOutputs),
    ];
}

;// CONCATENATED MODULE: ./src/plan/warnings.ts

const MOST_WARNINGS = 10;
/** This warning is dropped, because Layergate chose the targets and explains its stages itself. */
const ABOUT_TARGETS = "Resource targeting is in effect";
/** The engine's warnings, such as a failed `check`, as comment lines of a diff. Their details may hold values. */
function warningLines(diagnostics, layerDir) {
    const lines = diagnostics
        .filter(({ severity, summary }) => severity === "warning" && summary !== ABOUT_TARGETS)
        .map(({ summary, range }) => {
        const place = range ? ` (${external_node_path_.posix.join(layerDir, range.filename)} line ${range.start.line})` : "";
        return `# warning: ${summary}${place}`.replaceAll("\n", " ");
    });
    const distinct = [...new Set(lines)];
    const more = distinct.length - MOST_WARNINGS;
    return more > 0 ? [...distinct.slice(0, MOST_WARNINGS), `# warning: and ${more} more`] : distinct;
}

// EXTERNAL MODULE: ./src/repo/place.ts
var place = __webpack_require__(91);
// EXTERNAL MODULE: ./src/modules/module.ts + 1 modules
var modules_module = __webpack_require__(6564);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/stages/targets.ts



const WHOLE = "whole";
/** Names a step by its target set. */
function stepOf(targets) {
    if (targets.length === 0)
        return WHOLE;
    const hash = (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify([...targets].sort()));
    return hash.digest("hex").slice(0, 16);
}
/**
 * The `-target` addresses that include `nodes`. An address without keys matches nothing inside a call with `count` or
 * `for_each`. Such a call is targeted whole when all of it is plannable, and otherwise instance by instance.
 */
function targetsFor(nodes, plannable, values) {
    const wanted = new Set(nodes);
    const addresses = new Set();
    const result = { keyed: false, unlisted: [] };
    const visit = (instance) => {
        const inside = instance.withDescendants().flatMap((each) => each.ownNodes());
        const own = inside.filter((node) => wanted.has(node));
        if (own.length === 0)
            return;
        const { parent, call } = instance;
        const mayBeWhole = inside.every((node) => plannable.nodes.has(node)) &&
            !plannable.blockedObjects.some(({ block }) => (0,plan_address/* isWithin */.UO)(block, instance.prefix.slice(0, -1)));
        const isAllWanted = inside.every((node) => wanted.has(node) || !isTargetable(node));
        if (parent && call && mayBeWhole && (isAllWanted || (0,modules_module/* repetitionOf */.ht)(call)))
            add(parent, `module.${call.labels[0]}`, own);
        else {
            for (const node of own)
                if (node.instance === instance)
                    add(instance, localAddress(node), [node]);
            for (const name of instance.module.calls.keys()) {
                const child = instance.child(name);
                if (child)
                    visit(child);
            }
        }
    };
    const add = (instance, local, covered) => {
        const prefixes = values.instancesOf(instance)?.map(({ prefix }) => prefix);
        result.keyed ||= prefixes?.length !== 1 || prefixes[0] !== instance.prefix;
        if (!prefixes)
            result.unlisted.push(...covered);
        for (const prefix of prefixes ?? [])
            addresses.add(prefix + local);
    };
    visit(values.instance);
    return { ...result, addresses: [...addresses].sort() };
}
/** A node's address in each instance of its module that the state has. */
function storedTargets(node, stored) {
    const call = node.instance.prefix.slice(0, -1);
    const instances = call ? stored.flatMap(({ address }) => (0,plan_address/* moduleInstanceIn */.Rw)(address, call) ?? []) : [];
    return [...new Set(instances)].map((instance) => `${instance}.${localAddress(node)}`);
}
/**
 * Finds a change from behind a boundary that a targeted plan included through a dependency that the code does not show.
 */
function changeOutside(changes, root, plannable) {
    const outside = new Set([
        ...root.nodes().flatMap((node) => (plannable.nodes.has(node) ? [] : node.address)),
        ...plannable.blockedObjects.map(({ block }) => block),
    ]);
    for (const node of plannable.nodes)
        outside.delete(node.address);
    return changes.find(({ address, action }) => !/^(?:move|read|noop)$/.test(action) && outside.has((0,plan_address/* withoutKeys */.Pe)(address)))?.address;
}
/** Data sources and ephemeral resources need no target, since they are planned with whatever reads them. */
function isTargetable({ mode }) {
    return mode === "managed" || mode === "module";
}
function localAddress({ address, instance }) {
    return address.slice(instance.prefix.length);
}

;// CONCATENATED MODULE: ./src/run/failures.ts



/** An unreachable provider gives the same error for each of its resources. */
const MOST_ERRORS = 20;
const NO_REMOTE_STATE = "Unable to find remote state";
const TOFU_REPEATS = ": Unable to read remote state";
/** Some backends create an empty state when one that does not exist is read. */
const EMPTY_REMOTE_STATE = /^(data\.terraform_remote_state\.[\w-]+).*\.outputs is object with no attributes$/;
/**
 * The directory that the engine's file names are relative to. Empty for Terragrunt, whose copy is not in the
 * repository.
 */
function engineFilesDir({ settings, dir }) {
    return settings.terragrunt ? "" : dir;
}
/** Turns errors into failures whose text is redacted, and so safe to post. */
class FailureFormatter {
    redactor;
    normalise;
    diffs;
    constructor(redactor, normalise, diffs) {
        this.redactor = redactor;
        this.normalise = normalise;
        this.diffs = diffs;
    }
    fromDiagnostics(layer, diagnostics, details = {}) {
        const { advice = [], findings = [], withValues = true } = details;
        const errors = errorsIn(diagnostics);
        const isWithheld = ({ address, range }) => this.diffs === "addresses" && !!(address ?? range);
        const dir = engineFilesDir(layer);
        const words = errors.slice(0, MOST_ERRORS).map((error) => {
            const address = error.address && this.redactor.address(error.address);
            return this.text(formatDiagnostic({ ...error, address }, dir, withValues && !isWithheld(error)));
        });
        const notes = [
            errors.length > MOST_ERRORS && `There are ${errors.length - MOST_ERRORS} more errors.`,
            !withValues && "The details are left out: they may hold a secret that Layergate could not read, and so not mask.",
            withValues && errors.some(isWithheld) && "The details are left out, since the config has `diffs: addresses`.",
        ];
        const error = [...advice.map((line) => this.text(line)), ...new Set(words), ...notes].filter(Boolean).join("\n\n");
        return { kind: "failed", error, findings: this.findings(findings) };
    }
    /** Rethrows unexpected errors, which are bugs in Layergate. */
    fromError(layer, error) {
        if (error instanceof EngineError)
            return this.fromDiagnostics(layer, error.diagnostics);
        const isSystemError = error instanceof Error && "syscall" in error;
        if (!(error instanceof user_error/* UserError */.y || error instanceof Cancelled || isSystemError))
            throw error;
        return { kind: "failed", error: this.text(error.message), findings: [] };
    }
    /** Redacts findings. Their text holds addresses but no values, so only instance keys need masking. */
    findings(findings) {
        const hide = (text) => this.redactor.address(text);
        return findings.map((finding) => ({
            ...finding,
            subject: hide(finding.subject),
            message: hide(finding.message),
            fix: hide(finding.fix),
            chain: finding.chain.map((hop) => ({ ...hop, address: hide(hop.address) })),
        }));
    }
    text(text) {
        return this.normalise(this.redactor.text(text));
    }
}
/** The upstream layer that has no state, if every error comes from a missing upstream state. */
function upstreamWithoutState(layer, diagnostics) {
    const upstreams = errorsIn(diagnostics)
        .filter(({ summary }) => !summary.endsWith(TOFU_REPEATS))
        .map((error) => {
        const source = stateReaderIn(error)?.replace(/\[("(?:[^"\\]|\\.)*"|\d+)\]/g, "");
        const isVia = (via) => `.${via.replace(/\[.*?\]/g, "")}`.endsWith(`.${source}`);
        return layer.needs.find(({ reasons }) => source !== undefined && reasons.some(({ via }) => isVia(via)))?.layer;
    });
    return upstreams.every(Boolean) ? upstreams[0] : undefined;
}
function stateReaderIn({ summary, address, snippet }) {
    if (summary === NO_REMOTE_STATE)
        return address;
    const statements = (snippet?.values ?? []).map(({ traversal, statement }) => `${traversal} ${statement}`);
    return statements.map((statement) => EMPTY_REMOTE_STATE.exec(statement)?.[1]).find(Boolean);
}

// EXTERNAL MODULE: ./src/hcl/parse.ts + 6 modules
var parse = __webpack_require__(9740);
// EXTERNAL MODULE: ./src/modules/evaluation/constant.ts
var constant = __webpack_require__(8034);
// EXTERNAL MODULE: ./src/modules/evaluation/evaluate.ts + 1 modules
var evaluate = __webpack_require__(7851);
// EXTERNAL MODULE: ./src/modules/evaluation/value.ts
var evaluation_value = __webpack_require__(2645);
// EXTERNAL MODULE: ./src/modules/var-files.ts
var var_files = __webpack_require__(4322);
// EXTERNAL MODULE: ./src/repo/work-tree.ts + 1 modules
var work_tree = __webpack_require__(8684);
;// CONCATENATED MODULE: ./src/run/declared-secrets.ts










/**
 * The secrets among a layer's variables and backend settings. They cannot be taken from the plan: a failed init or
 * validation leaves none, and plans omit ephemeral variables. Files are read after the `before` command has run.
 */
function declaredSecrets(layer, analysis, engine) {
    const root = analysis.rootOf(layer);
    const { varFiles, backendFile } = layer.settings;
    const files = [...(0,var_files/* automaticVarFiles */.uI)((0,work_tree/* workTree */._)(engine.dir), "."), ...varFiles, ...(backendFile ? [backendFile] : [])];
    const settings = [
        ...files.flatMap((file) => settingsIn((0,external_node_path_.resolve)(engine.dir, file))),
        ...settingsInEnvironment(engine.environment()),
    ];
    return [
        ...analysis.secretsOf(layer),
        ...settings.flatMap(([name, value]) => secretsAmong({ [name]: (0,evaluation_value/* toPlain */.Ul)(value) }, root)),
    ];
}
function secretsAmong(variables, root) {
    return Object.entries(variables).flatMap(([name, value]) => secretsIn(value, isSecretVariable(root, name), name));
}
function isSecretVariable(root, name) {
    const block = root.top.module.variables.get(name);
    return block !== undefined && ((0,modules_module/* isMarked */.rZ)(block, "sensitive") || (0,modules_module/* isMarked */.rZ)(block, "ephemeral"));
}
/** The file may lie outside the checkout, where a `before` command has decrypted it. */
function settingsIn(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return [];
    const real = (0,external_node_fs_.realpathSync)(path);
    return [...((0,var_files/* readSettings */.sb)((0,work_tree/* workTree */._)((0,external_node_path_.dirname)(real)), (0,external_node_path_.basename)(real), []) ?? [])];
}
/** Reads `TF_VAR_` variables. Those of a collection type are written in HCL. */
function settingsInEnvironment(env) {
    return Object.entries(env).flatMap(([key, text]) => {
        if (!key.startsWith("TF_VAR_") || text === undefined)
            return [];
        const name = key.slice("TF_VAR_".length);
        if (!/^\s*[{[]/.test(text))
            return [[name, text]];
        const { body } = (0,parse/* parseFile */.C)({ path: key, text: `value = ${text}\n` });
        return [text, ...(0,evaluate/* evaluateBody */.M)(body, constant/* NO_NAMES */.p).values()].map((value) => [name, value]);
    });
}

;// CONCATENATED MODULE: ./src/run/early-inits.ts



/** Runs `init` for downstream layers while their upstream is still applying, so that they can be planned sooner. */
class EarlyInits {
    oneAtATime = (0,p_limit/* default */.A)(1);
    waiting = new Set();
    /** The layer's files as they were before an init that succeeded. */
    started = new Map();
    start(layer, open) {
        const { before, inputs, terragrunt, workspace } = layer.settings;
        // These inits may need what the upstream creates, or have effects outside the data directory.
        if (before || inputs.length > 0 || terragrunt || workspace || layer.problems.length > 0)
            return;
        this.waiting.add(layer);
        void this.oneAtATime(async () => {
            if (!this.waiting.delete(layer) || this.started.has(layer))
                return;
            const attempt = (async () => {
                const engine = open();
                const files = filesOf(layer, engine);
                await engine.init();
                return files;
            })().catch(() => undefined);
            this.started.set(layer, attempt);
            await attempt;
        });
    }
    /** Runs `init` unless an early one succeeded and the layer's files have not changed since. */
    async init(layer, engine) {
        const early = this.started.get(layer);
        this.started.set(layer, Promise.resolve(undefined));
        const files = await early;
        if (files === undefined || files !== filesOf(layer, engine))
            await engine.init();
    }
    async close() {
        this.waiting.clear();
        await this.oneAtATime(() => undefined);
    }
}
function filesOf({ settings }, { dir }) {
    const names = [...(0,external_node_fs_.readdirSync)(dir).filter((name) => !name.startsWith(".")), settings.backendFile ?? []].flat();
    return names.map((name) => `${name} ${(0,external_node_fs_.statSync)((0,external_node_path_.resolve)(dir, name), { throwIfNoEntry: false })?.mtimeMs}`).join("\n");
}

;// CONCATENATED MODULE: ./src/run/open-layers.ts






/** The layer has to wait: it cannot be planned on values that do not exist yet. */
class NoUpstreamState extends Error {
    upstream;
    constructor(upstream) {
        super(`\`${upstream}\` has no state yet.`);
        this.upstream = upstream;
    }
}
/** Sets up each layer's engine once in a job, whether the layer is planned or only its outputs are read. */
class OpenLayers {
    options;
    byName;
    entries = new Map();
    inits = new EarlyInits();
    constructor(options) {
        this.options = options;
        this.byName = new Map(options.analysis.layers.map((layer) => [layer.name, layer]));
    }
    named(name) {
        const layer = this.byName.get(name);
        if (!layer)
            throw new user_error/* UserError */.y(`There is no layer \`${name}\`. \`layergate graph\` lists the layers.`);
        return layer;
    }
    upstreamsOf(layer) {
        return layer.needs.flatMap((need) => this.byName.get(need.layer) ?? []);
    }
    /** The layer's engine, initialised, with its upstreams' present outputs as inputs. */
    async forPlanning(layer) {
        const entry = this.entry(layer);
        await this.handOverInputs(layer, entry);
        if (layer.settings.terragrunt)
            await this.checkDependencies(layer, entry);
        await this.initialise(layer, entry);
        return entry;
    }
    outputsOf(layer, waiting = []) {
        if (waiting.includes(layer))
            throw new user_error/* UserError */.y(`\`${layer.name}\` takes inputs from itself. Cut that cycle.`);
        const entry = this.entry(layer);
        entry.outputs ??= (async () => {
            // Its backend may need its own inputs, such as an address.
            if (!entry.ready)
                await this.handOverInputs(layer, entry, [...waiting, layer]);
            await this.initialise(layer, entry);
            const outputs = await entry.engine.outputs();
            this.options.redactor.add(secretsInOutputs(outputs));
            return outputs;
        })();
        entry.outputs.catch(() => this.forgetOutputs(layer));
        return entry.outputs;
    }
    async hasState(layer) {
        const entry = this.entry(layer);
        await this.initialise(layer, entry);
        const state = await entry.engine.pullState();
        return Object.keys(state?.outputs ?? {}).length > 0 || (state?.resources ?? []).some((r) => r.mode === "managed");
    }
    /** Starts `init` for the downstream layers that read outputs which an apply is about to change. */
    initialiseDownstream(upstream, changing) {
        const isTouched = ({ layer, outputs }) => layer === upstream.name && changing.some((name) => !Array.isArray(outputs) || outputs.includes(name));
        for (const downstream of this.byName.values()) {
            if (downstream.managed && downstream.needs.some(isTouched))
                this.inits.start(downstream, () => this.entry(downstream).engine);
        }
    }
    async close() {
        await this.inits.close();
        await this.options.engines.close();
    }
    forgetOutputs(layer) {
        this.entry(layer).outputs = undefined;
    }
    entry(layer) {
        const { engines, engineFor } = this.options;
        let entry = this.entries.get(layer.name);
        if (!entry) {
            entry = { engine: engines.open(layer, engineFor(layer)), inputSecrets: [] };
            this.entries.set(layer.name, entry);
        }
        return entry;
    }
    initialise(layer, entry) {
        const { redactor, analysis, onProgress } = this.options;
        const { before } = layer.settings;
        entry.ready ??= (async () => {
            const hook = before === undefined ? undefined : await entry.engine.prepare(before);
            // Secrets are collected after the hook, because it may have decrypted a var file.
            redactor.add(declaredSecrets(layer, analysis, entry.engine));
            if (hook && !hook.ok) {
                throw new user_error/* UserError */.y(`The \`before\` command of \`${layer.name}\` failed in \`${layer.dir}\`: ${before}\n\n${hook.output}`.trim());
            }
            onProgress(layer.name, { kind: "engine-command", engine: entry.engine.name, command: "init" });
            await this.inits.init(layer, entry.engine);
        })();
        return entry.ready;
    }
    async handOverInputs(layer, entry, waiting = [layer]) {
        const inputs = { variables: {}, environment: {}, files: {} };
        const secrets = [];
        for (const input of layer.settings.inputs) {
            const { value, sensitive } = await this.outputFor(layer, input, waiting);
            secrets.push(...secretsIn(value, sensitive, input.output));
            if (input.kind === "var")
                inputs.variables[input.name] = value;
            else
                inputs[input.kind === "env" ? "environment" : "files"][input.name] = asText(value);
        }
        entry.engine.setInputs(inputs);
        entry.inputSecrets = secrets;
    }
    /** Terragrunt would plan on `mock_outputs` where a dependency's real outputs are missing. */
    async checkDependencies(layer, entry) {
        const read = new Map();
        for (const need of dependenciesRead(layer)) {
            const real = await this.outputsOf(this.named(need.layer), [layer]);
            if (Object.keys(real).length === 0)
                throw new NoUpstreamState(need.layer);
            entry.inputSecrets.push(...secretsInOutputs(real));
            read.set(need, real);
        }
        await this.initialise(layer, entry);
        const unit = await entry.engine.renderUnit();
        this.options.redactor.add(secretsAmong(unit.inputs ?? {}, this.options.analysis.rootOf(layer)));
        refuseDisabledMocks(layer.name, unit);
        refuseStrayDependencies(layer, unit, this.options.root, this.upstreamsOf(layer));
        for (const [{ layer: upstream, dependencyOutputs, reasons }, real] of read) {
            if (reasons.some(({ via }) => mergesMocks(unit, via, real, dependencyOutputs)))
                throw new NoUpstreamState(upstream);
        }
    }
    async outputFor(layer, input, waiting) {
        const upstream = this.named(input.layer);
        const outputs = await this.outputsOf(upstream, waiting);
        const output = Object.hasOwn(outputs, input.output) ? outputs[input.output] : undefined;
        if (output)
            return output;
        if (Object.keys(outputs).length === 0)
            throw new NoUpstreamState(upstream.name);
        throw new user_error/* UserError */.y(`\`${layer.name}\` takes \`${input.kind}.${input.name}\` from the output \`${input.output}\` of \`${upstream.name}\`, whose state does not have it. Apply \`${upstream.name}\`, and check that the output is not null.`);
    }
}

;// CONCATENATED MODULE: ./src/run/output-changes.ts


function valuesOf(outputs) {
    return new Map(Object.entries(outputs).map(([name, { value }]) => [name, value]));
}
/** A plan of the whole layer lists every output, so that most applies need no further call of the engine. */
function watchOutputs(plan) {
    const changes = Object.entries(plan.output_changes);
    const known = changes.every(([, change]) => !hasMark(change.after_unknown));
    return {
        before: new Map(changes.map(([name, change]) => [name, change.before])),
        planned: known ? new Map(changes.map(([name, change]) => [name, change.after])) : undefined,
    };
}
async function watchStoredOutputs(engine) {
    return { before: valuesOf(await engine.outputs()) };
}
function changedSince({ before }, outputs) {
    return differences(before, valuesOf(outputs));
}
/** Undefined when neither the plan nor what the apply printed has every value. */
function changedByCleanApply(watch, printed) {
    if (watch.planned)
        return differences(watch.before, watch.planned);
    const isComplete = printed && Object.values(printed).every(({ value }) => value !== undefined);
    return isComplete ? changedSince(watch, printed) : undefined;
}
function differences(before, after) {
    const names = new Set([...before.keys(), ...after.keys()]);
    return [...names].filter((name) => !(0,external_node_util_.isDeepStrictEqual)(before.get(name) ?? null, after.get(name) ?? null)).sort();
}

;// CONCATENATED MODULE: ./src/run/rescue-state.ts




const ERRORED_STATE = "errored.tfstate";
const LOCK_ERROR = /^Error (acquiring|releasing) the state lock/;
function lostState(diagnostics) {
    return diagnostics.some(({ detail }) => detail.includes(ERRORED_STATE));
}
function command(engine, layer) {
    return layer.settings.terragrunt ? "terragrunt run --" : engine.name;
}
function where(layer) {
    const { workspace, backendFile } = layer.settings;
    const variant = [
        backendFile && `initialised with \`${backendFile}\``,
        workspace && `in the workspace \`${workspace}\``,
    ];
    return [`in \`${layer.dir}\``, ...variant.filter(Boolean)].join(", ");
}
/**
 * Pushes a state that the engine could not save, after moving it out of the checkout, where an artifact might pick it
 * up. `mayPush` is false when the file could belong to another variant.
 */
async function rescueState(engine, layer, mayPush) {
    const written = (0,external_node_path_.join)(await engine.workingDir(), ERRORED_STATE);
    if (!(0,external_node_fs_.existsSync)(written))
        return { saved: false, advice: [] };
    // This is outside the job's temporary directory, which is removed when the job ends.
    const keptDir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "unsaved-state-"));
    const kept = (0,external_node_path_.join)(keptDir, ERRORED_STATE);
    (0,external_node_fs_.copyFileSync)(written, kept);
    (0,external_node_fs_.chmodSync)(kept, 0o600);
    (0,external_node_fs_.rmSync)(written);
    let refusals = [];
    if (mayPush) {
        try {
            await engine.pushState(kept);
            (0,external_node_fs_.rmSync)(keptDir, { recursive: true });
            const advice = [
                "The engine could not save the state, so Layergate pushed it again. That worked: nothing is lost.",
            ];
            return { saved: true, advice };
        }
        catch (error) {
            if (error instanceof EngineError)
                refusals = error.diagnostics;
        }
    }
    const advice = [
        `The state could not be saved, and is kept at ${kept} on the machine that ran this. It holds secrets, and the only record of this apply. Before any other apply, run \`${command(engine, layer)} state push ${kept}\` ${where(layer)}.`,
        ...lockAdvice(refusals, engine, layer),
    ];
    return { saved: false, advice };
}
/** Explains how to release a state lock that these errors name, or that a killed engine may have left. */
function lockAdvice(diagnostics, engine, layer, killed = false) {
    const errors = diagnostics.filter(({ summary }) => LOCK_ERROR.test(summary));
    if (errors.length === 0 && !killed)
        return [];
    const id = errors.map(({ detail }) => /\bID(?::\s+|=)([^\s",]+)/.exec(detail)?.[1]).find(Boolean);
    const unlock = `\`${command(engine, layer)} force-unlock ${id ?? "ID"}\` ${where(layer)}`;
    return [
        id
            ? `The state is locked, with the lock ID ${id}. If no apply is running, one that was killed left it behind: run ${unlock}.`
            : `The state may still be locked. If the next apply says so, it gives the lock's ID: run ${unlock}.`,
    ];
}

;// CONCATENATED MODULE: ./src/run/upstream-secrets.ts



/** The outputs that a layer's upstreams declare sensitive. Read through remote state, they lose that mark. */
function sensitiveUpstreamOutputs(layer, layers) {
    return layers.upstreamsOf(layer).flatMap(({ outputs }) => outputs.filter((o) => o.sensitive).map((o) => o.name));
}
function readsSecrets({ outputs, reasons }, upstream) {
    const isRead = (name) => !Array.isArray(outputs) || outputs.includes(name);
    const readsAnything = outputs !== "unknown" || reasons.some(({ kind }) => kind !== "config");
    return readsAnything && upstream.outputs.some(({ name, sensitive }) => sensitive && isRead(name));
}
/** The layers whose sensitive outputs this one reads. */
function secretSources(layer, layers) {
    return layers
        .upstreamsOf(layer)
        .filter((upstream) => layer.needs.some((need) => need.layer === upstream.name && readsSecrets(need, upstream)));
}
/** The sources of secrets further upstream. A layer in between can pass one on in an output that is not sensitive. */
function distantSecretSources(layer, layers) {
    const ancestors = new Set(layers.upstreamsOf(layer));
    for (const ancestor of ancestors)
        for (const upstream of layers.upstreamsOf(ancestor))
            ancestors.add(upstream);
    return [...new Set([...ancestors].flatMap((ancestor) => secretSources(ancestor, layers)))];
}
/** Adds these layers' sensitive outputs to the redactor. False when some cannot be read, as with other credentials. */
async function learnOutputs(sources, layers) {
    const results = await Promise.allSettled(sources.map((source) => layers.outputsOf(source)));
    return results.every(({ status }) => status === "fulfilled");
}
/** A plan has only an upstream's current secrets. Those from before a rotation are still in this layer's state. */
async function formerUpstreamSecrets(plan, names, engine) {
    const changes = [...changedResources(plan).map(({ change }) => change), ...changedOutputs(plan).map(([, c]) => c)];
    if (names.length === 0 || changes.every(({ before }) => before === null))
        return [];
    const state = await engine.pullState();
    return (state?.resources ?? [])
        .filter(({ type }) => type === "terraform_remote_state")
        .flatMap(({ instances }) => instances.map(({ attributes }) => partOf(attributes.outputs, "value")))
        .flatMap((outputs) => names.flatMap((name) => secretsIn(partOf(outputs, name), true)));
}

;// CONCATENATED MODULE: ./src/run/step-applier.ts





const STALE_PLAN = "Saved plan is stale";
/** Applies saved plans, and finds out what an apply that went wrong has left behind. */
class StepApplier {
    options;
    /** Applies under way, and whether another has run in the same directory meanwhile. */
    running = new Map();
    constructor(options) {
        this.options = options;
    }
    async apply(step) {
        const { layers, failures } = this.options;
        const { layer, engine } = step;
        const run = { sharedDirectory: false };
        for (const [other, itsRun] of this.running) {
            if (other.dir === layer.dir)
                run.sharedDirectory = itsRun.sharedDirectory = true;
        }
        this.running.set(layer, run);
        let changedOutputs = [];
        let started = false;
        try {
            const watch = step.outputs ?? (await watchStoredOutputs(engine));
            const attempt = await engine.apply(step, (progress) => this.report(layer, progress));
            started = true;
            layers.forgetOutputs(layer);
            // The engine refuses to push a state of another lineage, but an empty backend would accept another variant's
            // state.
            if (!attempt.ok)
                return await this.explain(step, attempt, watch, step.plan.hasState || !run.sharedDirectory);
            changedOutputs = changedByCleanApply(watch, attempt.outputs) ?? (await this.readChanges(step, watch));
            await step.afterApply?.();
            return { kind: "applied", changedOutputs };
        }
        catch (error) {
            const failure = failures.fromError(layer, error);
            if (started && error instanceof Cancelled)
                return { kind: "interrupted", error: failure.error };
            return { ...failure, changedOutputs, planAgain: false };
        }
        finally {
            this.running.delete(layer);
        }
    }
    report(layer, progress) {
        const { redactor, onProgress } = this.options;
        onProgress(layer.name, { kind: "resource", ...progress, address: redactor.address(progress.address) });
    }
    /** When the outputs cannot be read, all that might have changed count as changed. */
    readChanges({ layer, plan }, watch) {
        return this.options.layers.outputsOf(layer).then((outputs) => changedSince(watch, outputs), () => plan.outputs);
    }
    async explain(step, { diagnostics, killed }, watch, mayPush) {
        const { layers, redactor, failures, signal } = this.options;
        const { layer, engine, plan } = step;
        const rescue = lostState(diagnostics) ? await rescueState(engine, layer, mayPush) : undefined;
        const advice = [...(rescue?.advice ?? []), ...lockAdvice(diagnostics, engine, layer, killed)];
        // The apply may have made secrets, such as a password, that the plan did not have.
        const state = rescue?.saved === false ? undefined : await engine.showState().catch(() => undefined);
        if (state)
            redactor.add(secretsInState(state, sensitiveUpstreamOutputs(layer, layers)));
        const withValues = state !== undefined || !diagnostics.some(({ address, range }) => address ?? range);
        if (signal.aborted || killed) {
            advice.unshift("The apply was interrupted, and may have changed some resources. Plan again to see what is left.");
            return { kind: "interrupted", error: failures.fromDiagnostics(layer, diagnostics, { advice, withValues }).error };
        }
        const explained = await step.explainFailedApply?.(diagnostics).catch(() => undefined);
        return {
            ...failures.fromDiagnostics(layer, diagnostics, { advice, withValues, findings: explained?.findings }),
            changedOutputs: state ? changedSince(watch, state.values?.outputs ?? {}) : plan.outputs,
            planAgain: explained?.planAgain === true || diagnostics.some(({ summary }) => summary === STALE_PLAN),
        };
    }
}

// EXTERNAL MODULE: ./src/modules/instance.ts
var modules_instance = __webpack_require__(5194);
// EXTERNAL MODULE: ./src/stages/code/provider-users.ts
var provider_users = __webpack_require__(4213);
// EXTERNAL MODULE: ./src/hcl/position.ts
var hcl_position = __webpack_require__(7292);
;// CONCATENATED MODULE: ./src/stages/diagnostics/diagnostic-blocks.ts



/** The resource, module call or provider that a diagnostic points into, once for each place where its module is called. */
function blocksAt(root, { range }) {
    if (!range)
        return [];
    const file = range.filename.replaceAll("\\", "/");
    const { line } = range.start;
    const isAround = (block) => external_node_path_.posix.basename(block.source.path) === external_node_path_.posix.basename(file) &&
        (0,hcl_position/* placeOf */.$)(block).line <= line &&
        line <= (0,hcl_position/* placeOf */.$)({ source: block.source, start: block.end }).line;
    const found = root.instances().flatMap((instance) => {
        const { resources, calls, providers } = instance.module;
        const around = (blocks, describe) => [...blocks].flatMap(([name, block]) => {
            if (!isAround(block))
                return [];
            const [address, provider] = describe(name);
            return { instance, block, address: instance.prefix + address, provider };
        });
        return [
            ...around(resources, (name) => {
                const node = instance.node(name);
                return [name, node && (0,modules_instance/* providerOf */.lc)(node)];
            }),
            ...around(calls, (name) => [`module.${name}`, undefined]),
            ...around(providers, (name) => [`provider.${name}`, instance.provider(name)]),
        ];
    });
    // The engine's path differs from ours under a symlink, Terragrunt's copy or a data directory, so the longest common
    // ending wins.
    const ours = external_node_path_.posix.join(root.top.module.dir, file);
    const best = Math.max(...found.map(({ block }) => sharedEnding(block.source.path, ours)));
    return found.filter(({ block }) => sharedEnding(block.source.path, ours) === best);
}
function sharedEnding(a, b) {
    const [left, right] = [`/${a}`.split("/").reverse(), `/${b}`.split("/").reverse()];
    const differing = left.findIndex((part, index) => part !== right[index]);
    return differing < 0 ? left.length : differing;
}

;// CONCATENATED MODULE: ./src/providers/errors.ts
const KUBERNETES = ["kubernetes", "helm", "kubectl"];
/** The first that matches counts. */
const KNOWN_ERRORS = [
    {
        symptom: "unknown-keys",
        says: /^Invalid (?:for_each|count) argument .*(?:cannot be determined until apply|known only after apply)/,
    },
    {
        symptom: "no-crd",
        says: /API did not recognize GroupVersionKind|no matches for (?:kind|group)|Failed to determine GroupVersionResource/,
        providers: KUBERNETES,
    },
    { symptom: "no-kubeconfig", says: /'config_paths?[^']*' refers to an invalid path/, providers: ["kubernetes"] },
    { symptom: "no-file", says: /no file exists at|Read local (?:sensitive )?file data source error/ },
    {
        symptom: "no-address",
        says: /Failed to construct REST client|Failed to get RESTMapper client|no server defined|no configuration has been provided/,
        providers: KUBERNETES,
    },
    { symptom: "no-address", says: /failed to configure Vault address/, providers: ["vault"] },
    { symptom: "no-address", says: /unsupported protocol scheme ""|No api_url provided/ },
    { symptom: "no-address", says: /tcp (?:127\.0\.0\.1|\[::1\]|localhost)?:(?:0|80|8080): connect: connection refused/ },
    {
        symptom: "unreachable",
        says: /connection refused|no such host|i\/o timeout|cluster unreachable|Unauthorized|authentication failed|Access denied for user/,
    },
];

;// CONCATENATED MODULE: ./src/stages/diagnostics/known-error.ts

function knownError({ summary, detail }) {
    const text = `${summary} ${detail}`.replace(/\s+/g, " ");
    return KNOWN_ERRORS.find(({ says }) => says.test(text));
}

// EXTERNAL MODULE: ./src/stages/files/written-files.ts + 2 modules
var written_files = __webpack_require__(2991);
// EXTERNAL MODULE: ./src/hazards/code/code-findings.ts + 15 modules
var code_findings = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/hazards/code/rule.ts
var rule = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/hazards/names.ts
var names = __webpack_require__(9453);
// EXTERNAL MODULE: ./src/modules/expression-scope.ts
var expression_scope = __webpack_require__(2050);
;// CONCATENATED MODULE: ./src/hazards/plan/attribute-type-changed.ts





const WRONG_TYPE = /^Inappropriate value for attribute "([^"]+)": (.*)$/s;
/** Captures only the name of the type, because the rest of the detail may quote a value. */
const WANTED = /(?:^|: )(?:an? )?((?:(?:list|set|map) of )*(?:string|number|bool|object|tuple|dynamic|any single type))(?: is)? required/;
const BLOCK_WANTED = /^An argument named "([^"]+)" is not expected here\. Did you mean to define a block/;
const ARGUMENT_WANTED = /^Blocks of type "([^"]+)" are not expected here\. Did you mean to define argument/;
function editFor(name, wanted, value, detail) {
    const isStructure = value?.kind === "object" || value?.kind === "tuple" || /but have (?:object|tuple|map|list)/.test(detail);
    if (wanted === "string" && !/^(?:element|attribute) /.test(detail) && (isStructure || value?.kind !== "literal")) {
        return `Wrap the value: \`${name} = yamlencode(…)\`, or \`${name} = jsonencode(…)\` where the provider's documentation asks for JSON.`;
    }
    if (/^(?:list|set) of/.test(wanted) && value?.kind !== "tuple")
        return `Put the value in a list: \`${name} = […]\`.`;
    if (/^map of|^object/.test(wanted) && value?.kind === "call" && /^(?:yaml|json)encode$/.test(value.name)) {
        return `Take \`${value.name}\` away, and give \`${name}\` the value itself.`;
    }
    return `Give \`${name}\` the type that the provider's documentation names.`;
}
function mismatchIn({ detail, range }, { instance, block }) {
    const [, asBlock] = BLOCK_WANTED.exec(detail) ?? [];
    if (asBlock)
        return { name: asBlock, wanted: "a block", edit: `Drop the equals sign: \`${asBlock} { … }\`.` };
    const [, asArgument] = ARGUMENT_WANTED.exec(detail) ?? [];
    if (asArgument)
        return { name: asArgument, wanted: "an argument", edit: `Add an equals sign: \`${asArgument} = { … }\`.` };
    const [, name, rest = ""] = WRONG_TYPE.exec(detail) ?? [];
    if (!name)
        return undefined;
    const argument = (0,expression_scope/* argumentsOf */.aX)(instance, block).find(({ attribute }) => attribute.name === name && (0,hcl_position/* placeOf */.$)(attribute).line === range?.start.line);
    const wanted = WANTED.exec(rest)?.[1];
    return {
        name: argument?.path.join(".") ?? name,
        wanted: wanted ? `of type ${wanted}` : "of another type",
        edit: editFor(name, wanted ?? "", argument?.attribute.value, rest),
    };
}
function attributeTypeChanged({ root, layer, former }, diagnostics) {
    return errorsIn(diagnostics).flatMap((error) => {
        const [located] = /^(?:Incorrect attribute value type|Unsupported (?:argument|block type))$/.test(error.summary)
            ? blocksAt(root, error)
            : [];
        const mismatch = located?.provider && mismatchIn(error, located);
        if (!located?.provider || !mismatch)
            return [];
        const { name, wanted, edit } = mismatch;
        const { source } = located.provider;
        const [before, now] = [former?.layer.providerVersions[source], layer.providerVersions[source]];
        const moved = before && now && before !== now ? ` This change moves it from \`${before}\` to \`${now}\`.` : "";
        const version = now && !moved ? ` \`${now}\`` : "";
        const { subject, alsoAt = [], ...place } = (0,rule/* atBlock */.d)(located, located.address);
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

// EXTERNAL MODULE: ./src/config/rules.ts
var rules = __webpack_require__(7794);
// EXTERNAL MODULE: ./src/hazards/finalise.ts + 1 modules
var finalise = __webpack_require__(986);
;// CONCATENATED MODULE: ./src/hazards/plan/layer-context.ts


/** A rule's hazards, at the level that the config gives them, without those that are silenced. */
function findingsOf(rule, hazards, { layer, graph, config }) {
    const usual = {
        rule,
        severity: rules/* RULE_LEVELS */.D[rule],
        handled: false,
        confidence: "certain",
        layers: [layer.name],
    };
    // Each is finalised separately, because several can share a place, as two removed providers do.
    const distinct = new Map(hazards.map((hazard) => [`${hazard.file}:${hazard.line}:${hazard.subject}`, hazard]));
    return [...distinct.values()].flatMap((hazard) => (0,finalise/* finaliseFindings */.O)([{ ...usual, ...hazard }], graph.tree, config));
}
/** For a hazard whose block the code no longer has. */
function atRootModule({ root, layer }, subject) {
    return { file: root.top.module.files[0]?.path ?? layer.dir, line: 1, subject };
}

// EXTERNAL MODULE: ./src/modules/trace.ts + 2 modules
var trace = __webpack_require__(6998);
// EXTERNAL MODULE: ./src/providers/servers.ts
var providers_servers = __webpack_require__(4982);
;// CONCATENATED MODULE: ./src/providers/connection-variables.ts

/** The variable names for servers whose variables do not start with the provider's name. */
const BY_SERVER = {
    "Kubernetes cluster": /^KUBE(?:_|CONFIG|RNETES_SERVICE_)/,
    "PostgreSQL server": /^PG[A-Z]+$/,
    "Rancher server": /^RANCHER_/,
};
/** The provider whose environment variables a state backend also reads. */
const PROVIDER_OF_BACKEND = new Map(Object.entries({ pg: "postgresql", kubernetes: "kubernetes", consul: "consul" }));
/** The environment variables that can tell a provider with no settings where to connect. */
function connectionVariables(providerType, env) {
    const server = providers_servers/* CLIENTS */.ro.get(providerType)?.server;
    const pattern = server && BY_SERVER[server];
    const isForProvider = (name) => pattern?.test(name) ?? name.startsWith(`${providerType.toUpperCase()}_`);
    return Object.keys(env).filter((name) => env[name] && isForProvider(name));
}

// EXTERNAL MODULE: ./src/stages/code/reads.ts
var code_reads = __webpack_require__(992);
// EXTERNAL MODULE: ./src/stages/files/provider-files.ts
var provider_files = __webpack_require__(5776);
// EXTERNAL MODULE: ./src/repo/memo.ts
var memo = __webpack_require__(5884);
;// CONCATENATED MODULE: ./src/stages/plans/state-objects.ts



const PROVIDER = /^(.*?)provider\["([^"]+)"\](?:\.([^[]+))?/;
function stateObjectsIn(state) {
    return (state?.resources ?? []).flatMap(({ module, mode, type, name, provider, instances }) => {
        const resource = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
        const [, prefix = "", written = "", alias] = PROVIDER.exec(provider) ?? [];
        const source = (0,modules_module/* providerSource */.hU)(written);
        return instances
            .filter(({ deposed }) => deposed === undefined)
            .map(({ index_key: key, attributes, dependencies }) => ({
            address: (0,plan_address/* withKey */.iC)(resource, key),
            block: (0,plan_address/* withoutKeys */.Pe)(resource),
            key,
            managed: mode === "managed",
            type,
            provider: idOf(prefix, source, alias),
            providerType: source.slice(source.lastIndexOf("/") + 1),
            attributes,
            dependencies,
        }));
    });
}
function idOf(prefix, source, alias) {
    return `${prefix}provider["${source}"]${alias ? `.${alias}` : ""}`;
}
/** Names a configuration as the state does: by the provider's source, not by its local name. */
function configurationId({ instance, source, alias }) {
    return idOf(instance.prefix, source, alias);
}
function isStored(node, stored) {
    return stored.some(({ block }) => (0,plan_address/* isWithin */.UO)(block, node.address));
}
/** The managed objects that only this configuration can reach. */
function objectsOf(provider, stored) {
    const id = configurationId(provider);
    return stored.filter((object) => object.managed && object.provider === id);
}
/** The managed objects of each configuration. */
function byProvider(stored) {
    const groups = new Map();
    for (const object of stored)
        if (object.managed)
            (0,memo/* remember */.kY)(groups, object.provider, () => []).push(object);
    return groups;
}

// EXTERNAL MODULE: ./src/stages/boundaries/from-code.ts
var from_code = __webpack_require__(8644);
// EXTERNAL MODULE: ./src/stages/boundaries/key-boundaries.ts + 1 modules
var key_boundaries = __webpack_require__(3233);
// EXTERNAL MODULE: ./src/stages/boundaries/provider-boundaries.ts + 1 modules
var provider_boundaries = __webpack_require__(6750);
;// CONCATENATED MODULE: ./src/stages/boundaries/from-engine.ts












function isOfProvider(boundary) {
    return "provider" in boundary;
}
/** The boundaries in the code, plus those of providers that only the state still uses, since deletes need them too. */
function boundariesWithState(root, stored) {
    const inUse = (0,from_code/* boundariesOf */._t)(root).filter((boundary) => !isOfProvider(boundary) || !boundary.switchedOff || objectsOf(boundary.provider, stored).length > 0);
    const onlyStored = (0,provider_users/* configuredProviders */.Hv)(root)
        .filter((provider) => (0,provider_users/* usersOf */.ev)(root, provider).length === 0 && objectsOf(provider, stored).length > 0)
        .flatMap((provider) => {
        const causes = (0,provider_boundaries/* causesOf */.cZ)(root, (0,code_reads/* readByProvider */.X7)(provider).reads);
        const files = (0,provider_files/* unlinkedFiles */.u)(root, provider, causes);
        const sides = { provider, behind: [], switchedOff: true };
        return [
            ...(causes.length > 0 ? [{ ...sides, kind: "provider-settings", causes }] : []),
            ...(files ? [{ ...sides, kind: "file", causes: files.causes, paths: files.paths }] : []),
        ];
    });
    // A resource that holds both a CRD and its objects cannot be applied before itself.
    const splittable = inUse.flatMap((boundary) => {
        if (boundary.kind !== "crd")
            return [boundary];
        const causes = boundary.causes.filter(({ node }) => node !== boundary.manifest);
        return causes.length > 0 ? [{ ...boundary, causes }] : [];
    });
    return [...splittable, ...onlyStored];
}
/** The boundaries that explain the errors `Invalid for_each argument` and `Invalid count argument`. */
function keyBoundariesIn(root, diagnostics) {
    return errorsIn(diagnostics)
        .filter((error) => knownError(error)?.symptom === "unknown-keys")
        .flatMap((error) => blocksAt(root, error))
        .flatMap(({ instance, block }) => {
        const repetition = (0,modules_module/* repetitionOf */.ht)(block);
        if (!repetition)
            return [];
        // The whole value is traced, because a function can make the keys unknown when any part of its input is.
        const { name, value, source, start } = repetition;
        const trail = { address: name, source, start, previous: undefined };
        const { reads } = (0,code_reads/* trace */.uP)((tracer) => tracer.add(value, (0,expression_scope/* scopeOf */.Od)(instance, repetition), [], trail));
        const causes = (0,provider_boundaries/* causesOf */.cZ)(root, reads);
        return causes.length > 0 ? [(0,key_boundaries/* keyBoundary */.o)({ instance, block }, causes)] : [];
    });
}
function zeroBoundary(root, { node, reads }) {
    return { kind: "learned", causes: (0,provider_boundaries/* causesOf */.cZ)(root, reads), behind: [node] };
}

// EXTERNAL MODULE: ./src/stages/code/block-instances.ts
var block_instances = __webpack_require__(8081);
// EXTERNAL MODULE: ./src/hcl/syntax.ts
var syntax = __webpack_require__(108);
;// CONCATENATED MODULE: ./src/providers/host-types.ts
/** Resources that hold a value, a file or a delay. A provider may read them, but cannot connect to them. */
const NEVER_A_HOST = /^(?:random|tls|local|time)_|(?:^|_)(?:secret|parameter|password|token|key|credentials?|certificate)(?:_|$)/;
/** Resources that can run any kind of server, so their type does not say which. */
const MAY_BE_A_HOST = /^(?:terraform_data|null_resource)$|_(?:instance|container|server|droplet|machine)$/;
/** The names of provider settings that give the server's address, as opposed to credentials. */
const ADDRESS_SETTING = /host|endpoint|url|addr|server|port|^kubernetes$|config|cluster|project|subscription|workspace/;
/** The names of provider settings that hold the path of a file without which the provider falls back to a default. */
const KUBECONFIG_SETTING = /^(?:config_paths?|kube_?config_path)$/;
/** Resources whose state has all that is needed to write their file again. */
const FILE_TYPES = new Set(["local_file", "local_sensitive_file"]);

// EXTERNAL MODULE: ./src/modules/dependency-graph.ts
var dependency_graph = __webpack_require__(2545);
// EXTERNAL MODULE: ./src/stages/boundaries/boundary.ts
var boundaries_boundary = __webpack_require__(1598);
;// CONCATENATED MODULE: ./src/stages/hosts/provider-hosts.ts







function nearestManaged(node) {
    const found = new Set((0,dependency_graph/* dependenciesOf */.hk)(node));
    for (const each of found)
        if ((0,provider_boundaries/* onlyReads */.AD)(each))
            for (const next of (0,dependency_graph/* dependenciesOf */.hk)(each))
                found.add(next);
    return [...found].filter((each) => !(0,provider_boundaries/* onlyReads */.AD)(each));
}
function writersOf({ kind, causes }) {
    return causes.filter(({ node }) => kind === "file" || FILE_TYPES.has(node.type));
}
/**
 * The resources that a provider's files are made from. Replacing one does not always run the writer's provisioner
 * again.
 */
function inputsOfFileWriters(boundary) {
    return writersOf(boundary).flatMap(({ node }) => nearestManaged(node));
}
/** A writer is assumed to run the server too when it has a destroy provisioner, or depends on no other resource. */
function runsServer(writer) {
    const cleansUp = writer.block.blocks.some((block) => (0,modules_module/* providerKey */.JT)((0,syntax/* attributeOf */.w4)(block, "when")?.value) === "destroy");
    return cleansUp || providers_servers/* SERVER_TYPES */.oT.has(writer.type) || nearestManaged(writer).length === 0;
}
/** Whether a value that a provider's setting reads is the server's address, as opposed to a credential. */
function givesAddress({ ordering, links: [setting, ...rest] }) {
    const isOfOtherProvider = rest.some(({ address }) => /(?:^|\.)provider\./.test(address));
    return !ordering && !isOfOtherProvider && ADDRESS_SETTING.test(setting?.address.split(".").at(-1) ?? "");
}
/** Of the resources that an address comes from, keeps those that can host a provider's objects. */
function hostsAmong(causes) {
    const servers = causes.filter(({ node }) => providers_servers/* SERVER_TYPES */.oT.has(node.type));
    return servers.length > 0 ? servers : causes.filter(({ node }) => !NEVER_A_HOST.test(node.type));
}
/** What the provider connects to. */
function hostsOf(boundary) {
    if (boundary.kind === "implicit-server")
        return boundary.causes;
    const writers = writersOf(boundary);
    return hostsAmong([
        ...boundary.causes.filter((cause) => (writers.includes(cause) ? runsServer(cause.node) : givesAddress(cause))),
        ...writers.flatMap(({ node, links }) => nearestManaged(node).map((source) => (0,boundaries_boundary/* orderingCause */.O)(source, [...links, (0,boundaries_boundary/* linkTo */.u)(node)]))),
    ]);
}

;// CONCATENATED MODULE: ./src/stages/hosts/former-hosts.ts







/**
 * The code at the merge base is the best evidence. Without it the state is used, because the engine records the
 * dependencies of a provider's settings on each of that provider's objects.
 */
function formerHosts(objects, stored, formerRoot) {
    const [first] = objects;
    if (!first)
        return [];
    const inBase = (formerRoot ? (0,provider_boundaries/* providerBoundaries */.w)(formerRoot) : [])
        .filter(({ provider }) => configurationId(provider) === first.provider)
        .flatMap(hostsOf)
        .map(({ node }) => node.address);
    const server = providers_servers/* CLIENTS */.ro.get(first.providerType)?.server;
    const hosts = new Map();
    for (const { block, type, managed, provider } of stored) {
        if (!managed || provider === first.provider || NEVER_A_HOST.test(type))
            continue;
        const isOfKind = providers_servers/* SERVER_TYPES */.oT.get(type)?.some(({ kind }) => kind === server) === true;
        const isShared = () => objects.every(({ dependencies }) => dependencies.includes(block));
        if (inBase.includes(block) || (isOfKind && isShared()))
            hosts.set(block, { block, certain: true });
        else if (server && MAY_BE_A_HOST.test(type) && isShared())
            hosts.set(block, { block, certain: false });
    }
    const found = [...hosts.values()];
    return found.some(({ certain }) => certain) ? found.filter(({ certain }) => certain) : found;
}
/** Whether a `moved` or `removed` block covers an address that the code no longer has. */
function isAccountedFor(root, address) {
    return root.instances().some(({ module, prefix }) => module.otherBlocks.some((block) => {
        const from = (0,syntax/* attributeOf */.w4)(block, "from")?.value;
        const written = from && block.source.text.slice(from.start, from.end).replace(/^"|"$/g, "");
        return written !== undefined && (0,plan_address/* isWithin */.UO)(address, prefix + (0,plan_address/* withoutKeys */.Pe)(written));
    }));
}

// EXTERNAL MODULE: ./src/modules/evaluation/module-values.ts
var module_values = __webpack_require__(3689);
// EXTERNAL MODULE: ./src/modules/evaluation/type-conversion.ts
var type_conversion = __webpack_require__(327);
;// CONCATENATED MODULE: ./src/stages/plans/live-values.ts








/** The values inside one instance of a module, with what a plan or a state says of variables and resources. */
class LiveValues extends module_values/* ModuleValues */.T {
    knownValues;
    prefix;
    resolved = new Map();
    calls = new Map();
    constructor(instance, knownValues, 
    /** What the addresses in it start with, such as `module.a["k"].`. */
    prefix = "", caller, callBound) {
        super(instance, caller, callBound);
        this.knownValues = knownValues;
        this.prefix = prefix;
    }
    /**
     * The values after the plan is applied. Values known only after apply are unknown, and so is the instance `hidden`.
     */
    static planned(top, plan, hidden) {
        const instances = new Map();
        for (const { address, index, values } of stateResources(plan.prior_state)) {
            instances.set(address, { address, key: index, value: values });
        }
        for (const { address, index, deposed, change } of plan.resource_changes) {
            if (deposed)
                continue;
            if (change.after === null)
                instances.delete(address);
            else
                instances.set(address, {
                    address,
                    key: index,
                    value: change.after,
                    unknownMarks: address === hidden || change.after_unknown,
                });
        }
        return new LiveValues(top, { variables: plan.variables, resources: byResource(instances.values()) });
    }
    static stored(top, stored) {
        const instances = stored.map(({ address, key, attributes }) => ({ address, key, value: withoutTypes(attributes) }));
        return new LiveValues(top, { variables: {}, resources: byResource(instances) });
    }
    /** Each instance of a module at or below this one. Undefined when the keys of a call on the way are unknown. */
    instancesOf(module) {
        if (module === this.instance)
            return [this];
        const called = module.parent && this.instancesOf(module.parent)?.map((caller) => caller.called(module));
        return called?.every((each) => each !== undefined) ? called.flat().map(([, values]) => values) : undefined;
    }
    resolve(reference) {
        const { module, parent } = this.instance;
        const name = (0,syntax/* stepName */.u)(reference.steps[0]) ?? "";
        if (reference.name === "var" && !parent && Object.hasOwn(this.knownValues.variables, name)) {
            const variable = module.variables.get(name);
            const type = variable && (0,syntax/* attributeOf */.w4)(variable, "type")?.value;
            return [
                this.memo(`var.${name}`, () => (0,type_conversion/* convertToType */.d)((0,evaluation_value/* fromPlain */.bM)(this.knownValues.variables[name]?.value), type)),
                1,
            ];
        }
        const child = reference.name === "module" ? this.instance.child(name) : undefined;
        if (child?.call)
            return this.outputs(child, child.call, (0,syntax/* stepName */.u)(reference.steps[1]));
        const address = (0,modules_module/* addressIn */._Q)(reference);
        const block = module.resources.get(address);
        const instances = this.knownValues.resources.get(this.prefix + address);
        if (!block || !instances)
            return super.resolve(reference);
        const values = () => live_values_collect(block, instances.map(({ key, value, unknownMarks }) => [key, withUnknowns(value, unknownMarks)]));
        return [this.memo(address, values), address.split(".").length - 1];
    }
    called(child) {
        return (0,memo/* remember */.kY)(this.calls, child, () => {
            const { call } = child;
            const repeats = call ? this.repeats(call) : [];
            if (call && (0,modules_module/* repetitionOf */.ht)(call) && !repeats.every(({ key }) => key !== undefined && (0,evaluation_value/* isKnown */.qE)(key)))
                return undefined;
            return repeats.map(({ key: value, bound }) => {
                const key = value === undefined || bound?.has("count") ? value : String(value);
                const prefix = `${(0,plan_address/* withKey */.iC)(`${this.prefix}module.${call?.labels[0]}`, key)}.`;
                return [key, new LiveValues(child, this.knownValues, prefix, this, bound)];
            });
        });
    }
    outputs(child, call, name) {
        const called = this.called(child);
        if (!called)
            return [(0,evaluation_value/* unknown */.L5)(), 1];
        const only = called[0]?.[1];
        if (only && name !== undefined && !(0,modules_module/* repetitionOf */.ht)(call))
            return [only.outputNamed(name), 2];
        const names = [...child.module.outputs.keys()];
        const all = (values) => new Map(names.map((each) => [each, values.outputNamed(each)]));
        const instances = called.map(([key, values]) => [key, all(values)]);
        return [live_values_collect(call, instances), 1];
    }
    outputNamed(name) {
        const output = this.instance.module.outputs.get(name);
        return this.memo(`output.${name}`, () => (output ? (this.argument(output, "value") ?? null) : (0,evaluation_value/* unknown */.L5)()));
    }
    /** A value that refers to itself is unknown. */
    memo(name, compute) {
        if (!this.resolved.has(name))
            this.resolved.set(name, (0,evaluation_value/* unknown */.L5)()).set(name, compute());
        return this.resolved.get(name) ?? null;
    }
}
function byResource(instances) {
    const resources = new Map();
    for (const instance of instances)
        (0,memo/* remember */.kY)(resources, (0,plan_address/* withoutOwnKey */.Ww)(instance.address), () => []).push(instance);
    return resources;
}
/** What a reference to a block gives: its one instance, or a list or map of them. */
function live_values_collect(block, instances) {
    const repetition = (0,modules_module/* repetitionOf */.ht)(block)?.name;
    if (repetition === "for_each")
        return new Map(instances.map(([key, value]) => [String(key), value]));
    const values = instances.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
    return repetition ? values : (values[0] ?? (0,evaluation_value/* unknown */.L5)());
}
function withUnknowns(value, marks) {
    if (marks === true)
        return (0,evaluation_value/* unknown */.L5)();
    if (!isContainer(marks) || !hasMark(marks))
        return (0,evaluation_value/* fromPlain */.bM)(value);
    const part = (key) => withUnknowns(partOf(value, key), marks[key]);
    if (Array.isArray(marks))
        return Object.keys(marks).map(part);
    return new Map(Object.keys({ ...(isContainer(value) ? value : {}), ...marks }).map((key) => [key, part(key)]));
}
/** The state wraps an attribute that may have any type, as those of `terraform_data` do. */
function withoutTypes(attributes) {
    const isWrapped = (value) => isContainer(value) && Object.keys(value).sort().join() === "type,value";
    return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, isWrapped(value) ? partOf(value, "value") : value]));
}

;// CONCATENATED MODULE: ./src/stages/plans/instances-read.ts



/** Each instance costs one evaluation of the provider's settings. */
const MAX_INSTANCES_COMPARED = 50;
/**
 * The instances of a cause that a boundary depends on. A cause does not say which instance of a repeated module a
 * provider reads, such as one cluster of several. An instance counts when hiding its values makes a setting unknown.
 */
function instancesRead(boundary, cause, view) {
    const instances = view.instancesOf(cause);
    const modules = new Set(instances.map((instance) => instance.module_address));
    const isPlainRead = boundary.kind === "provider-settings" && !cause.ordering && cause.through.length === 0;
    if (!isPlainRead || modules.size < 2 || instances.length > MAX_INSTANCES_COMPARED)
        return instances;
    const { provider } = boundary;
    const isKnownWithout = (hidden) => {
        const values = LiveValues.planned(topOf(provider.instance), view.plan, hidden).instancesOf(provider.instance)?.[0];
        return (0,code_reads/* settingsOfProvider */.iS)(provider).every(({ attribute }) => values && (0,evaluation_value/* isKnown */.qE)(values.of(attribute.value)));
    };
    const read = isKnownWithout() ? instances.filter(({ address }) => !isKnownWithout(address)) : [];
    return read.length > 0 ? read : instances;
}
function topOf(instance) {
    return instance.parent ? topOf(instance.parent) : instance;
}

// EXTERNAL MODULE: ./src/modules/selection.ts
var modules_selection = __webpack_require__(8047);
;// CONCATENATED MODULE: ./src/stages/plans/plan-view.ts




/** Looks up a plan's changes by the nodes of the code. */
class PlanView {
    plan;
    byBlock = new Map();
    constructor(plan) {
        this.plan = plan;
        for (const resource of plan.resource_changes) {
            if (!resource.deposed)
                (0,memo/* remember */.kY)(this.byBlock, (0,plan_address/* withoutKeys */.Pe)(resource.address), () => []).push(resource);
        }
    }
    /** The node's instances, with or without a change. For an unread module, every instance inside it. */
    instancesOf({ node, key }) {
        if (node.mode === "module") {
            return [...this.byBlock].flatMap(([block, each]) => (block.startsWith(`${node.address}.`) ? each : []));
        }
        const instances = this.byBlock.get(node.address) ?? [];
        return key === undefined ? instances : instances.filter(({ index }) => String(index) === key);
    }
}
function plannedActionOf({ change: { actions } }) {
    if (actions.length > 1)
        return "replaced";
    const byAction = {
        create: "created",
        delete: "deleted",
        update: "updated",
        read: "deferred",
    };
    return byAction[actions[0] ?? ""] ?? "kept";
}
/** The changes of one instance that affect the attributes that the cause reads. */
function changesRead({ change }, { node, selection }) {
    return attributeChanges(change).filter(({ path }) => node.mode === "module" || overlaps(path, selection));
}
/** Whether the path and the selection overlap. After a splat, which can have any depth, they are assumed to. */
function overlaps(path, selection) {
    for (const [index, selector] of (0,modules_selection/* withoutEach */.US)(selection).entries()) {
        const name = (0,modules_selection/* nameOf */.Vb)(selector);
        if (name === undefined || index >= path.length)
            return true;
        if (name !== String(path[index]))
            return false;
    }
    return true;
}
/** What is read, as the code would write it: `aws_eks_cluster.this[0].endpoint`. */
function attributeRead(address, { node, selection }) {
    const name = node.mode === "module" ? undefined : (0,modules_selection/* nameOf */.Vb)((0,modules_selection/* withoutEach */.US)(selection)[0]);
    return name === undefined ? address : `${address}.${name}`;
}

;// CONCATENATED MODULE: ./src/hazards/plan/provider-removed.ts



















const NOT_PRESENT = /^To work with (\S+?)(?: \(orphan\))? its original provider configuration at (\S+) is required/;
function configured(root) {
    const providers = (0,provider_users/* configuredProviders */.Hv)(root).filter(({ block }) => block && (0,modules_instance/* isConfiguration */.ZC)(block));
    return new Map(providers.map((provider) => [configurationId(provider), provider]));
}
/** The provider blocks that the merge base had and the root no longer has. */
function removedConfigurations(root, formerRoot) {
    const present = formerRoot && configured(root);
    return formerRoot ? [...configured(formerRoot)].flatMap(([id, provider]) => (present?.has(id) ? [] : provider)) : [];
}
/** `provider.helm.west` for the state's `provider["hashicorp/helm"].west`. */
function nameOf(id) {
    return id.replace(/\["(?:.*\/)?(.*)"\]/, ".$1");
}
function hazard(context, id, addresses, what) {
    const provider = configured(context.root).get(id);
    const name = provider?.address ?? nameOf(id);
    return {
        ...(provider ? (0,rule/* atProvider */.L)(provider) : atRootModule(context, name)),
        message: `The change removes ${what}, but the state still has objects that only \`${name}\` can delete: ${(0,names/* listNames */.Z)(addresses)}.`,
        chain: [],
        fix: `Take two steps. First remove only those objects, keep the provider block and its server, and apply. Then remove the provider block and the server.`,
    };
}
function ofObjects(context, objects, hosts, hasBlock) {
    const id = objects[0]?.provider ?? "";
    const removed = [
        !hasBlock && `the configuration of \`${nameOf(id)}\``,
        hosts.length > 0 && `${hasBlock ? "the" : "its"} server, ${(0,names/* listNames */.Z)(hosts)}`,
    ];
    const addresses = objects.map(({ address }) => address);
    return hazard(context, id, addresses, removed.filter(Boolean).join(" and "));
}
/** The objects of each provider configuration, without those that the code now assigns to another one. */
function objectsLeftWithProvider({ root, stored }) {
    const nodes = new Map(root.nodes().map((node) => [node.address, node]));
    const staying = stored.filter(({ block, provider }) => {
        const node = nodes.get(block);
        const now = node && (0,modules_instance/* providerOf */.lc)(node);
        return !now || configurationId(now) === provider;
    });
    return [...byProvider(staying)];
}
/** Finds removed provider blocks before any plan, because the provider would otherwise connect to a default server. */
function configurationRemoved(context) {
    const { root, former, stored, boundaries, env } = context;
    const present = configured(root);
    const removed = removedConfigurations(root, former?.root).map(configurationId);
    const usedInBase = former && stored.length > 0 ? [...(0,provider_users/* readableUsers */.J5)(former.root).keys()].map(configurationId) : [];
    const nodes = new Map(root.nodes().map((node) => [node.address, node]));
    const inCode = (block) => [nodes.get(block)].some((node) => node && (0,block_instances/* mayExist */.tC)(node));
    return objectsLeftWithProvider(context).flatMap(([id, objects]) => {
        if (boundaries.some((boundary) => isOfProvider(boundary) && configurationId(boundary.provider) === id))
            return [];
        const provider = present.get(id);
        if (provider) {
            const hosts = switchedOff(provider, stored);
            return hosts.length > 0 ? [ofObjects(context, objects, hosts, true)] : [];
        }
        const type = objects[0]?.providerType ?? "";
        const isDropped = !objects.some(({ block }) => inCode(block) || isAccountedFor(root, block));
        const neverHadBlock = !removed.includes(id) && usedInBase.includes(id);
        const hosts = formerHosts(objects, stored, former?.root)
            .filter(({ certain }) => certain || (isDropped && !neverHadBlock))
            .map(({ block }) => block);
        const gone = hosts.filter((block) => !inCode(block) && !isAccountedFor(root, block));
        const isSetByEnvironment = connectionVariables(type, env).length > 0;
        const isUnreachable = providers_servers/* CLIENTS */.ro.has(type)
            ? !isSetByEnvironment && (hosts.length > 0 || removed.includes(id))
            : removed.includes(id) && isDropped;
        return gone.length > 0 || isUnreachable ? [ofObjects(context, objects, gone, false)] : [];
    });
}
/** The servers that a provider's settings still refer to, although a `count` of zero has removed them. */
function switchedOff(provider, stored) {
    const reads = (0,code_reads/* settingsOfProvider */.iS)(provider).flatMap(({ attribute, scope }) => (0,trace/* readsOf */.J)(attribute.value, scope));
    const nodes = reads.map(({ node }) => node);
    if (nodes.some(block_instances/* mayExist */.tC))
        return [];
    return [...new Set(nodes.filter((node) => isStored(node, stored)).map(({ address }) => address))];
}
/** Finds a plan that deletes a provider's only server while the state still has objects on that server. */
function serverRemoved(context, view) {
    const { former, stored, boundaries } = context;
    const deleted = view.plan.resource_changes
        .filter((each) => plannedActionOf(each) === "deleted")
        .map(({ address }) => address);
    if (deleted.length === 0)
        return [];
    const kept = new Set(view.plan.resource_changes.filter((each) => plannedActionOf(each) === "kept").map(({ address }) => address));
    return objectsLeftWithProvider(context).flatMap(([id, objects]) => {
        const own = boundaries.filter(isOfProvider).filter(({ provider }) => configurationId(provider) === id);
        const hosts = own.flatMap((boundary) => hostsOf(boundary).flatMap((host) => instancesRead(boundary, host, view)));
        if (hosts.some((host) => plannedActionOf(host) !== "deleted"))
            return [];
        const blocks = formerHosts(objects, stored, former?.root).flatMap(({ block, certain }) => (certain ? block : []));
        const gone = hosts.length > 0
            ? hosts.map(({ address }) => address)
            : deleted.filter((address) => blocks.includes((0,plan_address/* withoutKeys */.Pe)(address)));
        const left = objects.filter(({ address }) => (hosts.length > 0 ? !deleted.includes(address) : kept.has(address)));
        return gone.length > 0 && left.length > 0 ? [ofObjects(context, left, gone, true)] : [];
    });
}
/**
 * Recognises the errors of a removed provider block. The engine refuses an aliased or a module's provider, and a
 * default provider fails to connect.
 */
function removalsInErrors(context, diagnostics) {
    const errors = errorsIn(diagnostics);
    const absent = errors.flatMap(({ detail }) => {
        const [, address, id] = NOT_PRESENT.exec(detail) ?? [];
        return address && id ? [{ address, id }] : [];
    });
    const refused = [...new Set(absent.map(({ id }) => id))].map((id) => {
        const addresses = absent.filter((each) => each.id === id).map(({ address }) => address);
        return hazard(context, id, addresses, `the configuration of \`${nameOf(id)}\``);
    });
    const failed = errors.some((error) => knownError(error)?.symptom === "no-address");
    const inCode = new Set(context.root.nodes().map(({ address }) => address));
    const unconfigured = (failed ? objectsLeftWithProvider(context) : []).filter(([id, objects]) => !configured(context.root).has(id) &&
        objects.every(({ block, providerType }) => providers_servers/* CLIENTS */.ro.has(providerType) && !inCode.has(block)));
    return [...refused, ...unconfigured.map(([, objects]) => ofObjects(context, objects, [], false))];
}

;// CONCATENATED MODULE: ./src/hazards/plan/explanations.ts













const PROVIDER_RULES = [
    "provider-from-resource",
    "provider-from-file",
    "provider-implicit-target",
    "expiring-token",
];
const RULES_BEHIND = {
    "no-address": PROVIDER_RULES,
    unreachable: PROVIDER_RULES,
    "no-kubeconfig": PROVIDER_RULES,
    "no-file": ["provider-from-file"],
    "no-crd": ["crd-before-install"],
    "unknown-keys": ["unknown-expansion"],
};
/** The configurations that an error about a connection comes from. */
function failingProviders(root, error) {
    const known = knownError(error);
    if (!known || RULES_BEHIND[known.symptom] !== PROVIDER_RULES)
        return [];
    const node = root.nodes().find(({ address }) => address === (0,plan_address/* withoutKeys */.Pe)(error.address ?? ""));
    const named = node ? [(0,modules_instance/* providerOf */.lc)(node)] : blocksAt(root, error).map(({ provider }) => provider);
    if (named.length > 0)
        return named.filter((provider) => provider !== undefined);
    return [...(0,provider_users/* readableUsers */.J5)(root).keys()].filter(({ type }) => known.providers?.includes(type));
}
/** The plan failed in spite of its stages, so these findings are not marked as handled. */
function hazardsOf({ root, layer, config }, rules, subjects) {
    return (0,code_findings/* findingsInRoot */._8)(root, layer, config)
        .filter(({ rule, subject }) => rules.includes(rule) && (subjects?.includes(subject) ?? true))
        .map((finding) => ({ ...finding, handled: false }));
}
function hazardsOfProvider(context, provider) {
    return hazardsOf(context, PROVIDER_RULES, [provider.block ? (0,rule/* atProvider */.L)(provider).subject : provider.address]);
}
/** Advice for a known error that no hazard in the code explains. */
function adviceFor(root, symptom, providers) {
    const who = (0,names/* listNames */.Z)(providers.map(({ address }) => address)) || "A provider";
    switch (symptom) {
        case "no-address":
            return `${who} has no address, and fell back to a default. Give it one in its block or in its environment. If that comes from a variable or an upstream's output, check that it is not empty.`;
        case "no-kubeconfig":
            return `${who} reads a file that is not in this checkout. Write it with a \`before\` command, or hand it over with \`inputs\`.`;
        case "no-file":
            return (0,written_files/* writtenFiles */.$)(root).length === 0
                ? undefined
                : "If an earlier apply wrote this file, this checkout does not have it. Write it with a `local_sensitive_file` resource, which Layergate restores from the state, or in each job with a `before` command.";
        case "no-crd":
            return "The cluster does not have the CRD of this kind. If this root installs it, add that resource to the manifest's `depends_on`, and Layergate applies it first.";
        case "unknown-keys":
            return "These instance keys are not known until apply, and applying nothing else first would settle them. Take them from values that the code gives.";
        case "unreachable":
            return undefined;
    }
}
/** Finds the hazards that explain an engine's errors. When the code shows none, it returns advice on what to check. */
function explain(context, diagnostics) {
    const { root } = context;
    const removed = findingsOf("provider-removed", removalsInErrors(context, diagnostics), context);
    const findings = [
        ...removed,
        ...findingsOf("attribute-type-changed", attributeTypeChanged(context, diagnostics), context),
    ];
    const advice = new Set();
    const seen = new Set();
    for (const error of removed.length > 0 ? [] : errorsIn(diagnostics)) {
        const symptom = knownError(error)?.symptom;
        if (!symptom)
            continue;
        const providers = failingProviders(root, error);
        const blocks = blocksAt(root, error).map((located) => (0,rule/* atBlock */.d)(located, located.address).subject);
        const isOfProviders = RULES_BEHIND[symptom] === PROVIDER_RULES;
        const key = [symptom, ...(isOfProviders ? providers.map(({ address }) => address) : blocks)].join();
        if (seen.has(key))
            continue;
        seen.add(key);
        const behind = isOfProviders
            ? providers.flatMap((provider) => hazardsOfProvider(context, provider))
            : hazardsOf(context, RULES_BEHIND[symptom], blocks.length > 0 && symptom !== "no-file" ? blocks : undefined);
        findings.push(...behind.filter((next) => !findings.some(({ rule, subject }) => rule === next.rule && subject === next.subject)));
        const line = behind.length === 0 ? adviceFor(root, symptom, providers) : undefined;
        if (line)
            advice.add(line);
    }
    return { findings, advice: [...advice] };
}

// EXTERNAL MODULE: ./src/hazards/chain.ts
var chain = __webpack_require__(9068);
// EXTERNAL MODULE: ./src/layers/layer.ts
var layers_layer = __webpack_require__(6003);
;// CONCATENATED MODULE: ./src/hazards/plan/downstream-clients.ts














function downstreamClients({ graph, layer: upstream, root }) {
    return graph.layers.flatMap((layer) => {
        const need = layer.managed ? layer.needs.find((each) => each.layer === upstream.name) : undefined;
        if (!need)
            return [];
        return [...(0,provider_users/* readableUsers */.J5)(graph.rootOf(layer))].flatMap(([provider, users]) => {
            const read = outputsBehind(provider, layer, need).flatMap((output) => causesOfOutput(root, output));
            const hosts = read.length > 0 ? hostsAmong(read) : serversOfKind(root, provider, need);
            return hosts.length > 0 ? [{ layer, hosts, hosted: users.filter(({ mode }) => mode === "managed") }] : [];
        });
    });
}
/** The upstream's outputs that say where a provider connects: by remote state, or by the config's `inputs`. */
function outputsBehind(provider, layer, need) {
    const inputs = layer.settings.inputs.filter((input) => input.layer === need.layer);
    const found = inputs
        .filter(({ kind, name }) => kind !== "var" && connectionVariables(provider.type, { [name]: "set" }).length > 0)
        .filter(({ name }) => providers_servers/* CLIENTS */.ro.has(provider.type) && ADDRESS_SETTING.test(name.toLowerCase()))
        .map(({ output }) => [output, []]);
    const tracer = new trace/* Tracer */.s({
        onRootVariable: (name, selection) => {
            const input = inputs.find((each) => each.kind === "var" && each.name === name);
            if (input)
                found.push([input.output, selection]);
        },
        onRead: ({ node, selection: [, output, ...rest] }) => {
            const name = (0,modules_selection/* nameOf */.Vb)(output);
            if (need.reasons.some(({ via }) => (0,plan_address/* withoutKeys */.Pe)(via) === node.address)) {
                if (name !== undefined)
                    found.push([name, rest]);
            }
            else if (node.mode === "data") {
                for (const { attribute, scope } of (0,expression_scope/* settingsOf */.f5)(node.instance, node.block))
                    tracer.add(attribute.value, scope, [], undefined);
            }
        },
    });
    for (const { attribute, scope } of (0,code_reads/* settingsOfProvider */.iS)(provider)) {
        if (ADDRESS_SETTING.test(attribute.name))
            tracer.add(attribute.value, scope, [], undefined);
    }
    tracer.run();
    return found;
}
function causesOfOutput(root, [name, selection]) {
    const output = root.top.module.outputs.get(name);
    const attribute = output && (0,syntax/* attributeOf */.w4)(output, "value");
    if (!attribute)
        return [];
    const trail = { address: `output.${name}`, source: attribute.source, start: attribute.start, previous: undefined };
    const { reads } = (0,code_reads/* trace */.uP)((tracer) => tracer.add(attribute.value, (0,expression_scope/* scopeOf */.Od)(root.top, attribute), selection, trail));
    return (0,provider_boundaries/* causesOf */.cZ)(root, reads).filter(({ ordering }) => !ordering);
}
/** A Terragrunt dependency or `needs` does not show what the provider reads, so servers are matched by their kind. */
function serversOfKind(root, provider, need) {
    const server = providers_servers/* CLIENTS */.ro.get(provider.type)?.server;
    if (!need.reasons.some(({ kind, via }) => kind === "dependency" || via === layers_layer/* VIA_NEEDS */.vT))
        return [];
    return root
        .nodes()
        .filter(({ mode, type }) => mode === "managed" && providers_servers/* SERVER_TYPES */.oT.get(type)?.some(({ kind, when }) => kind === server && !when))
        .map((node) => (0,boundaries_boundary/* orderingCause */.O)(node));
}

;// CONCATENATED MODULE: ./src/hazards/plan/host-replaced.ts













/** This shows what would be lost, and still fits in a comment. */
const OBJECTS_LISTED = 20;
function isLost(instance) {
    return !instance.deposed && ["replaced", "deleted"].includes(plannedActionOf(instance));
}
const addressesOf = (things) => things.map(({ address }) => address);
function inThisLayer({ boundaries, stored }, view) {
    return boundaries.filter(isOfProvider).flatMap((boundary) => {
        const hosted = addressesOf(objectsOf(boundary.provider, stored));
        return hostsOf(boundary).flatMap((cause) => instancesRead(boundary, cause, view).map((host) => ({ host, cause, hosted })));
    });
}
/** The code no longer has these hosts, so no boundary leads to them. */
function onFormerHosts({ root, stored, former }, lost) {
    const inCode = new Set(addressesOf(root.nodes()));
    const deleted = new Set(addressesOf(lost.filter((each) => plannedActionOf(each) === "deleted")));
    return [...byProvider(stored).values()].flatMap((objects) => {
        const blocks = formerHosts(objects, stored, former?.root).flatMap(({ block }) => (inCode.has(block) ? [] : block));
        const hosted = addressesOf(objects).filter((address) => !deleted.has(address));
        return lost.filter(({ address }) => blocks.includes((0,plan_address/* withoutKeys */.Pe)(address))).map((host) => ({ host, hosted }));
    });
}
function inDownstreamLayers(context, view) {
    return downstreamClients(context).flatMap(({ layer, hosts, hosted }) => hosts.flatMap((cause) => view.instancesOf(cause).map((host) => ({ host, cause, layer: layer.name, hosted: addressesOf(hosted) }))));
}
function lossesIn(context, view) {
    const lost = view.plan.resource_changes.filter(isLost);
    if (lost.length === 0)
        return [];
    return [...inThisLayer(context, view), ...onFormerHosts(context, lost), ...inDownstreamLayers(context, view)].filter(({ host, hosted }) => isLost(host) && hosted.length > 0);
}
function hostReplaced(context, view) {
    const byHost = new Map();
    for (const loss of lossesIn(context, view))
        (0,memo/* remember */.kY)(byHost, (0,plan_address/* withoutKeys */.Pe)(loss.host.address), () => []).push(loss);
    return [...byHost].map(([block, losses]) => {
        const cause = losses.find((loss) => loss.cause)?.cause;
        const verb = losses.some(({ host }) => plannedActionOf(host) === "replaced") ? "replaces" : "deletes";
        const hosts = (0,names/* listNames */.Z)([...new Set(losses.map(({ host }) => host.address))]);
        const layers = [...new Set(losses.map(({ layer }) => layer))];
        const lists = layers.map((layer) => {
            const hosted = new Set(losses.filter((loss) => loss.layer === layer).flatMap((loss) => loss.hosted));
            return (0,names/* listNames */.Z)([...hosted].sort(), OBJECTS_LISTED) + (layer === undefined ? "" : ` in the layer \`${layer}\``);
        });
        return {
            ...(cause ? (0,rule/* atBlock */.d)(cause.node, block) : atRootModule(context, block)),
            message: `The plan ${verb} ${hosts}, and all that lives there is lost with it: ${lists.join("; ")}. What the code still has is created again by a later step, without its data.`,
            chain: cause ? (0,chain/* chainOf */.d)(cause) : [],
            fix: "If that is not meant, undo the change that forces it, and guard the resource with `prevent_destroy`. If it is, first save the data that lives there.",
        };
    });
}

;// CONCATENATED MODULE: ./src/stages/plans/unknown-as-zero.ts









const unknown_as_zero_UNKNOWN = Symbol("unknown");
const SETS_VALUES = new Set(["created", "updated", "replaced"]);
const ZEROS = new Set([0, "", false]);
/** Plan JSON leaves out dynamic blocks and locals, so the arguments are evaluated from the source. */
function unknownsPlannedAsZero(root, plan) {
    const view = new PlanView(plan);
    const values = (0,memo/* once */.Oo)(() => LiveValues.planned(root.top, plan));
    const isUnknown = (read) => view.instancesOf(read).some((instance) => changesRead(instance, read).some(({ unknown }) => unknown));
    return root.nodes().flatMap((node) => {
        const instances = view.instancesOf({ node }).filter((each) => SETS_VALUES.has(plannedActionOf(each)));
        if (node.mode !== "managed" || instances.length === 0)
            return [];
        return (0,expression_scope/* settingsOf */.f5)(node.instance, node.block).flatMap((argument) => {
            const { attribute, path } = argument;
            if (attribute.value.kind === "literal" || isIgnored(node.block, path))
                return [];
            const suspects = instances.filter((each) => plannedAt(each, path).some((value) => ZEROS.has(value)));
            const reads = suspects.length > 0 ? readByArgument(node, argument).filter(isUnknown) : [];
            const found = reads.length > 0 && suspects.find((each) => losesUnknown(node, each, argument, values()));
            return found ? [{ node, address: found.address, argument, reads }] : [];
        });
    });
}
/** The first link of each read is the argument. */
function readByArgument(node, { attribute, scope, path }) {
    const { value, source, start } = attribute;
    const trail = { address: [node.address, ...path].join("."), source, start, previous: undefined };
    return (0,code_reads/* trace */.uP)((tracer) => tracer.add(value, scope, [], trail)).reads;
}
/** The planned values at a path of block types and a name, in each of those blocks. */
function plannedAt({ change }, path) {
    const visit = (value, marks, [name, ...rest]) => {
        if (marks === true)
            return [unknown_as_zero_UNKNOWN];
        if (name === undefined)
            return [value];
        if (Array.isArray(value)) {
            return value.flatMap((item, index) => visit(item, marksOf(marks, String(index)), [name, ...rest]));
        }
        return isContainer(value) ? visit(partOf(value, name), marksOf(marks, name), rest) : [];
    };
    return visit(change.after, change.after_unknown, path);
}
/**
 * Nested blocks may be a set, whose order in the plan means nothing, so values are counted and not paired. The plan is
 * wrong when it has fewer unknowns than the code. This avoids a false report for `cond ? x.id : ""` when the condition
 * is false.
 */
function losesUnknown(node, planned, { attribute, path }, top) {
    const prefix = planned.module_address ? `${planned.module_address}.` : "";
    const values = top.instancesOf(node.instance)?.find((each) => each.prefix === prefix);
    if (!values)
        return true;
    const repeat = values.repeats(node.block).find(({ key }) => String(key) === String(planned.index));
    const written = valuesIn(node.block, path, values, repeat?.bound, attribute.start);
    const unknowns = written.filter(({ value }) => !(0,evaluation_value/* isKnown */.qE)(value));
    const plannedUnknowns = plannedAt(planned, path).filter((value) => value === unknown_as_zero_UNKNOWN);
    return unknowns.length > plannedUnknowns.length && unknowns.some(({ isThis }) => isThis);
}
/** The code's values at a path, one for each nested block. `start` identifies the argument that is being checked. */
function valuesIn(body, [name = "", ...rest], values, bound, start) {
    if (rest.length === 0) {
        const attribute = (0,syntax/* attributeOf */.w4)(body, name);
        return attribute ? [{ value: values.of(attribute.value, bound), isThis: attribute.start === start }] : [];
    }
    return body.blocks.flatMap((block) => {
        if (block.type === name)
            return valuesIn(block, rest, values, bound, start);
        if (block.type !== "dynamic" || block.labels[0] !== name)
            return [];
        const iterator = (0,modules_module/* providerKey */.JT)((0,syntax/* attributeOf */.w4)(block, "iterator")?.value) ?? name;
        const collection = values.argument(block, "for_each", bound) ?? null;
        const entries = (0,evaluation_value/* entriesOf */.Mc)(collection) ?? [[collection, collection]];
        return entries.flatMap(([key, value]) => {
            const inner = new Map(bound).set(iterator, new Map(Object.entries({ key, value })));
            return block.blocks.flatMap((content) => valuesIn(content, rest, values, inner, start));
        });
    });
}
/** An attribute in `ignore_changes` keeps its old value, which may be zero. */
function isIgnored(block, [name]) {
    const lifecycle = block.blocks.find(({ type }) => type === "lifecycle");
    const ignored = lifecycle && (0,syntax/* attributeOf */.w4)(lifecycle, "ignore_changes")?.value;
    const items = ignored?.kind === "tuple" ? ignored.items : [ignored];
    return items.some((item) => item?.kind === "reference" && (item.name === "all" || item.name === name));
}

;// CONCATENATED MODULE: ./src/hazards/plan/unknown-planned-as-zero.ts








const INCONSISTENT = "Provider produced inconsistent final plan";
/** The engine names the resource only in the detail. */
const ZERO_IN_DETAIL = /expanding the plan for (.+?) to include .* invalid new value for (\S+): was cty\.(?:StringVal\(""\)|NumberIntVal\(0\)|False|Zero)/s;
function at(node, argument) {
    const block = (0,rule/* atBlock */.d)(node, node.address);
    if (!argument)
        return block;
    return {
        ...(0,hcl_position/* placeOf */.$)(argument.attribute),
        subject: `${block.subject} ${argument.path.join(".")}`,
        alsoAt: block.alsoAt,
    };
}
function plannedAsZero({ node, address, argument, reads }) {
    const sources = (0,names/* listNames */.Z)([...new Set(reads.map((read) => attributeRead(read.node.address, read)))]);
    return {
        ...at(node, argument),
        message: `\`${argument.path.join(".")}\` of \`${address}\` comes from ${sources}, which is not known until it is applied, yet the provider planned a zero or empty value for it. Applied in one step, that ends in "${INCONSISTENT}".`,
        chain: reads.slice(0, 1).flatMap(chain/* chainOf */.d),
        fix: `The fault is the provider's, so report it there. To do without the extra stage, move ${sources} to an earlier layer.`,
        handled: true,
    };
}
function isInconsistentPlan({ summary }) {
    return summary === INCONSISTENT;
}
/** Explains an apply that failed with an inconsistent final plan, although the plan showed no sign of it. */
function inconsistentPlan(root, diagnostics) {
    return diagnostics.filter(isInconsistentPlan).flatMap(({ detail }) => {
        const [, address = "", written = ""] = ZERO_IN_DETAIL.exec(detail) ?? [];
        const node = root.nodes().find((each) => each.address === (0,plan_address/* withoutKeys */.Pe)(address));
        if (!node)
            return [];
        const path = (0,plan_address/* withoutKeys */.Pe)(written).slice(1);
        const argument = (0,expression_scope/* settingsOf */.f5)(node.instance, node.block).find((each) => each.path.join(".") === path && each.attribute.value.kind !== "literal");
        return {
            ...at(node, argument),
            message: `The provider planned a zero or empty value for \`${path}\` of \`${address}\`, which was not known yet, and the apply then found another. \`${address}\` was left as it was.`,
            chain: (argument ? readByArgument(node, argument) : []).slice(0, 1).flatMap(chain/* chainOf */.d),
            fix: "Review the new plan and apply it: what the value comes from has now been applied. If the error comes back, the value differs on every run, and has to come from a resource instead.",
        };
    });
}

;// CONCATENATED MODULE: ./src/hazards/plan/plan-findings.ts






/** The findings that the state and the code show before any plan is made. */
function findingsInState(context) {
    return findingsOf("provider-removed", configurationRemoved(context), context);
}
function findingsInPlan(context, plan, zeros) {
    const view = new PlanView(plan);
    const removed = findingsOf("provider-removed", serverRemoved(context, view), context);
    return [
        ...removed,
        ...(removed.length > 0 ? [] : findingsOf("host-replaced", hostReplaced(context, view), context)),
        ...findingsOf("unknown-planned-as-zero", zeros.map(plannedAsZero), context),
    ];
}
function findingsInApply(context, diagnostics) {
    const inconsistent = inconsistentPlan(context.root, diagnostics);
    return {
        findings: [
            ...findingsOf("unknown-planned-as-zero", inconsistent, context),
            ...explain(context, diagnostics).findings,
        ],
        planAgain: diagnostics.some(isInconsistentPlan),
    };
}

;// CONCATENATED MODULE: ./src/run/step-search/configured-stages.ts





const LABELS = /^(?:(?:effective_|terraform_|resource_)?labels|tags(?:_all)?)$/;
function configuredStages({ layer, root, stored, boundaries }) {
    const lists = layer.settings.stages.filter((targets) => targets.length > 0);
    const stray = lists
        .flat()
        .find((target) => (0,from_code/* nodesAt */.Pw)(root, target).length === 0 && !stored.some(({ address }) => (0,plan_address/* isWithin */.UO)(address, target)));
    // The engine would accept a target that matches nothing, without a warning.
    if (stray !== undefined && root.nodes().length > 0) {
        throw new user_error/* UserError */.y(`\`stages\` of \`${layer.name}\` names \`${stray}\`, which matches no managed resource. Correct it in the config. \`layergate graph --format json\` lists the addresses.`);
    }
    return lists.map((_, index) => {
        const targets = lists.slice(0, index + 1).flat();
        const named = (target) => (0,from_code/* nodesAt */.Pw)(root, target);
        const isLiteral = (target) => target !== (0,plan_address/* withoutKeys */.Pe)(target) || named(target).every(({ mode }) => mode === "module");
        const nodes = targets.filter((target) => !isLiteral(target)).flatMap(named);
        const wanted = { nodes, needed: nodes, written: targets.filter(isLiteral) };
        return { targets, wanted, nodes: withAllBefore(targets.flatMap(named), boundaries) };
    });
}
function withAllBefore(nodes, boundaries) {
    const taken = (0,dependency_graph/* withDependencies */.Og)(nodes);
    const causes = boundaries
        .filter(({ behind }) => behind.some((node) => taken.has(node)))
        .flatMap((boundary) => boundary.causes.map(({ node }) => node))
        .filter((node) => !taken.has(node));
    return causes.length === 0 ? taken : withAllBefore([...nodes, ...causes], boundaries);
}
/** It is not known what is read across a configured boundary, so any change opens it, except to tags or labels. */
function changeThatOpens(plan) {
    return changedResources(plan).find(({ action, change }) => action === "update"
        ? attributeChanges(change).some(({ path }) => !LABELS.test(String(path[0])))
        : action !== "move" && action !== "import")?.address;
}

;// CONCATENATED MODULE: ./src/stages/diagnostics/excluded-moves.ts

const EXCLUDED = "Moved resource instances excluded by targeting";
/** The old and new addresses of the pending moves that a targeted plan was refused for leaving out. */
function excludedMoves(diagnostics) {
    return errorsIn(diagnostics)
        .filter(({ summary }) => summary === EXCLUDED)
        .flatMap(({ detail }) => [...detail.matchAll(/^\s+-target="(.*)"$/gm)])
        .map(([, quoted = ""]) => quoted.replace(/\\(["\\])/g, "$1"));
}

// EXTERNAL MODULE: ./src/stages/numbering.ts
var numbering = __webpack_require__(5420);
;// CONCATENATED MODULE: ./src/run/step-search/blocked-moves.ts





/**
 * The engine refuses a targeted plan that leaves out a pending move, even when the move's provider cannot be configured
 * yet. These plans include such moves, and stop that provider from reading anything or connecting to another server.
 */
class BlockedMoves {
    planner;
    refused;
    environment;
    constructor(planner, refused, blocking, { env, layer }) {
        this.planner = planner;
        this.refused = refused;
        const providers = blocking.flatMap((boundary) => (boundary.kind === "provider-settings" ? boundary.provider : []));
        const backend = PROVIDER_OF_BACKEND.get(layer.state.backend);
        const needed = backend ? connectionVariables(backend, env) : [];
        const names = providers
            .flatMap(({ type }) => (providers_servers/* CLIENTS */.ro.has(type) ? connectionVariables(type, env) : []))
            .filter((name) => !needed.includes(name));
        this.environment = Object.fromEntries(names.map((name) => [name, ""]));
    }
    get targets() {
        return [...this.refused.targets, ...this.refused.blockedMoves].sort();
    }
    withoutRefresh() {
        return this.planner.plan({ targets: this.targets, refresh: false, environment: this.environment });
    }
    /** Plans the stage together with the moves. Undefined when that would also change a moved object. */
    async withinStage() {
        const attempt = await this.withoutRefresh();
        if (!attempt.ok)
            return undefined;
        const isOurs = (address) => this.refused.blockedMoves.some((move) => (0,plan_address/* isWithin */.UO)(address, move));
        const changes = changedResources(await attempt.show());
        return changes.every(({ address, action }) => action === "move" || !isOurs(address)) ? attempt : undefined;
    }
    /** A step that only records the moves. Providers are configured from the state, so they reach the present server. */
    async alone(stagesLeft) {
        const attempt = await this.planner.plan({ mode: "refresh-only", targets: this.targets });
        if (!attempt.ok)
            return undefined;
        const plan = await attempt.show();
        // Objects that seem to be gone were most likely looked for on the wrong server.
        if (plan.resource_drift.some(({ change }) => change.actions.includes("delete")))
            return undefined;
        return {
            attempt: { ...attempt, show: async () => asMoves(plan) },
            step: `moves-${stepOf(this.targets)}`,
            stagesLeft: stagesLeft + 1,
            boundary: "pending moves are recorded first, since a targeted plan may not leave them out.",
            findings: [],
        };
    }
}
/** A refresh-only plan lists its moves as drift, which is neither shown nor part of the fingerprint. */
function asMoves(plan) {
    const moves = plan.resource_drift
        .filter(({ previous_address }) => previous_address)
        .map(({ change: { after, after_sensitive }, ...resource }) => ({
        ...resource,
        change: { actions: ["no-op"], before: after, after, before_sensitive: after_sensitive, after_sensitive },
    }));
    return { ...plan, resource_changes: moves };
}

// EXTERNAL MODULE: ./src/modules/evaluation/file-functions.ts
var file_functions = __webpack_require__(7668);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(5092);
;// CONCATENATED MODULE: ./src/run/step-search/missing-files.ts










function kubeconfigsIn(name, value) {
    if (value instanceof Map)
        return [...value].flatMap(([key, item]) => kubeconfigsIn(key, item));
    return KUBECONFIG_SETTING.test(name) ? (0,evaluation_value/* textsIn */.Ej)(value).filter((text) => text !== "") : [];
}
/** Whether the provider reads a file that is not there. It would then fall back to a default server. */
function lacksFile(boundary, { root, stored, workDir, checkout, env }) {
    const { provider, causes, kind } = boundary;
    if (kind === "implicit-server" || !causes.some(({ node }) => isStored(node, stored))) {
        return false;
    }
    const values = LiveValues.stored(root.top, stored).instancesOf(provider.instance)?.[0];
    const kubeconfigs = (0,code_reads/* settingsOfProvider */.iS)(provider).flatMap(({ attribute: { name, value } }) => values ? kubeconfigsIn(name, values.of(value)) : []);
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    const treeDir = root.top.setup.workDir;
    const written = kind === "file" ? boundary.paths.map((path) => (path.startsWith("/") ? path : (0,paths/* relativePath */.iZ)(treeDir, path))) : [];
    return [...kubeconfigs, ...written]
        .map((path) => path.replace(file_functions/* TOP */.wv, () => checkout).replace(/^\/?~(?=\/)/, () => home))
        .some((path) => !(0,evaluation_value/* hasMarks */.ZF)(path) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workDir, path)));
}

;// CONCATENATED MODULE: ./src/run/step-search/next-step.ts

function wholeStep(attempt) {
    return { attempt, step: WHOLE, stagesLeft: 0, findings: [] };
}
/** A step that Layergate itself refuses, because the plan would be wrong or would reach the wrong server. */
function refusedStep(advice, findings = []) {
    const attempt = { ok: false, diagnostics: [], changes: [], mocked: [], show: async () => undefined };
    return { ...wholeStep(attempt), findings, advice: [advice] };
}

;// CONCATENATED MODULE: ./src/stages/plans/open-reason.ts




/**
 * Undefined when the boundary is closed. The plan must include its causes, and any data source that should be checked.
 */
function whyOpen(boundary, view, strictness) {
    const found = [
        ...boundary.causes.flatMap((cause) => byCause(boundary, cause, view, strictness)),
        ...(strictness === "lenient" ? [] : inputsOfFileWriters(boundary)).flatMap((node) => view
            .instancesOf({ node })
            .filter((instance) => plannedActionOf(instance) === "replaced")
            .map(({ address }) => ({ attribute: address, why: "replaced" }))),
        ...boundary.causes
            .flatMap(({ through }) => through.flatMap((node) => view.instancesOf({ node })))
            .filter((instance) => plannedActionOf(instance) === "deferred")
            .map(({ address }) => ({ attribute: address, why: "deferred" })),
    ];
    return found[0] && { boundary, ...found[0] };
}
function byCause(boundary, cause, view, strictness) {
    const instances = instancesRead(boundary, cause, view);
    // A new instance of something that a provider only waits for, such as an access entry, leaves its server reachable.
    const mayGrow = boundary.kind === "provider-settings" &&
        cause.ordering &&
        instances.some((each) => plannedActionOf(each) === "kept");
    return instances.flatMap((instance) => {
        const action = plannedActionOf(instance);
        if (action === "kept" || (action === "created" && mayGrow && strictness !== "strict"))
            return [];
        const attribute = attributeRead(instance.address, cause);
        const read = cause.ordering ? [] : changesRead(instance, cause);
        const isServer = boundary.kind === "implicit-server" || (!cause.ordering && !FILE_TYPES.has(cause.node.type));
        if (strictness === "lenient" && read.length === 0 && !isServer)
            return [];
        if (action === "deleted" && !isServer)
            return [];
        if (action !== "updated")
            return [{ attribute, why: action }];
        if (read.length > 0)
            return [{ attribute, why: read.some(({ unknown }) => unknown) ? "unknown" : "changing" }];
        return strictness === "strict" ? [{ attribute: instance.address, why: action }] : [];
    });
}
const WHY = {
    created: "does not exist yet",
    replaced: "is being replaced",
    deleted: "is being deleted",
    updated: "is being updated",
    deferred: "cannot be read until the changes before it are applied",
    unknown: "is not known until it is applied",
    changing: "is changing",
};
function whoWaits(boundary) {
    switch (boundary.kind) {
        case "provider-settings":
            return `\`${boundary.provider.address}\` depends on`;
        case "file":
            return `\`${boundary.provider.address}\` reads a file that comes from`;
        case "implicit-server":
            return `\`${boundary.provider.address}\` is taken to connect to`;
        case "crd":
            return `\`${boundary.manifest.address}\` needs a CRD from`;
        case "instance-keys":
            return `the instance keys of \`${boundary.address}\` come from`;
        case "learned":
        case "configured":
            return `\`${boundary.behind[0]?.address}\` depends on`;
    }
}
function describeOpenReason({ boundary, attribute, why }) {
    return `${whoWaits(boundary)} \`${attribute}\`, which ${WHY[why]}`;
}

;// CONCATENATED MODULE: ./src/run/step-search/boundary-statuses.ts








const UNCHECKED = { kind: "unchecked", withData: false };
/** What is known so far of each of a layer's boundaries. */
class BoundaryStatuses {
    root;
    stored;
    statuses = new Map();
    strictness = new Map();
    constructor(root, stored) {
        this.root = root;
        this.stored = stored;
    }
    add(boundary, presumed = false) {
        this.statuses.set(boundary, presumed ? { kind: "presumed" } : UNCHECKED);
    }
    withStatus(...kinds) {
        return [...this.statuses].flatMap(([boundary, { kind }]) => (kinds.includes(kind) ? [boundary] : []));
    }
    /** The boundaries that no plan may cross: those that are open or not yet checked. */
    blocking() {
        return this.withStatus("unchecked", "open");
    }
    isBlocked(provider) {
        return this.blocking().some((boundary) => isOfProvider(boundary) && boundary.provider === provider);
    }
    openReasons() {
        return [...this.statuses.values()].flatMap((status) => (status.kind === "open" ? [status.openReason] : []));
    }
    /** Marks the boundaries to be checked again with another strictness. Returns false when that would change nothing. */
    recheck(boundaries, strictness) {
        const changed = boundaries.filter((each) => ![strictness, "lenient"].includes(this.strictness.get(each) ?? "normal"));
        for (const boundary of changed) {
            this.strictness.set(boundary, strictness);
            this.add(boundary);
        }
        return changed.length > 0;
    }
    stopPresuming() {
        const presumed = this.withStatus("presumed");
        for (const boundary of presumed)
            this.add(boundary);
        return presumed.length > 0;
    }
    plannable() {
        const blocking = this.blocking();
        const { stageOf } = (0,numbering/* numberStages */.J)(this.root, blocking);
        return {
            nodes: new Set(this.root.nodes().filter((node) => stageOf(node) === 0)),
            blockedObjects: blocking.filter(isOfProvider).flatMap(({ provider }) => objectsOf(provider, this.stored)),
        };
    }
    /** The unchecked boundaries whose causes can be planned without crossing another. */
    checkable({ nodes }) {
        return this.withStatus("unchecked").filter(({ causes }) => causes.every(({ node, through }) => nodes.has(node) && through.every((data) => nodes.has(data))));
    }
    /** The nodes that a plan must include to show whether the boundary is open. */
    probeOf(boundary) {
        const status = this.statuses.get(boundary);
        const withData = status?.kind === "unchecked" && status.withData;
        return [...boundary.causes.map(({ node }) => node), ...(withData ? dataOf(boundary) : [])];
    }
    /**
     * Sets the status from a plan of `planned` and its dependencies. There is no plan when those nodes have no instances.
     */
    async update(boundary, attempt, planned) {
        const openReason = attempt && (await this.whyOpenIn(boundary, attempt));
        const unread = dataOf(boundary).filter((data) => !planned.has(data));
        const mayBeDeferred = attempt !== undefined && unread.length > 0 && touches(attempt, [...(0,dependency_graph/* withDependencies */.Og)(unread)]);
        if (openReason)
            this.statuses.set(boundary, { kind: "open", openReason });
        else
            this.statuses.set(boundary, mayBeDeferred ? { kind: "unchecked", withData: true } : { kind: "closed" });
    }
    /** Checks the closed and presumed boundaries against a step's plan. Returns false when one is open after all. */
    async confirm(attempt) {
        const before = this.openReasons().length;
        for (const boundary of this.withStatus("closed", "presumed")) {
            const openReason = await this.whyOpenIn(boundary, attempt);
            if (openReason)
                this.statuses.set(boundary, { kind: "open", openReason });
        }
        return this.openReasons().length === before;
    }
    async whyOpenIn(boundary, attempt) {
        const watched = [...boundary.causes.map(({ node }) => node), ...dataOf(boundary), ...inputsOfFileWriters(boundary)];
        const plan = touches(attempt, watched) ? await attempt.show() : undefined;
        return plan && whyOpen(boundary, new PlanView(plan), this.strictness.get(boundary) ?? "normal");
    }
}
function dataOf({ causes }) {
    return causes.flatMap(({ through }) => through.filter(({ mode }) => mode === "data"));
}
/**
 * Uses the changes that the engine printed, which saves a `show`. A failed plan may have printed none, so it counts.
 */
function touches({ ok, changes }, nodes) {
    const blocks = new Set(changes.map(({ address }) => (0,plan_address/* withoutKeys */.Pe)(address)));
    return !ok || nodes.some(({ mode, address }) => (mode === "module" ? blocks.size > 0 : blocks.has(address)));
}

;// CONCATENATED MODULE: ./src/run/step-search/planner.ts






/** Each round can reveal the keys of one more level of nested calls. */
const MOST_ROUNDS = 8;
/** Runs plans and caches them, so that no plan runs twice. */
class Planner {
    engine;
    root;
    stored;
    attempts = new Map();
    /** The engine asks for the same moves in every targeted plan. */
    moves = [];
    constructor(engine, root, stored) {
        this.engine = engine;
        this.root = root;
        this.stored = stored;
    }
    plan(options) {
        return (0,memo/* remember */.kY)(this.attempts, JSON.stringify(options), () => this.engine.plan(options));
    }
    /** Undefined when the wanted nodes have no instances, because an empty target list would plan the whole layer. */
    async targeted(wanted, plannable) {
        const { nodes, needed, written = [] } = wanted;
        const withWritten = (addresses) => [...new Set([...addresses, ...written])].sort();
        let found = targetsFor(nodes, plannable, LiveValues.stored(this.root.top, []));
        let tried;
        // Targeting an address without keys plans none of its instances, but it does plan the values that the keys come
        // from.
        for (let round = 0; found.keyed && round < MOST_ROUNDS; round++) {
            const targets = withWritten([...found.addresses, ...found.unlisted.map(({ address }) => address)]);
            if (targets.length === 0 || targets.join() === tried)
                break;
            tried = targets.join();
            const plan = await (await this.withMoves(targets, plannable)).attempt.show();
            if (plan)
                found = targetsFor(nodes, plannable, LiveValues.planned(this.root.top, plan));
        }
        const fromState = found.unlisted.filter((node) => needed.includes(node)).flatMap((node) => this.fromState(node));
        const targets = withWritten([...found.addresses, ...fromState]);
        return targets.length === 0 ? undefined : this.withMoves(targets, plannable);
    }
    fromState(node) {
        const targets = storedTargets(node, this.stored);
        if (targets.length > 0)
            return targets;
        throw new user_error/* UserError */.y(`\`${node.address}\` has to be applied before the rest of its module, but the keys of that module's \`count\` or \`for_each\` could not be worked out, and a target needs them. Move it into a module of its own, or give the call keys that come from variables.`);
    }
    async withMoves(wanted, plannable) {
        const missing = () => this.moves.filter((move) => !wanted.some((target) => (0,plan_address/* isWithin */.UO)(move, target)));
        for (;;) {
            const blockedMoves = missing().filter((move) => !this.isPlannable(move, plannable));
            const targets = [...wanted, ...missing().filter((move) => !blockedMoves.includes(move))].sort();
            const attempt = await this.plan({ targets });
            const more = excludedMoves(attempt.diagnostics).filter((move) => !this.moves.includes(move));
            if (more.length === 0)
                return { attempt, targets, blockedMoves: attempt.ok ? [] : blockedMoves };
            this.moves = [...this.moves, ...more];
        }
    }
    isPlannable(address, { nodes, blockedObjects }) {
        const block = (0,plan_address/* withoutKeys */.Pe)(address);
        return (this.root.nodes().every((node) => nodes.has(node) || !(0,plan_address/* isWithin */.UO)(node.address, block)) &&
            !blockedObjects.some((object) => (0,plan_address/* isWithin */.UO)(object.address, address)));
    }
}

;// CONCATENATED MODULE: ./src/run/step-search/probes.ts






/** Finds out which boundaries are open, with small plans that cross none. */
class Probes {
    context;
    planner;
    statuses;
    made = [];
    constructor(context, planner, statuses) {
        this.context = context;
        this.planner = planner;
        this.statuses = statuses;
    }
    /** Checks every relevant boundary that can be checked, and stops at the first failure. */
    async check(isRelevant) {
        const { statuses, context } = this;
        for (;;) {
            if (statuses.openReasons().length > 0)
                statuses.stopPresuming();
            const closed = statuses.withStatus("closed").filter(isOfProvider);
            const boundary = closed.find((each) => !statuses.isBlocked(each.provider) && lacksFile(each, context));
            if (boundary)
                return { kind: "missing-file", boundary };
            const plannable = statuses.plannable();
            const checkable = statuses.checkable(plannable).filter(isRelevant);
            if (checkable.length === 0)
                return undefined;
            const known = checkable.flatMap((boundary) => {
                const probe = this.made.find(({ planned }) => statuses.probeOf(boundary).every((node) => planned.has(node)));
                return probe ? [{ boundary, ...probe }] : [];
            });
            for (const { boundary, attempt, planned } of known)
                await statuses.update(boundary, attempt, planned);
            const attempt = known.length === 0 && (await this.probe(checkable, plannable));
            if (attempt)
                return { kind: "failed", attempt };
        }
    }
    /** Returns the plan if it failed. */
    async probe(boundaries, plannable) {
        const { layer, stored } = this.context;
        const needed = [...new Set(boundaries.flatMap((boundary) => this.statuses.probeOf(boundary)))];
        // When none of the causes is in the state, the boundaries must be open. The probe then plans the whole stage, so
        // that the step can reuse the plan.
        const isNew = layer.settings.stages.length === 0 && !needed.some((node) => isStored(node, stored));
        const wanted = isNew
            ? { nodes: [...new Set([...[...plannable.nodes].filter(isTargetable), ...needed])], needed }
            : { nodes: needed, needed };
        const targeted = await this.planner.targeted(wanted, plannable);
        let attempt = targeted?.attempt;
        if (targeted?.blockedMoves.length) {
            const moves = new BlockedMoves(this.planner, targeted, this.statuses.blocking(), this.context);
            attempt = await moves.withoutRefresh();
            // The provider of a moved object may fail. The causes come before it, so they were still planned.
            if (!(await attempt.show()))
                return attempt;
        }
        else if (attempt && !attempt.ok)
            return attempt;
        this.made.push({ attempt, planned: (0,dependency_graph/* withDependencies */.Og)(needed) });
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/step-search/step-messages.ts






/** Explains why a step covers only part of the layer. */
function describeStageEnd(openReason, { layer }) {
    const { kind, causes } = openReason.boundary;
    const willBeLost = kind === "file" && !layer.settings.before && causes.some(({ node }) => !FILE_TYPES.has(node.type));
    const warning = " A new checkout will not have that file, unless `before` or a `local_sensitive_file` writes it.";
    return `${describeOpenReason(openReason)}.${willBeLost ? warning : ""}`;
}
function staysOpen(openReason) {
    return refusedStep(`This stage was applied cleanly, yet ${describeOpenReason(openReason)}. While that change comes back on every plan, the next stage cannot be planned. Keep \`${openReason.attribute}\` from changing, for example with \`ignore_changes\` or without \`timestamp()\`, or move what waits for it to a layer of its own.`);
}
function pulledIntoStage(address) {
    return refusedStep(`The engine takes \`${address}\` into this stage, although it cannot be planned until the stage is applied. Make the change to it in a pull request of its own, before this one.`);
}
function providerUnconfigured(findings) {
    return refusedStep("Nothing was planned: the provider would look for its objects on some other server, or on none.", findings);
}
function fellBackToDefault() {
    return refusedStep("A provider's `config_path` names a file that is not there, so it fell back to a default server, and the plan is not shown. If this root writes the file, list the resource that does under `stages` in the config. Otherwise write it with a `before` command, or hand it over with `inputs`.");
}
function missingFile({ provider, causes }, context) {
    const earlier = [...(0,dependency_graph/* withDependencies */.Og)(causes.map(({ node }) => node))];
    const writer = earlier.find(({ block }) => block.blocks.some(({ type }) => type === "provisioner")) ?? earlier[0];
    const place = writer && (0,hcl_position/* placeOf */.$)(writer.block);
    return refusedStep([
        `\`${provider.address}\` reads a file that is not in this checkout. \`${writer?.address}\` (${place?.file}:${place?.line}) is already applied, so it will not write it, and the state does not hold its content. Nothing was planned with that provider, which would fall back to a default server. Do one of these:`,
        `- Give \`${provider.address}\` the server's address and credentials as values, in place of the file.`,
        "- Write the file with a `local_sensitive_file` resource. Layergate restores those from the state.",
        `- Write it in each job: in .layergate.yml, under \`layers: "${context.layer.dir}":\`, set \`before:\` to a command that does so whenever the server exists.`,
    ].join("\n"), hazardsOfProvider(context, provider));
}

;// CONCATENATED MODULE: ./src/run/step-search/search.ts
















/** Finds a layer's next step: the stage in front of the first open boundaries, or else the whole layer. */
class StepSearch {
    context;
    completedSteps;
    /** The boundaries that the engine revealed on the way. */
    learned = { zeros: [], keys: [] };
    planner;
    statuses;
    probes;
    constructor(context, completedSteps) {
        this.context = context;
        this.completedSteps = completedSteps;
        const { engine, root, stored, boundaries } = context;
        this.planner = new Planner(engine, root, stored);
        this.statuses = new BoundaryStatuses(root, stored);
        this.probes = new Probes(context, this.planner, this.statuses);
        // Planning across a CRD or key boundary cannot reach the wrong server, so these are presumed closed to save a
        // probe.
        const isPresumed = (boundary) => completedSteps.length === 0 &&
            !isOfProvider(boundary) &&
            boundary.causes.every(({ node }) => isStored(node, stored));
        for (const boundary of boundaries)
            this.statuses.add(boundary, isPresumed(boundary));
    }
    async next(configured) {
        const ahead = [...configured];
        for (;;) {
            const found = await this.attempt(ahead);
            if (found === "stage-done")
                ahead.shift();
            else if (found !== "retry")
                return found;
        }
    }
    async attempt(ahead) {
        const { statuses, planner, context } = this;
        const [stage] = ahead;
        const isRelevant = ({ behind }) => !stage || behind.some((node) => stage.nodes.has(node));
        const failure = await this.probes.check(isRelevant);
        if (failure?.kind === "failed")
            return this.afterFailedPlan(failure.attempt);
        if (failure)
            return missingFile(failure.boundary, context);
        const openReasons = statuses.openReasons();
        const [openReason] = openReasons;
        if (!openReason && !stage) {
            const attempt = await planner.plan({});
            if (!attempt.ok)
                return this.afterFailedPlan(attempt);
            return (await this.isSafeToShow(attempt)) ? wholeStep(attempt) : "retry";
        }
        const plannable = statuses.plannable();
        const needed = openReasons.flatMap(({ boundary }) => statuses.probeOf(boundary));
        const nodes = [...plannable.nodes].filter((node) => isTargetable(node) && (stage?.nodes.has(node) ?? true));
        const targeted = await planner.targeted(stage && !openReason ? stage.wanted : { nodes, needed }, plannable);
        if (!targeted)
            return openReason ? staysOpen(openReason) : "stage-done";
        return this.earlierStep(targeted, openReason, ahead);
    }
    async earlierStep(targeted, openReason, ahead) {
        const { statuses, planner, context } = this;
        const stagesLeft = this.stagesLeft(ahead);
        let { attempt, targets } = targeted;
        if (targeted.blockedMoves.length > 0) {
            const moves = new BlockedMoves(planner, targeted, statuses.blocking(), context);
            // Moves cannot be recorded first when the server does not exist yet, since its provider could not be configured.
            const step = statuses.openReasons().some(({ why }) => why === "created")
                ? undefined
                : await moves.alone(stagesLeft);
            if (step)
                return step;
            [attempt, targets] = [(await moves.withinStage()) ?? attempt, moves.targets];
        }
        if (!attempt.ok)
            return this.afterFailedPlan(attempt);
        if (!(await this.isSafeToShow(attempt)))
            return "retry";
        const stray = changeOutside(attempt.changes, context.root, statuses.plannable());
        if (stray)
            return pulledIntoStage(stray);
        const step = stepOf(targets);
        const isCompleted = this.completedSteps.includes(step);
        if (openReason) {
            if (!isCompleted)
                return { attempt, step, stagesLeft, boundary: describeStageEnd(openReason, context), findings: [] };
            return statuses.recheck(statuses.withStatus("open"), "lenient") ? "retry" : staysOpen(openReason);
        }
        const changed = isCompleted || attempt.changes.length === 0 ? undefined : changeThatOpens(await attempt.show());
        if (changed === undefined)
            return "stage-done";
        return { attempt, step, stagesLeft, boundary: `the config's \`stages\` puts \`${changed}\` first.`, findings: [] };
    }
    /** This is an upper limit, because a boundary that cannot be checked yet may turn out to be closed. */
    stagesLeft(ahead) {
        const { root } = this.context;
        const configured = (0,from_code/* configuredBoundaries */.b_)(root, ahead.map(({ targets }) => targets));
        return Math.max(1, (0,numbering/* numberStages */.J)(root, [...this.statuses.blocking(), ...configured]).stages.length - 1);
    }
    /** A plan is safe to show when it crosses no open boundary and has planned no unknown value as zero. */
    async isSafeToShow(attempt) {
        const { root } = this.context;
        if (!(await this.statuses.confirm(attempt)))
            return false;
        const isKnown = ({ node, argument }) => this.learned.zeros.some((zero) => zero.node === node && zero.argument.attribute === argument.attribute);
        const zeros = attempt.changes.length > 0
            ? unknownsPlannedAsZero(root, await attempt.show()).filter((zero) => !isKnown(zero))
            : [];
        for (const zero of zeros)
            this.statuses.add(zeroBoundary(root, zero));
        this.learned.zeros.push(...zeros);
        return zeros.length === 0;
    }
    afterFailedPlan(attempt) {
        const { statuses, context, learned } = this;
        if (statuses.stopPresuming())
            return "retry";
        const keys = keyBoundariesIn(context.root, attempt.diagnostics).filter((boundary) => !learned.keys.some(({ address }) => address === boundary.address));
        for (const boundary of keys)
            statuses.add(boundary);
        learned.keys.push(...keys);
        if (keys.length > 0)
            return "retry";
        // The error may come from an update that seemed harmless, such as a chart's new CRD or a server's new password.
        const errors = errorsIn(attempt.diagnostics);
        const lacksCrd = errors.some((error) => knownError(error)?.symptom === "no-crd");
        const failing = errors.flatMap((error) => failingProviders(context.root, error));
        const suspects = statuses
            .withStatus("closed")
            .filter((boundary) => isOfProvider(boundary) ? failing.includes(boundary.provider) : boundary.kind === "crd" && lacksCrd);
        return statuses.recheck(suspects, "strict") ? "retry" : wholeStep(attempt);
    }
}

;// CONCATENATED MODULE: ./src/run/step-search/destroy.ts













/**
 * The engine destroys in reverse dependency order, so only boundaries that are missing from its graph need stages. It
 * first refreshes with a normal plan, which must not cross an open boundary. When one is open, the refresh is skipped.
 */
async function planDestroy(context, configured) {
    const { stored, boundaries } = context;
    const { planner, probes, statuses } = new StepSearch(context, []);
    const inUse = boundaries.filter(isOfProvider).filter(({ provider }) => objectsOf(provider, stored).length > 0);
    const lackingFile = inUse.find((boundary) => lacksFile(boundary, context));
    if (lackingFile)
        return missingFile(lackingFile, context);
    const isEmpty = !stored.some(({ managed }) => managed);
    const failure = isEmpty ? undefined : await probes.check(() => true);
    const refresh = !failure && statuses.blocking().length === 0;
    const [first = [], ...later] = destroyStages(context, configured);
    const targets = [...new Set(first.map(({ address }) => (0,plan_address/* withoutOwnKey */.Ww)(address)))].sort();
    let attempt = await planner.plan({ mode: "destroy", targets, refresh });
    if (refresh && attempt.diagnostics.some(comesFromRefresh)) {
        attempt = await planner.plan({ mode: "destroy", targets, refresh: false });
    }
    if (targets.length === 0)
        return wholeStep(attempt);
    const stagesLeft = later.length + 1;
    const blockedMoves = excludedMoves(attempt.diagnostics);
    const moves = new BlockedMoves(planner, { attempt, targets, blockedMoves }, [], context);
    const recorded = blockedMoves.length > 0 ? await moves.alone(stagesLeft) : undefined;
    const boundary = "the engine does not know that these objects need the rest, so they are destroyed first.";
    return recorded ?? { attempt, step: `destroy-${stepOf(targets)}`, stagesLeft, boundary, findings: [] };
}
/** These errors come from the normal plan that the engine makes to refresh the state before it plans a destroy. */
function comesFromRefresh(diagnostic) {
    const symptom = knownError(diagnostic)?.symptom;
    return symptom === "unknown-keys" || symptom === "no-crd";
}
/** The groups of objects that must be destroyed before the rest, in order. */
function destroyStages({ root, stored, boundaries }, configured) {
    const { stageOf } = (0,numbering/* numberStages */.J)(root, boundaries);
    const nodes = new Map(root.nodes().map((node) => [node.address, node]));
    const objects = stored.filter(({ managed }) => managed);
    const hiddenFromEngine = boundaries.filter((boundary) => boundary.causes.some(({ node }) => isStored(node, stored)) && !isInEngineGraph(boundary));
    const inferred = hiddenFromEngine.flatMap((boundary) => {
        const stage = 1 + Math.max(...boundary.causes.map(({ node }) => stageOf(node)));
        return objectsBehind(boundary, objects).map((object) => [object, stage]);
    });
    const stages = new Map(inferred.sort(([, a], [, b]) => a - b));
    const depthOf = (object) => {
        const node = nodes.get(object.block);
        const isAfter = ({ nodes, targets }) => node ? !nodes.has(node) : !targets.some((target) => object.block.startsWith((0,plan_address/* withoutKeys */.Pe)(target)));
        return configured.filter(isAfter).length * (boundaries.length + 1) + (stages.get(object) ?? 0);
    };
    const depths = new Map(objects.map((object) => [object, depthOf(object)]));
    return [...new Set(depths.values())]
        .sort((a, b) => b - a)
        .slice(0, -1)
        .map((depth) => objects.filter((object) => depths.get(object) === depth));
}
/** Whether the engine's own graph already orders everything behind the boundary after its causes. */
function isInEngineGraph({ kind, causes, behind }) {
    if (kind === "provider-settings" || kind === "instance-keys")
        return true;
    return (behind.length > 0 &&
        behind.every((node) => node.mode === "data" || causes.every((cause) => (0,dependency_graph/* withDependencies */.Og)([node]).has(cause.node))));
}
function objectsBehind(boundary, objects) {
    const earlier = new Set([...(0,dependency_graph/* withDependencies */.Og)(boundary.causes.map(({ node }) => node))].map(({ address }) => address));
    const behind = isOfProvider(boundary)
        ? objectsOf(boundary.provider, objects)
        : objects.filter(({ block }) => boundary.behind.some(({ address }) => address === block));
    return behind.filter(({ block }) => !earlier.has(block));
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/run/step-search/ready.ts



const READY_LIMIT_MS = 5 * 60_000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 5_000];
/** Runs the layer's `ready` command until it succeeds. */
async function waitUntilReady(options, limitMs = READY_LIMIT_MS) {
    const { layer, engine, signal, onReadyCommand } = options;
    const command = layer.settings.ready;
    if (command === undefined)
        return;
    const deadline = Date.now() + limitMs;
    onReadyCommand(command);
    for (let pause = FIRST_PAUSE_MS;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        const { ok, output, cannotStart } = await engine.runHook(command, deadline - Date.now());
        if (ok)
            return;
        if (signal.aborted)
            throw new Cancelled();
        if (cannotStart || Date.now() + pause >= deadline) {
            const cause = cannotStart ? "cannot be run" : `did not succeed within ${limitMs / 1000} s`;
            throw new user_error/* UserError */.y(`The step was applied, but the \`ready\` command of \`${layer.name}\` ${cause}: ${command}\nFix the command or the server, then plan again.\n\n${output}`.trim());
        }
        await (0,external_node_timers_promises_.setTimeout)(pause, undefined, { signal }).catch(() => undefined);
    }
}

// EXTERNAL MODULE: ./src/modules/installed.ts
var installed = __webpack_require__(3);
// EXTERNAL MODULE: ./src/modules/module-loader.ts
var module_loader = __webpack_require__(7253);
// EXTERNAL MODULE: ./src/modules/root.ts
var modules_root = __webpack_require__(5041);
// EXTERNAL MODULE: ./src/repo/mounted-tree.ts
var mounted_tree = __webpack_require__(3937);
;// CONCATENATED MODULE: ./src/run/step-search/initialised-root.ts







/** Terragrunt's copy of a source, and the module's directory within it. */
const UNIT_COPY = /^(.*\/\.terragrunt-cache\/[^/]+\/[^/]+)\/?(.*)$/;
/** The root with what `init` downloads: remote modules, and a Terragrunt unit's remote source. */
function initialisedRoot(analysis, layer, engine, workDir) {
    const env = engine.environment();
    const root = analysis.rootAfterInit(layer, env.TF_DATA_DIR ?? (0,external_node_path_.join)(workDir, installed/* DATA_DIR */.n), env);
    const [, copy, within = ""] = (analysis.outputsAreKnown(layer) ? undefined : UNIT_COPY.exec(workDir)) ?? [];
    if (!copy)
        return root;
    const mountPoint = (0,paths/* pathIn */.lW)(layer.dir, ".terragrunt-cache");
    const loader = new module_loader/* ModuleLoader */.UO((0,mounted_tree/* mountedTree */.d)(analysis.tree, mountPoint, (0,work_tree/* workTree */._)(copy)), engine.name === "tofu");
    const { workspace, variable } = root.top.setup;
    return (0,modules_root/* loadRoot */.v)(loader, { dir: (0,paths/* joinPath */.uJ)(mountPoint, within), workspace, variable });
}

;// CONCATENATED MODULE: ./src/run/step-search/search-context.ts










async function loadSearchContext(options) {
    const { analysis, base, config, layer, engine } = options;
    const env = engine.environment();
    const workDir = await engine.workingDir();
    const root = initialisedRoot(analysis, layer, engine, workDir);
    const baseLayer = base?.layers.find(({ state }) => state.id === layer.state.id) ??
        base?.layers.find(({ name }) => name === layer.name);
    const former = baseLayer && base && { layer: baseLayer, root: base.rootOf(baseLayer) };
    const needsState = layer.settings.stages.length > 0 ||
        mayHaveBoundaries(root) ||
        locksClient(workDir) ||
        removedConfigurations(root, former?.root).length > 0;
    const stored = needsState ? stateObjectsIn(await engine.pullState()) : [];
    const boundaries = boundariesWithState(root, stored);
    return {
        checkout: options.root,
        graph: analysis,
        config,
        layer,
        engine,
        env,
        workDir,
        root,
        former,
        stored,
        boundaries,
    };
}
function mayHaveBoundaries(root) {
    return ((0,from_code/* boundariesOf */._t)(root).length > 0 ||
        (0,provider_users/* configuredProviders */.Hv)(root).some((provider) => (0,provider_users/* usersOf */.ev)(root, provider).length === 0 && (0,code_reads/* readByProvider */.X7)(provider).reads.length > 0));
}
/**
 * `init` also locks providers that only the state needs, so most layers can skip `state pull` after this test.
 */
function locksClient(workDir) {
    const lockFile = (0,external_node_path_.join)(workDir, ".terraform.lock.hcl");
    const text = (0,external_node_fs_.existsSync)(lockFile) ? (0,external_node_fs_.readFileSync)(lockFile, "utf8") : "";
    return [...text.matchAll(/^provider ".*\/([^/"]+)"/gm)].some(([, type = ""]) => providers_servers/* CLIENTS */.ro.has(type));
}

;// CONCATENATED MODULE: ./src/run/step-search/plan-next-step.ts










/** Chooses the layer's next step, plans it, and finds the hazards in that plan or behind its errors. */
async function planNextStep(options, request) {
    const context = await loadSearchContext(options);
    const inState = findingsInState(context);
    if (inState.some(({ severity }) => severity === "error"))
        return providerUnconfigured(inState);
    const configured = configuredStages(context);
    const causes = context.boundaries.flatMap((boundary) => boundary.causes.map(({ node }) => node));
    options.files.restore(context, [...(0,dependency_graph/* withDependencies */.Og)(causes), ...(configured.at(-1)?.nodes ?? [])]);
    const step = request.destroy ? await planDestroy(context, configured) : await planApply(context, configured, request);
    // An empty plan would mark the layer as complete, but the last apply may have failed only in its `ready` command.
    const isEmpty = step.attempt.ok && step.attempt.changes.length === 0;
    if (request.leftHalfDone && isEmpty && !request.destroy)
        await waitUntilReady(options);
    const explained = step.attempt.ok ? undefined : explain(context, step.attempt.diagnostics);
    return {
        ...step,
        findings: [...inState, ...step.findings, ...(explained?.findings ?? [])],
        advice: [...(step.advice ?? []), ...(explained?.advice ?? [])],
        afterApply: request.destroy ? undefined : () => waitUntilReady(options),
        explainFailedApply: async (diagnostics) => findingsInApply(context, diagnostics),
    };
}
async function planApply(context, configured, request) {
    const search = new StepSearch(context, request.completedSteps);
    const step = await search.next(configured);
    if (!step.attempt.ok)
        return step;
    // The kubernetes provider only warns of a kubeconfig that it cannot read, and goes on with its default.
    if (step.attempt.diagnostics.some((each) => knownError(each)?.symptom === "no-kubeconfig"))
        return fellBackToDefault();
    return { ...step, findings: findingsInPlan(context, await step.attempt.show(), search.learned.zeros) };
}

;// CONCATENATED MODULE: ./src/run/step-search/restored-files.ts



/** Files that an earlier job's apply wrote and this checkout lacks, written again from the state. */
class RestoredFiles {
    made = [];
    restore({ stored, workDir }, nodes) {
        const blocks = new Set([...nodes].filter(({ type }) => FILE_TYPES.has(type)).map(({ address }) => address));
        for (const { attributes } of stored.filter(({ block }) => blocks.has(block))) {
            const file = (0,external_node_path_.resolve)(workDir, String(attributes.filename));
            const content = (0,external_node_fs_.existsSync)(file) ? undefined : contentOf(attributes, workDir);
            if (content === undefined)
                continue;
            this.made.push({ file, firstDir: (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true }) });
            (0,external_node_fs_.writeFileSync)(file, content, { mode: Number.parseInt(String(attributes.file_permission ?? "0600"), 8) });
        }
    }
    remove() {
        for (const { file, firstDir } of this.made.splice(0).reverse()) {
            (0,external_node_fs_.rmSync)(file, { force: true });
            try {
                for (let dir = (0,external_node_path_.dirname)(file); firstDir && dir.startsWith(firstDir); dir = (0,external_node_path_.dirname)(dir))
                    (0,external_node_fs_.rmdirSync)(dir);
            }
            catch {
                // The directory is not empty, because an apply has put other files there.
            }
        }
    }
}
function contentOf(attributes, workDir) {
    const { content, sensitive_content: sensitive, content_base64: encoded, source } = attributes;
    const text = content ?? sensitive;
    if (typeof text === "string")
        return text;
    if (typeof encoded === "string")
        return Buffer.from(encoded, "base64");
    const original = typeof source === "string" ? (0,external_node_path_.resolve)(workDir, source) : undefined;
    return original && (0,external_node_fs_.existsSync)(original) ? (0,external_node_fs_.readFileSync)(original) : undefined;
}

;// CONCATENATED MODULE: ./src/run/engine-runner.ts


















function createRunner(options) {
    return new EngineRunner(options);
}
class EngineRunner {
    options;
    redactor;
    normalise;
    layers;
    failures;
    applier;
    files = new RestoredFiles();
    constructor(options) {
        this.options = options;
        const { root, analysis, config, signal, secrets, env = process.env } = options;
        const redactor = new Redactor([...secrets, ...secretsInEnvironment(env)]);
        const onProgress = options.onProgress ?? (() => { });
        this.redactor = redactor;
        const engines = new Engines({ root, layers: analysis.layers, env, secrets, signal });
        this.normalise = engines.normaliser();
        this.failures = new FailureFormatter(redactor, this.normalise, config.diffs);
        this.layers = new OpenLayers({
            root,
            analysis,
            engines,
            redactor,
            engineFor: (layer) => layer.settings.engine ?? config.engine,
            onProgress,
        });
        this.applier = new StepApplier({ layers: this.layers, redactor, failures: this.failures, signal, onProgress });
    }
    async plan(request) {
        const layer = this.layers.named(request.layer);
        if (layer.problems.length > 0) {
            const problems = layer.problems.map(place/* describeProblem */.B);
            return { kind: "failed", error: this.redactor.text(problems.join("\n")), findings: [] };
        }
        try {
            return await this.planStep(layer, request).catch((error) => this.withoutUpstream(layer, request, error));
        }
        catch (error) {
            return this.failures.fromError(layer, error);
        }
    }
    close() {
        if (!this.options.keepRestoredFiles)
            this.files.remove();
        return this.layers.close();
    }
    async planStep(layer, request) {
        const { root, analysis, base, config, signal, onProgress } = this.options;
        const { engine, inputSecrets } = await this.layers.forPlanning(layer);
        onProgress?.(layer.name, { kind: "engine-command", engine: engine.name, command: "plan" });
        const onReadyCommand = (command) => onProgress?.(layer.name, { kind: "ready-command", command: this.redactor.text(command) });
        const options = { root, analysis, base, config, layer, engine, files: this.files, signal, onReadyCommand };
        const step = await planNextStep(options, request);
        const { attempt } = step;
        if (attempt.mocked.length > 0) {
            const unread = dependenciesUnread(layer).map((need) => this.layers.named(need.layer));
            refuseMocks(layer.name, engine.dir, attempt.mocked, unread.map(({ dir }) => (0,external_node_path_.join)(root, dir)));
        }
        if (!attempt.ok)
            return this.failed(layer, step, attempt);
        return this.planned({ layer, engine, inputSecrets }, step, attempt);
    }
    /** There is nothing to wait for when a layer that was never applied is to be destroyed. */
    async withoutUpstream(layer, request, error) {
        if (!(error instanceof NoUpstreamState))
            throw error;
        const waiting = { kind: "no-upstream-state", upstream: error.upstream };
        if (!request.destroy || (await this.layers.hasState(layer)))
            return waiting;
        const apply = async () => ({ kind: "applied", changedOutputs: [] });
        return { kind: "planned", plan: { ...emptyPlan(), step: WHOLE, stagesLeft: 0 }, diff: "", findings: [], apply };
    }
    async failed(layer, { findings, advice }, attempt) {
        const { layers, redactor } = this;
        const upstream = upstreamWithoutState(layer, attempt.diagnostics);
        if (upstream)
            throw new NoUpstreamState(upstream);
        const partial = await attempt.show();
        if (partial)
            redactor.add(secretsInPlan(partial, sensitiveUpstreamOutputs(layer, layers)));
        await learnOutputs(distantSecretSources(layer, layers), layers);
        const withValues = partial !== undefined || (await learnOutputs(secretSources(layer, layers), layers));
        return this.failures.fromDiagnostics(layer, attempt.diagnostics, { advice, findings, withValues });
    }
    async planned({ layer, engine, inputSecrets }, step, attempt) {
        const { layers, redactor, normalise } = this;
        const json = await attempt.show();
        const upstreamOutputs = sensitiveUpstreamOutputs(layer, layers);
        const former = await formerUpstreamSecrets(json, upstreamOutputs, engine);
        const secrets = [...secretsInPlan(json, upstreamOutputs), ...inputSecrets, ...former];
        redactor.add(secrets);
        if (hasChanges(json))
            await learnOutputs(distantSecretSources(layer, layers), layers);
        const summary = summarisePlan(json, { own: new Redactor(secrets), shown: redactor, normalise });
        const plan = { ...summary, step: step.step, stagesLeft: step.stagesLeft };
        const diff = renderDiff(json, redactor, this.options.config.diffs === "full");
        const warnings = diff === "" ? [] : warningLines(attempt.diagnostics, engineFilesDir(layer));
        const { afterApply, explainFailedApply } = step;
        const outputs = step.stagesLeft === 0 ? watchOutputs(json) : undefined;
        return {
            kind: "planned",
            plan,
            diff: normalise([diff, ...warnings.map((line) => redactor.text(line))].join("\n")),
            boundary: step.boundary && redactor.address(step.boundary),
            findings: this.failures.findings(step.findings),
            apply: this.applying({ layer, engine, file: attempt.file, plan, outputs, afterApply, explainFailedApply }),
        };
    }
    /** This is a separate method, so that the closure does not keep the plan's JSON alive. */
    applying(step) {
        return () => {
            const applied = this.applier.apply(step);
            if (this.options.plansDownstream)
                this.layers.initialiseDownstream(step.layer, step.plan.outputs);
            return applied;
        };
    }
}

// EXTERNAL MODULE: ./src/rollout/records/ledger.ts + 1 modules
var records_ledger = __webpack_require__(7664);
// EXTERNAL MODULE: ./src/config/globs.ts
var globs = __webpack_require__(6053);
;// CONCATENATED MODULE: ./src/rollout/scope/policy.ts

const STRICTNESS = ["before-merge", "after-merge", "never"];
function stricter(one, other) {
    return {
        apply: STRICTNESS.indexOf(one.apply) >= STRICTNESS.indexOf(other.apply) ? one.apply : other.apply,
        approvals: Math.max(one.approvals, other.approvals),
        approvalsAfterMerge: Math.max(one.approvalsAfterMerge, other.approvalsAfterMerge),
        after: [...new Set([...one.after, ...other.after])],
        environment: other.environment ?? one.environment,
    };
}
/** Gives a layer the stricter policy of its name and of the name that its state has on the default branch. */
function policyReader(config) {
    const entries = Object.entries(config.policy).map(([glob, entry]) => ({ matches: (0,globs/* nameMatcher */.MH)([glob]), entry }));
    const policyOf = (name) => {
        const own = Object.assign({}, ...entries.filter(({ matches }) => matches(name)).map(({ entry }) => entry));
        return {
            apply: own.apply ?? config.apply,
            approvals: own.approvals ?? config.approvals,
            approvalsAfterMerge: own.approvals ?? 0,
            after: own.after ?? [],
            environment: own.environment,
        };
    };
    return (name, nameOnDefaultBranch = name) => stricter(policyOf(name), policyOf(nameOnDefaultBranch));
}
/** A repository that never applies has nothing to remember, so it gets no ledger. */
function everApplies(config) {
    return [config, ...Object.values(config.policy)].some(({ apply }) => apply !== undefined && apply !== "never");
}
/** The same policy, but with nothing applied before merge. */
function afterMergeOnly(config) {
    const deferred = (entry) => entry.apply === "before-merge" ? { ...entry, apply: "after-merge" } : entry;
    const entries = Object.entries(config.policy).map(([glob, entry]) => [glob, deferred(entry)]);
    return { ...deferred(config), policy: Object.fromEntries(entries) };
}
/** The most approvals that any layer needs after its merge. Counting further would only cost requests. */
function mostApprovalsAfterMerge(config) {
    return Math.max(0, ...Object.values(config.policy).map(({ approvals = 0 }) => approvals));
}

;// CONCATENATED MODULE: ./src/rollout/scope/scoped-layers.ts


function readsOf(layer, byName) {
    return layer.needs.flatMap(({ layer: name, outputs }) => {
        const upstream = byName.get(name);
        return upstream ? [{ layer: name, state: upstream.state.id, outputs }] : [];
    });
}
function indexByName(layers) {
    return new Map(layers.map((layer) => [layer.name, layer]));
}
/**
 * The managed layers with their policy, one for each state. `after` still holds globs: see `resolveAfter`.
 * `formerNames` gives each state's name on the default branch.
 */
function scopeLayers(layers, config, formerNames) {
    const byName = indexByName(layers);
    const policyOf = policyReader(config);
    const byState = new Map();
    for (const layer of layers.filter(({ managed }) => managed)) {
        const { name, state } = layer;
        const twin = byState.get(state.id);
        if (twin) {
            twin.digest += `+${layer.digest()}`;
            twin.fault = `${twin.name} and ${name} have the same state, so each would destroy the other's objects. Give one of them another state, or exclude it.`;
            continue;
        }
        byState.set(state.id, {
            kind: "present",
            name,
            state: state.id,
            digest: layer.digest(),
            reads: readsOf(layer, byName),
            stoppedReading: [],
            ...policyOf(name, formerNames?.get(state.id)),
        });
    }
    return [...byState.values()];
}
/** Turns the globs in `after` into the names of the layers that are in scope. */
function resolveAfter(layers) {
    const names = layers.map(({ name }) => name);
    return layers.map((layer) => layer.after.length === 0 ? layer : { ...layer, after: names.filter((0,globs/* nameMatcher */.MH)(layer.after)) });
}
/** The same layer, to be destroyed. It no longer reads its upstreams, and that puts it before them in the order. */
function asRemoved(layer) {
    return { ...layer, kind: "removed", digest: null, reads: [], stoppedReading: layer.reads, after: [] };
}

;// CONCATENATED MODULE: ./src/run/local-run.ts


/** The loop's view of a run with no ledger: every managed layer is planned, or destroyed, as it is on disk. */
function localRun(layers, config, destroy) {
    // `apply:` says what the action may do. Here a person is at the keyboard, with their own credentials.
    const scoped = scopeLayers(layers, config).map((layer) => ({ ...layer, apply: "before-merge" }));
    const names = scoped.map(({ name }) => name);
    return {
        scope: { gate: "all", blockers: [], layers: destroy ? scoped.map(asRemoved) : resolveAfter(scoped) },
        ledger: (0,records_ledger/* emptyLedger */.Hg)(),
        claim: { owner: "branch", run: "local", actor: "local", head: "work-tree", sequence: 0 },
        work: { layers: names, replan: names, requested: names },
    };
}

// EXTERNAL MODULE: ./src/plan/step-plan.ts
var step_plan = __webpack_require__(7057);
// EXTERNAL MODULE: ./src/rollout/records/scope.ts
var scope = __webpack_require__(1748);
// EXTERNAL MODULE: ./src/rollout/status/plan-inputs.ts
var plan_inputs = __webpack_require__(5923);
;// CONCATENATED MODULE: ./src/rollout/runs/results.ts






function raiseGenerations(record, changed) {
    record.serial += 1;
    if (changed === "all")
        record.interruptions += 1;
    else
        for (const output of changed)
            record.generations[output] = (0,plan_inputs/* generationOf */.gS)(record, output) + 1;
}
function noteApplied(rollout, state, changed) {
    const before = rollout.touched[state] ?? [];
    rollout.touched[state] = before === "all" || changed === "all" ? "all" : [...new Set([...before, ...changed])];
}
function recordPlan(ledger, claim, layer, result) {
    const { planInputs, outcome } = result;
    const rollout = (0,records_ledger/* rolloutOf */.Zb)(ledger, claim.owner);
    if (rollout?.head !== claim.head)
        return;
    const known = rollout.progress[layer.state];
    const current = (0,plan_inputs/* planInputsOf */.gO)(layer, ledger.states);
    if (known && known.turn > claim.sequence && (0,external_node_util_.isDeepStrictEqual)(known.basis, current))
        return;
    rollout.progress[layer.state] = { basis: planInputs, outcome, run: claim.run, turn: claim.sequence };
    // What a completed stage built may be gone. Forgetting the stage lets the next plan offer it again.
    const last = ledger.states[layer.state]?.last;
    if (outcome.kind === "failed" && last?.owner === claim.owner)
        last.steps = [];
    // On the default branch an empty plan counts as an apply. A pull request's does not, since it holds no lock.
    const matches = outcome.kind === "planned" && (0,step_plan/* isEmpty */.Im)(outcome.plan) && !outcome.findings.some(finding/* blocks */.B);
    if (claim.owner !== "branch" || !matches || !(0,external_node_util_.isDeepStrictEqual)(planInputs, current))
        return;
    const commit = (0,scope/* commitOf */.D3)(layer, claim.head);
    const record = (0,records_ledger/* stateRecordOf */.WZ)(ledger.states, layer, commit);
    if (record.lock || (record.started && record.started.run !== claim.run))
        return;
    const { digest, inputs } = planInputs;
    record.last = { ...(0,records_ledger/* identityOf */.cu)(claim), result: "complete", digest, inputs, steps: [], counts: {} };
    Object.assign(record, { layer: layer.name, commit });
    delete rollout.posted[layer.state];
}
function recordApply(ledger, claim, layer, applied) {
    const { result, planInputs, counts, findings } = applied;
    const commit = (0,scope/* commitOf */.D3)(layer, claim.head);
    const done = (0,plan_inputs/* completedSteps */.l)(layer, ledger.states);
    const steps = { complete: [], partial: [...done, applied.step], failed: done, interrupted: done }[result];
    const changed = result === "interrupted" ? "all" : applied.changedOutputs;
    const record = (0,records_ledger/* stateRecordOf */.WZ)(ledger.states, layer, commit);
    Object.assign(record, { layer: layer.name, commit });
    record.last = { ...(0,records_ledger/* identityOf */.cu)(claim), result, digest: planInputs.digest, inputs: planInputs.inputs, steps, counts };
    raiseGenerations(record, changed);
    const rollout = (0,records_ledger/* rolloutOf */.Zb)(ledger, claim.owner);
    if (!rollout)
        return;
    if (claim.owner !== "branch")
        record.lock ??= { pull: claim.owner, actor: claim.actor };
    noteApplied(rollout, layer.state, changed);
    if (result === "complete" || result === "partial") {
        delete rollout.progress[layer.state];
        delete rollout.posted[layer.state];
        return;
    }
    rollout.progress[layer.state] = {
        basis: { ...planInputs, serial: record.serial },
        outcome: { kind: "failed", during: result === "failed" ? "apply" : "interruption", findings },
        run: claim.run,
        turn: claim.sequence,
    };
}
function recordResult(ledger, claim, layer, result) {
    if (result.kind === "plan")
        recordPlan(ledger, claim, layer, result);
    else
        recordApply(ledger, claim, layer, result);
}
/** Records an apply whose result never came. Anything may have happened, so every output counts as changed. */
function recordInterruption(ledger, state, layer) {
    const record = ledger.states[state];
    if (!record?.started)
        return;
    const { digest, commit, ...by } = record.started;
    const steps = record.last?.digest === digest ? record.last.steps : [];
    const read = layer ? planInputsOf(layer, ledger.states).inputs : (record.last?.inputs ?? {});
    // A removed layer reads no upstream.
    const inputs = digest === null ? {} : read;
    record.last = { ...by, result: "interrupted", digest, inputs, steps, counts: {} };
    record.commit = commit;
    delete record.started;
    raiseGenerations(record, "all");
    const rollout = rolloutOf(ledger, by.owner);
    if (!rollout)
        return;
    if (by.owner !== "branch")
        record.lock ??= { pull: by.owner, actor: by.actor };
    noteApplied(rollout, state, "all");
    rollout.progress[state] = {
        basis: { digest, inputs, serial: record.serial },
        outcome: { kind: "failed", during: "interruption", findings: [] },
        run: by.run,
        turn: rollout.turn,
    };
}

;// CONCATENATED MODULE: ./src/rollout/runs/work.ts
function needsPlan({ layer, status }, work) {
    switch (status.kind) {
        case "unplanned":
            return true;
        case "planned":
        case "unchanged":
        case "failed":
        case "no-upstream-state":
            return work.replan.includes(layer.name);
        case "waiting":
        case "applied":
        case "applying":
        case "faulty":
        case "left-behind":
        case "forgotten":
        case "abandoned":
            return false;
    }
}

// EXTERNAL MODULE: ./node_modules/@dagrejs/graphlib/index.js
var graphlib = __webpack_require__(5084);
var graphlib_default = /*#__PURE__*/__webpack_require__.n(graphlib);
;// CONCATENATED MODULE: ./src/rollout/status/apply-order.ts


/** Whether the upstream is about to delete what a downstream layer has stopped reading. That layer must then go first. */
function deletesWhatWasRead(upstream, dropped) {
    if (upstream.layer.kind === "removed")
        return true;
    if (upstream.status.kind !== "planned")
        return false;
    const { plan } = upstream.status;
    const { outputs } = dropped;
    const changesOutput = typeof outputs === "string" || outputs.some((output) => plan.outputs.includes(output));
    return changesOutput && (0,step_plan/* destructiveChanges */.OQ)(plan).length > 0;
}
function descendants(graph, name) {
    return new Set(graphlib_default().alg.preorder(graph, [name]));
}
/** The order of applies. An edge that would close a cycle is left out, so there always is one. */
function applyOrder(layers, affected) {
    const graph = new (graphlib_default()).Graph();
    for (const layer of layers) {
        const upstreams = layer.reads.map((read) => read.layer).filter((name) => graph.hasNode(name));
        graph.setNode(layer.name, layer);
        for (const upstream of upstreams)
            graph.setEdge(upstream, layer.name);
    }
    for (const { layer, status } of affected.values()) {
        for (const dropped of layer.stoppedReading) {
            const upstream = affected.get(dropped.state);
            if (!upstream || !deletesWhatWasRead(upstream, dropped))
                continue;
            const { name } = upstream.layer;
            if (status.kind === "waiting" && status.waits.some((wait) => wait.upstream === name))
                continue;
            graph.removeEdge(name, layer.name);
            if (!descendants(graph, name).has(layer.name))
                graph.setEdge(layer.name, name);
        }
    }
    for (const layer of layers.filter(({ after }) => after.length > 0)) {
        const later = descendants(graph, layer.name);
        for (const name of layer.after) {
            if (graph.hasNode(name) && !later.has(name))
                graph.setEdge(name, layer.name);
        }
    }
    const ordered = new Map();
    const place = (name) => {
        if (ordered.has(name))
            return;
        const after = graph.predecessors(name) || [];
        after.forEach(place);
        ordered.set(name, { layer: graph.node(name), after });
    };
    for (const layer of layers)
        place(layer.name);
    return [...ordered.values()];
}

// EXTERNAL MODULE: ./src/rollout/status/layer-status.ts
var layer_status = __webpack_require__(7112);
;// CONCATENATED MODULE: ./src/rollout/status/assess.ts



function mustApply({ layer, status }, rolloutState, hasFollower) {
    const record = rolloutState.states[layer.state];
    const leftHalfDone = record?.last?.owner === rolloutState.owner && (0,plan_inputs/* isHalfDone */.u0)(record);
    return (rolloutState.owner === "branch" ||
        rolloutState.scope.gate === "all" ||
        hasFollower ||
        leftHalfDone ||
        layer.kind === "removed" ||
        (status.kind === "planned" && status.plan.stagesLeft > 0));
}
/** Whether it waits for the state of an unaffected upstream that no pull request may apply. */
function lacksDeferredState({ layer, status }) {
    return (status.kind === "no-upstream-state" && layer.reads.some((read) => read.layer === status.upstream && read.deferred));
}
/** Where each affected layer stands. */
function assess(rolloutState) {
    const found = (0,layer_status/* affectedLayers */.jq)(rolloutState);
    const order = applyOrder(rolloutState.scope.layers, found);
    const followed = new Set();
    for (const { layer, after } of order.toReversed()) {
        if (found.has(layer.state) || followed.has(layer.name))
            for (const name of after)
                followed.add(name);
    }
    const beforeMerge = rolloutState.owner !== "branch";
    const earlier = new Map();
    const assessed = new Map();
    for (const { layer, after } of order) {
        const behind = after.map((name) => earlier.get(name)?.unapplied).find((name) => name !== undefined);
        const behindMerge = after.some((name) => earlier.get(name)?.afterMerge);
        const entry = found.get(layer.state);
        const open = entry !== undefined && !(0,layer_status/* isComplete */.As)(entry.status) && layer.apply !== "never";
        const afterMerge = beforeMerge && (behindMerge || (open && layer.apply === "after-merge"));
        earlier.set(layer.name, { unapplied: behind ?? (open ? layer.name : undefined), afterMerge });
        if (!entry)
            continue;
        const waitsForDeferred = (entry.status.kind === "waiting" && entry.status.waits.some((wait) => assessed.get(wait.upstream)?.deferred)) ||
            lacksDeferredState(entry);
        const deferred = layer.apply === "never" || afterMerge || waitsForDeferred;
        const holder = rolloutState.states[layer.state]?.lock?.pull;
        assessed.set(layer.name, {
            ...entry,
            after,
            behind,
            deferred,
            mustApply: !deferred && mustApply(entry, rolloutState, followed.has(layer.name)),
            lockedBy: holder === rolloutState.owner ? undefined : holder,
        });
    }
    return { order, affected: [...assessed.values()] };
}

;// CONCATENATED MODULE: ./src/run/loop.ts







function outcomeOf(outcome, planInputs) {
    switch (outcome.kind) {
        case "planned": {
            const { plan, boundary, findings } = outcome;
            return { kind: "planned", plan, boundary, findings, fingerprint: (0,plan_inputs/* fingerprintOf */.ax)(plan, planInputs) };
        }
        case "failed":
            return { kind: "failed", during: "plan", findings: outcome.findings };
        case "no-upstream-state":
            return { kind: "no-upstream-state", upstream: outcome.upstream };
    }
}
function appliedResult(layer, planInputs, { plan }, outcome) {
    const common = { kind: "apply", layer, planInputs, step: plan.step, counts: (0,step_plan/* countsOf */.mQ)(plan), findings: [] };
    switch (outcome.kind) {
        case "applied":
            return {
                ...common,
                result: plan.stagesLeft > 0 ? "partial" : "complete",
                changedOutputs: outcome.changedOutputs,
            };
        case "failed":
            return { ...common, result: "failed", changedOutputs: outcome.changedOutputs, findings: outcome.findings };
        case "interrupted":
            return { ...common, result: "interrupted", changedOutputs: [] };
    }
}
class Loop {
    options;
    results = [];
    rolloutState;
    ledger;
    assessment;
    constructor(options) {
        this.options = options;
        const { scope, claim, work } = options;
        this.ledger = structuredClone(options.ledger);
        if (claim.owner === "branch")
            this.ledger.branch ??= (0,records_ledger/* newRollout */.SH)(claim.head);
        const rollout = (0,records_ledger/* rolloutOf */.Zb)(this.ledger, claim.owner) ?? (0,records_ledger/* newRollout */.SH)(claim.head);
        const { states } = this.ledger;
        this.rolloutState = { owner: claim.owner, scope, rollout, states, run: claim.run, requested: work.requested };
    }
    /** Each layer starts as soon as those before it have settled, whatever else is still running. */
    async run() {
        const limit = (0,p_limit/* default */.A)(this.options.parallelism);
        const mine = new Set(this.options.work.layers);
        const settled = new Map();
        for (const { layer, after } of this.assess().order) {
            const ready = Promise.all(after.map((name) => settled.get(name)));
            settled.set(layer.name, mine.has(layer.name) ? ready.then(() => limit(() => this.visit(layer))) : ready);
        }
        // No engine may be left running behind an error.
        const crash = (await Promise.allSettled(settled.values())).find((visit) => visit.status === "rejected");
        if (crash)
            throw crash.reason;
    }
    assess() {
        this.assessment ??= assess(this.rolloutState);
        return this.assessment;
    }
    current(layer) {
        return this.assess().affected.find((entry) => entry.layer === layer);
    }
    record(layer, result) {
        this.results.push(result);
        recordResult(this.ledger, this.options.claim, layer, result);
        this.assessment = undefined;
    }
    async visit(layer) {
        const before = this.current(layer);
        if (!before)
            return;
        if (needsPlan(before, this.options.work)) {
            await this.advance(layer, before.status.kind === "planned" ? before.status : undefined);
        }
        this.options.emit({ kind: "settled", layer: layer.name, assessed: this.current(layer) ?? before });
    }
    /** Takes a layer through as many of its steps as are approved. */
    async advance(layer, previous) {
        const { approve, emit, signal } = this.options;
        const planInputs = (0,plan_inputs/* planInputsOf */.gO)(layer, this.ledger.states);
        const planned = await this.plan(layer);
        const current = this.current(layer);
        if (!planned || current?.status.kind !== "planned")
            return;
        if (current.behind)
            return emit({ kind: "held", layer: layer.name, behind: current.behind });
        const approved = await approve({ layer, planned, previous, fingerprint: current.status.fingerprint });
        if (!approved || signal.aborted)
            return;
        emit({ kind: "applying", layer: layer.name });
        const outcome = await planned.apply();
        this.record(layer, appliedResult(layer.name, planInputs, planned, outcome));
        emit({ kind: "applied", layer: layer.name, outcome });
        if (outcome.kind === "applied" && planned.plan.stagesLeft > 0)
            await this.advance(layer);
        else if (outcome.kind === "failed" && outcome.planAgain)
            await this.plan(layer);
    }
    async plan(layer) {
        const { runner, emit, signal } = this.options;
        const { states } = this.ledger;
        const planInputs = (0,plan_inputs/* planInputsOf */.gO)(layer, states);
        if (signal.aborted) {
            const outcome = { kind: "failed", during: "interruption", findings: [] };
            this.record(layer, { kind: "plan", layer: layer.name, planInputs, outcome });
            return undefined;
        }
        emit({ kind: "planning", layer: layer.name });
        const destroy = layer.kind === "removed";
        const progress = { completedSteps: (0,plan_inputs/* completedSteps */.l)(layer, states), leftHalfDone: (0,plan_inputs/* isHalfDone */.u0)(states[layer.state]) };
        const outcome = await runner.plan({ layer: layer.name, destroy, ...progress });
        const recorded = outcomeOf(outcome, planInputs);
        this.record(layer, { kind: "plan", layer: layer.name, planInputs, outcome: recorded });
        const fingerprint = recorded.kind === "planned" ? recorded.fingerprint : undefined;
        emit({ kind: "planned", layer: layer.name, outcome, fingerprint });
        return outcome.kind === "planned" ? outcome : undefined;
    }
}
/** Plans, and applies what is approved. The action and the CLI differ only in what they pass here. */
async function runLoop(options) {
    const loop = new Loop(options);
    await loop.run();
    return { results: loop.results, rolloutState: loop.rolloutState };
}

;// CONCATENATED MODULE: ./src/run/parallelism.ts

/** How many layers are under way at once. docs/performance.md has the measurement behind it. */
const DEFAULT_PARALLELISM = Math.min(2 * (0,external_node_os_.availableParallelism)(), 8);

// EXTERNAL MODULE: ./src/cli/repository.ts + 44 modules
var repository = __webpack_require__(8951);
;// CONCATENATED MODULE: ./src/cli/run/questions.ts


/** Asks one question at a time, and takes a line of standard input for each. Once input has ended, every answer is no. */
class Questions {
    screen;
    signal;
    oneAtATime = (0,p_limit/* default */.A)(1);
    input;
    lines;
    ended = false;
    constructor(screen, signal) {
        this.screen = screen;
        this.signal = signal;
        // The terminal keeps its own line editing, so Ctrl-C still sends a signal.
        this.input = (0,external_node_readline_.createInterface)({ input: process.stdin, terminal: false, signal });
        this.lines = this.input[Symbol.asyncIterator]();
    }
    /** `show` prints what the question is about, right above it. */
    confirm(question, show) {
        return this.oneAtATime(async () => {
            show();
            if (this.ended || this.signal.aborted)
                return false;
            const { done, value } = await this.screen.prompt(`${question} Only "yes" goes on: `, this.lines.next());
            this.ended = done === true;
            if (done && !this.signal.aborted) {
                this.screen.print("Standard input ended with no answer, so nothing more is applied. To run unattended, add --auto-approve.");
            }
            return !done && value.trim().toLowerCase() === "yes";
        });
    }
    close() {
        this.input.close();
    }
}

// EXTERNAL MODULE: ./node_modules/log-update/index.js + 17 modules
var log_update = __webpack_require__(2790);
;// CONCATENATED MODULE: ./src/cli/run/screen.ts

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 120;
/** Some CI systems end a job that has printed nothing for ten minutes. */
const REMINDER_MS = 60_000;
/** Prints whole blocks, so that layers never mix. On a terminal, the layers under way are redrawn below them. */
class Screen {
    stream;
    activities = new Map();
    live;
    timer;
    /** Blocks that arrived while a question was open. They are printed after the answer. */
    heldBack;
    afterBlankLine = true;
    constructor(stream) {
        this.stream = stream;
        if (stream.isTTY && stream.columns > 0 && process.env.TERM !== "dumb") {
            this.live = (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true });
        }
        this.timer = this.live ? setInterval(() => this.draw(), FRAME_MS) : setInterval(() => this.remind(), REMINDER_MS);
    }
    print(block) {
        if (this.heldBack) {
            this.heldBack.push(block);
            return;
        }
        this.live?.clear();
        const standsApart = block.includes("\n");
        this.stream.write(`${standsApart && !this.afterBlankLine ? "\n" : ""}${block}\n${standsApart ? "\n" : ""}`);
        this.afterBlankLine = standsApart || block === "";
    }
    begin(layer, doing) {
        this.activities.set(layer, { doing, since: Date.now() });
        if (this.live)
            this.draw();
        else
            this.print(`${layer}: ${doing}`);
    }
    update(layer, latest) {
        const activity = this.activities.get(layer);
        if (activity)
            activity.latest = latest;
    }
    end(layer) {
        this.activities.delete(layer);
    }
    /** Keeps the prompt as the last thing on the screen until it is answered. */
    async prompt(text, answer) {
        const heldBack = [];
        this.live?.clear();
        this.stream.write(text);
        this.heldBack = heldBack;
        const given = await answer;
        this.heldBack = undefined;
        // Only a terminal echoes the answer and its line break.
        if (!process.stdin.isTTY)
            this.stream.write("\n");
        for (const block of ["", ...heldBack])
            this.print(block);
        return given;
    }
    close() {
        clearInterval(this.timer);
        this.live?.clear();
        if (!this.afterBlankLine)
            this.print("");
    }
    draw() {
        if (this.heldBack || this.activities.size === 0)
            return;
        const frame = FRAMES[Math.floor(Date.now() / FRAME_MS) % FRAMES.length];
        const lines = [...this.activities].map(([layer, activity]) => `${frame} ${layer}: ${describe(activity)}`);
        this.live?.(lines.map((line) => line.slice(0, this.stream.columns - 1)).join("\n"));
    }
    remind() {
        for (const [layer, activity] of this.activities)
            this.print(`${layer}: still ${describe(activity)}`);
    }
}
function describe({ doing, latest, since }) {
    return `${doing} (${Math.floor((Date.now() - since) / 1000)} s)${latest ? `, ${latest}` : ""}`;
}

;// CONCATENATED MODULE: ./src/run/progress.ts
function describeProgress(progress) {
    switch (progress.kind) {
        case "engine-command":
            return `${progress.engine} ${progress.command}`;
        case "ready-command":
            return `waiting until ready: ${progress.command}`;
        case "resource": {
            const { address, action, state, seconds } = progress;
            return `${address}: ${action} ${state}${seconds > 0 ? ` (${seconds} s)` : ""}`;
        }
    }
}

;// CONCATENATED MODULE: ./src/cli/run/transcript.ts





const DIFF_COLOURS = { "+": "green", "-": "red", "!": "yellow", "#": "dim" };
function describePlan(plan) {
    const counts = (0,step_plan/* countsOf */.mQ)(plan);
    const { add, change, destroy } = (0,words/* totals */.Sd)(counts);
    const others = ["import", "move", "forget"].filter((action) => counts[action]);
    return [
        `${add} to add, ${change} to change, ${destroy} to destroy`,
        ...others.map((action) => `${counts[action]} to ${action}`),
        ...(plan.outputs.length > 0 ? [`${(0,words/* plural */.LS)(plan.outputs.length, "output")} to change`] : []),
    ].join(", ");
}
/** Prints what the loop does, as one block for each plan and each apply. */
class Transcript {
    screen;
    paint;
    /** A plan is kept until its question is asked, so that it stands right above it. */
    unshown = new Map();
    applyLines = new Map();
    firstWithError = new Map();
    constructor(screen, paint) {
        this.screen = screen;
        this.paint = paint;
    }
    progress(layer, progress) {
        const text = (0,terminal/* printable */.g)(describeProgress(progress)).replaceAll("\n", " ");
        this.screen.update((0,terminal/* printable */.g)(layer), text);
        const isUnfinished = progress.kind === "resource" && (progress.state === "started" || progress.state === "running");
        if (!isUnfinished)
            this.applyLines.get(layer)?.push(text);
    }
    show(layer) {
        const block = this.unshown.get(layer);
        this.unshown.delete(layer);
        if (block)
            this.screen.print(block);
    }
    tell(event) {
        const { layer } = event;
        this.show(layer);
        if (event.kind === "planning" || event.kind === "applying")
            this.screen.begin((0,terminal/* printable */.g)(layer), event.kind);
        else
            this.screen.end((0,terminal/* printable */.g)(layer));
        if (event.kind === "planned")
            this.unshown.set(layer, this.planBlock(layer, event.outcome));
        else if (event.kind === "applying")
            this.applyLines.set(layer, []);
        else if (event.kind === "applied") {
            this.screen.print(this.applyBlock(layer, event.outcome));
            this.applyLines.delete(layer);
        }
    }
    planBlock(layer, outcome) {
        switch (outcome.kind) {
            case "no-upstream-state":
                return this.block(layer, `waits for \`${(0,terminal/* printable */.g)(outcome.upstream)}\`, which has no state yet`, []);
            case "failed":
                return this.failure(layer, "plan failed", outcome);
            case "planned":
                return (0,step_plan/* isEmpty */.Im)(outcome.plan)
                    ? this.block(layer, "no changes", this.findings(outcome.findings))
                    : this.block(layer, describePlan(outcome.plan), this.planParts(outcome));
        }
    }
    planParts({ plan, boundary, findings, diff }) {
        const stages = `${(0,words/* plural */.LS)(plan.stagesLeft, "more stage")} can be planned once this one is applied`;
        const lines = (0,terminal/* printable */.g)(diff)
            .split("\n")
            .map((line) => {
            const colour = DIFF_COLOURS[line[0]];
            return colour ? this.paint(colour, line) : line;
        });
        return [
            plan.stagesLeft > 0 ? (0,terminal/* printable */.g)(boundary ? `${stages}: ${boundary}` : `${stages}.`) : "",
            ...this.findings(findings),
            lines.join("\n"),
        ];
    }
    applyBlock(layer, outcome) {
        const done = this.applyLines.get(layer)?.join("\n") ?? "";
        switch (outcome.kind) {
            case "applied":
                return this.block(layer, this.paint("green", "applied"), [done]);
            case "failed":
                return this.failure(layer, "apply failed", outcome, done);
            case "interrupted":
                return this.failure(layer, "interrupted", { ...outcome, findings: [] }, done);
        }
    }
    /**
     * A repeated error is printed once, because a missing engine or expired credentials fail every layer in the same way.
     */
    failure(layer, state, failure, done = "") {
        const first = this.firstWithError.get(failure.error) ?? layer;
        this.firstWithError.set(failure.error, first);
        const error = (0,terminal/* printable */.g)(first === layer ? failure.error : `The same error as in \`${first}\`.`);
        return this.block(layer, this.paint("red", state), [done, ...this.findings(failure.findings), error]);
    }
    findings(findings) {
        return findings.length > 0 ? [(0,findings_text/* findingsText */._)(findings, this.paint)] : [];
    }
    block(layer, state, parts) {
        const heading = `${this.paint("bold", (0,terminal/* printable */.g)(layer))}: ${state}`;
        const body = parts.filter(Boolean).join("\n\n");
        return body ? `${heading}\n${body.replace(/^(?=.)/gm, "  ")}` : heading;
    }
}

;// CONCATENATED MODULE: ./src/cli/run/summary.ts





function hasFailed({ status }) {
    return status.kind === "failed" || status.kind === "faulty";
}
function stateOf(mode, entry, results) {
    const { status } = entry;
    if (status.kind === "planned") {
        const state = mode === "plan" || entry.behind ? (0,words/* describeStatus */.Wn)(entry) : "not approved";
        return `${state} (${describePlan(status.plan)})`;
    }
    if (status.kind !== "applied")
        return (0,words/* describeStatus */.Wn)(entry);
    const stages = results.flatMap((one) => one.kind === "apply" && one.layer === entry.layer.name ? (0,words/* totals */.Sd)(one.counts) : []);
    const sum = (kind) => stages.reduce((total, stage) => total + stage[kind], 0);
    return `${(0,words/* describeStatus */.Wn)(entry)} (${sum("add")} added, ${sum("change")} changed, ${sum("destroy")} destroyed)`;
}
function verdictOf(mode, failed, left) {
    if (failed > 0)
        return `${(0,words/* plural */.LS)(failed, "layer")} did not ${mode}. Fix what is shown above, and run this again.`;
    if (mode === "destroy")
        return left > 0 ? `${(0,words/* plural */.LS)(left, "layer")} not destroyed.` : "Everything is destroyed.";
    if (left === 0)
        return "Everything is up to date.";
    return mode === "plan"
        ? `${(0,words/* plural */.LS)(left, "layer")} to apply. \`layergate apply\` does so in this order.`
        : `${(0,words/* plural */.LS)(left, "layer")} not applied.`;
}
/** Where each layer stands at the end. A layer that waits is no fault of a plan, but an apply is not done. */
function summarise(mode, { rolloutState, results }, paint) {
    const layers = assess(rolloutState).affected;
    const width = Math.max(...layers.map(({ layer }) => layer.name.length));
    const rows = layers.map((entry) => {
        const row = (0,terminal/* printable */.g)(`  ${entry.layer.name.padEnd(width)}  ${stateOf(mode, entry, results)}`);
        return hasFailed(entry) ? paint("red", row) : row;
    });
    const failed = layers.filter(hasFailed).length;
    const left = layers.filter(({ status }) => !(0,layer_status/* isComplete */.As)(status)).length;
    const text = [...rows, "", paint("bold", verdictOf(mode, failed, left))].join("\n");
    return { text, ok: mode === "plan" ? failed === 0 : left === 0 };
}

;// CONCATENATED MODULE: ./src/cli/run/roll-out.ts













/** Takes the managed layers under `dir` through the loop, and gives the exit status. */
async function rollOut(mode, dir, options) {
    const { root, analysis } = await (0,repository/* openRepository */.h)(dir, options.engine);
    const paint = (0,terminal/* painter */.C)(process.stdout);
    const managed = analysis.layers.filter((layer) => layer.managed);
    if (managed.length === 0) {
        console.log(`There is no layer to ${mode} in ${(0,terminal/* printable */.g)(dir)}. \`layergate graph\` lists what was found.`);
        return 0;
    }
    const findings = analysis.findings(managed.map(({ name }) => name));
    if (findings.length > 0)
        console.log(`${(0,findings_text/* findingsText */._)(findings, paint)}\n`);
    const blocking = findings.filter(finding/* blocks */.B).length;
    const blocked = `Blocked by ${(0,words/* plural */.LS)(blocking, "error hazard")}, shown at the top.`;
    if (blocking > 0 && mode !== "plan")
        return refuse(`${blocked} Nothing was changed.`);
    const problems = managed.flatMap((layer) => layer.problems.map((at) => `${at.file}:${at.line}: ${at.message}`));
    if (mode === "destroy" && problems.length > 0) {
        const reason = "A layer that cannot be read may need any other, so nothing was destroyed. Fix or exclude it.";
        return refuse((0,terminal/* printable */.g)([...new Set(problems), reason].join("\n")));
    }
    const result = await runOnScreen({ ...options, mode, root, analysis, paint });
    const { text, ok } = summarise(mode, result, paint);
    console.log(text);
    if (blocking > 0)
        return refuse(blocked);
    return ok ? 0 : 1;
}
function refuse(reason) {
    console.error(reason);
    return 1;
}
async function runOnScreen(job) {
    const { mode, root, analysis, autoApprove } = job;
    const { config } = analysis;
    const screen = new Screen(process.stdout);
    const signal = cancellation(screen);
    const transcript = new Transcript(screen, job.paint);
    const questions = mode === "plan" || autoApprove ? undefined : new Questions(screen, signal);
    // Answers from a pipe were written beforehand, so the questions must come in one fixed order.
    const parallelism = job.parallelism ?? (questions && !process.stdin.isTTY ? 1 : DEFAULT_PARALLELISM);
    const approve = ({ layer: { name } }) => questions?.confirm(`${mode === "destroy" ? "Destroy" : "Apply"} ${(0,terminal/* printable */.g)(name)}?`, () => transcript.show(name)) ?? mode !== "plan";
    const runner = createRunner({
        root,
        analysis,
        config,
        plansDownstream: mode === "apply",
        signal,
        secrets: [],
        onProgress: (layer, progress) => transcript.progress(layer, progress),
        keepRestoredFiles: mode === "apply",
    });
    try {
        const local = localRun(analysis.layers, config, mode === "destroy");
        return await runLoop({ ...local, runner, approve, emit: (event) => transcript.tell(event), parallelism, signal });
    }
    finally {
        questions?.close();
        screen.close();
        await runner.close();
    }
}
/** No signal ends this process: the engine would lose its output, and with it the chance to save the state. */
function cancellation(screen) {
    const controller = new AbortController();
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
        process.on(name, () => {
            screen.print(controller.signal.aborted
                ? "Still waiting for the engine. It gets no second signal, which could leave what it made out of the state."
                : "Cancelling. Nothing new starts, and the engine gets time to save its state.");
            controller.abort();
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 4253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   Oe: () => (/* binding */ checkWanted),
/* harmony export */   Yo: () => (/* binding */ tooOld),
/* harmony export */   _j: () => (/* binding */ OLDEST),
/* harmony export */   jO: () => (/* binding */ checkSupported)
/* harmony export */ });
/* harmony import */ var semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3872);
/* harmony import */ var semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8011);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _repo_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8198);




/** Plans are read as JSON lines (0.15.3) with moves in them (1.1), and nothing older than 1.3 is tested. */
const OLDEST_TERRAFORM = "1.3.0";
/** OpenTofu's first release. */
const OLDEST_TOFU = "1.6.0";
/** Layergate uses the redesigned command line (`run --`, `render`, `info print`), and nothing older is tested. */
const OLDEST_TERRAGRUNT = "0.79.0";
const OLDEST = {
    terraform: OLDEST_TERRAFORM,
    tofu: OLDEST_TOFU,
    terragrunt: OLDEST_TERRAGRUNT,
};
const EXCLUSION = /!=\s*(\d+\.\d+\.\d+)/g;
function versionIn(text) {
    return /\d+\.\d+\.\d+/.exec(text)?.[0];
}
function tooOld(name, version = "too old") {
    return new _repo_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`The installed ${name} is ${version}. Layergate needs ${OLDEST[name]} or later: install one.`);
}
function checkSupported(name, version) {
    if (version && semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0___default()(version, OLDEST[name]))
        throw tooOld(name, version);
}
/** `wanted` is a version, or a constraint as in `required_version`. */
function checkWanted(layer, wanted, name, version) {
    const range = wanted
        .replace(/~>\s*(\d+)\.(\d+)(?![.\d])/g, (_, major, minor) => `>=${major}.${minor} <${Number(major) + 1}`)
        .replace(EXCLUSION, "")
        .replaceAll(",", " ");
    if (!semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2___default()(range)) {
        throw new _repo_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`\`version: ${wanted}\` of \`${layer}\` is no version. Write one like "1.9.8" or "~> 1.9".`);
    }
    if (!semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1___default()(version, range) || [...wanted.matchAll(EXCLUSION)].some(([, excluded]) => excluded === version)) {
        throw new _repo_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`\`${layer}\` needs ${name} ${wanted}, but ${version} is installed. Install that version, or change \`version\` in the config.`);
    }
}


/***/ }),

/***/ 8188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ findingsText),
/* harmony export */   f: () => (/* binding */ problemText)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7496);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2691);


const COLOURS = { error: "red", warning: "yellow", note: "cyan" };
const WIDTH = 100;
const HOPS_SHOWN = 12;
function oneLine(text) {
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g)(text).replaceAll("\n", "\\n");
}
function located({ file, line, column }) {
    return oneLine([file, line, column].filter((part) => part !== undefined).join(":"));
}
/** Lines after the first are indented past the label. What stands in backticks is not broken, so it can be copied. */
function paragraph(label, text) {
    const lines = [];
    for (const word of oneLine(text).match(/(?:`[^`]*`|\S)+/g) ?? []) {
        const last = lines.at(-1);
        const fits = last !== undefined && `  ${label}${last} ${word}`.length <= WIDTH;
        lines.push(fits ? `${lines.pop()} ${word}` : word);
    }
    return lines.map((line, index) => `  ${index === 0 ? label : " ".repeat(label.length)}${line}`);
}
/** The source line, with a mark under the name or the block's head that starts at the column. */
function excerpt(tree, { file, line, column }, mark) {
    const source = tree?.read(file)?.split("\n", line)[line - 1];
    if (!source?.trim())
        return [];
    const at = column === undefined ? source.search(/\S/) : column - 1;
    const from = at > WIDTH / 2 ? at - WIDTH / 4 : 0;
    const shown = (text) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g)(text).replaceAll("\t", "  ");
    const [before, rest] = [shown(source.slice(from, at)), shown(source.slice(at, from + WIDTH))];
    const marked = /^[\w-]+(?: +"[^"]*")+|^[\p{L}\p{N}_.-]+/u.exec(rest)?.[0] ?? "^";
    const gutter = " ".repeat(String(line).length);
    return [
        `  ${line} | ${before}${rest}`.trimEnd(),
        `  ${gutter} | ${" ".repeat([...before].length)}${mark("^".repeat([...marked].length))}`,
    ];
}
function chainLines({ chain }, paint) {
    const hops = chain.map(({ address, file, line }) => `${oneLine(address)} ${paint("dim", `(${located({ file, line })})`)}`);
    const left = hops.length - HOPS_SHOWN;
    if (left > 1)
        hops.splice(HOPS_SHOWN / 2, left, `(${left} more)`);
    return hops.map((hop, index) => `  ${index === 0 ? "Chain:  " : "      ->"} ${hop}`);
}
function findingText(finding, paint, tree) {
    const { severity, rule, message, fix, handled, confidence, layers } = finding;
    const colour = (text) => paint(COLOURS[severity], text);
    const doubt = confidence === "probable" ? " (probable: it rests on a module that is not installed)" : "";
    return [
        `${paint("bold", `${located(finding)}:`)} ${colour(severity)}: ${paint("bold", rule)}${doubt}`,
        ...excerpt(tree, finding, colour),
        ...paragraph("", message),
        ...chainLines(finding, paint),
        ...(layers.some((name) => name !== ".") ? paragraph("Layers:  ", (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listNames */ .Zv)(layers)) : []),
        ...(handled ? paragraph("Handled: ", "Layergate applies this in stages.") : []),
        ...paragraph("Fix:     ", fix),
    ].join("\n");
}
/** As a compiler prints them. With a tree, each shows its source line. */
function findingsText(findings, paint, tree) {
    return findings.map((finding) => findingText(finding, paint, tree)).join("\n\n");
}
/** With no source line: a broken var file is where secrets stand. */
function problemText(problem, paint) {
    return `${paint("bold", `${located(problem)}:`)} ${paint("red", "error")}: ${oneLine(problem.message)}`;
}


/***/ })

};
