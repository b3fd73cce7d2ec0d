// Runs a JavaScript solution for `inarow check`. runner.hpp describes the arguments and the lines.
import { Buffer } from "node:buffer";
import { readFileSync, readSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import vm from "node:vm";

const [file, ...entry] = process.argv.splice(1);
const path = resolve(file);
const whole = readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
// Roughly: from the first unindented call, loop or condition on.
const CALLS = /^(for\b|if\b|[\w$.]+\(|(const|let|var) \w+ = (?!require|function)\w+\()[^]*/m;
const source = entry.length > 3 ? whole.replace(CALLS, "") : whole;
const require = createRequire(path);
const { parse, stringify } = JSON;

const withoutProse = (code) =>
  code.replace(/\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, "");
const wordsIn = (code, pattern) => [...new Set(withoutProse(code).match(pattern))];
const codeOf = (value) => Function.prototype.toString.call(value);
const text = (value) => Buffer.from(value.slice(0, 8000)).toString();
const shown = (value) => text(inspect(value, { breakLength: Infinity }).slice(0, 200));
const answer = (message) => writeFileSync(4, stringify(message) + "\n");

function described(error) {
  if (!(error instanceof Error)) return `Uncaught ${shown(error)}`;
  const lines = String(error.stack).replace(PEEPHOLE, "").split("\n");
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(path));
  return text(own.slice(0, 10).join("\n").replaceAll(path, file));
}

// Loading

// Shows the names that a file does not export. It stands on the first line, to move no other.
const PEEPHOLE = "globalThis.__inarow = (__name) => eval(__name);";
class Exit extends Error {}

function compileScript() {
  const strict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*/.exec(source)[0].length;
  const directive = /^["']use strict/.test(source.slice(strict)) ? '"use strict";' : "";
  const run = vm.compileFunction(directive + PEEPHOLE + source, [], { filename: path });
  return () => run.call(globalThis.exports);
}

async function imported(specifier) {
  const found = specifier.startsWith("node:") ? specifier : require.resolve(specifier);
  const values = await import(isAbsolute(found) ? pathToFileURL(found) : found);
  return new vm.SyntheticModule(Object.keys(values), function () {
    for (const name of Object.keys(values)) this.setExport(name, values[name]);
  });
}

function compileModule() {
  const module = new vm.SourceTextModule(PEEPHOLE + source, {
    identifier: path,
    initializeImportMeta: (meta) =>
      Object.assign(meta, {
        url: pathToFileURL(path).href,
        filename: path,
        dirname: dirname(path),
      }),
    importModuleDynamically: (specifier) => import(specifier),
  });
  return async () => {
    await module.link(imported);
    globalThis.module.exports = module.namespace;
    // The file may wait for input that never comes.
    await Promise.race([module.evaluate(), new Promise((end) => process.once("beforeExit", end))]);
  };
}

function compile() {
  if (path.endsWith(".mjs")) return compileModule();
  try {
    return compileScript();
  } catch (error) {
    if (/\b(import|export|await)\b/.test(withoutProse(source))) return compileModule();
    throw error;
  }
}

// Returns the error, unless it is that of a script which has no input.
async function load() {
  const module = { exports: {} };
  Object.assign(globalThis, { require, module, exports: module.exports });
  Object.assign(globalThis, { __filename: path, __dirname: dirname(path) });
  process.argv.push("inarow"); // so that the file does not take itself for the main program
  process.removeAllListeners("warning");
  process.on("uncaughtException", () => {});
  process.exit = (status) => {
    throw new Exit(`process.exit(${status ?? ""}) was called`);
  };
  // A pipe would otherwise queue in memory what the loop below never lets it write.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
  let run;
  try {
    run = compile();
    await run();
    return "";
  } catch (error) {
    const isScript = /stdin|\b(argv|readline|prompt)\b|readFileSync\(\s*0/.test(source);
    return run && (isScript || error instanceof Exit) ? "" : described(error);
  }
}

// Finding functions

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// Every value at the top of the file, under one name.
function topLevel() {
  const names = new Map();
  const add = (name, value) => names.has(value) || names.set(value, name);
  for (const word of wordsIn(source, /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu)) {
    if (["module", "exports", "this", "globalThis", "global"].includes(word)) continue;
    attempt(() => add(word, globalThis.__inarow(word)));
  }
  const { exports } = globalThis.module;
  const exported = new Set();
  for (const name of attempt(() => Reflect.ownKeys(exports)) ?? []) {
    if (typeof name === "string")
      attempt(() => exported.add(exports[name]) && add(name, exports[name]));
  }
  if (typeof exports === "function")
    exported.add(exports) && add(exports.name || "default", exports);
  return [...names].map(([value, name]) => ({ name, value, exported: exported.has(value) }));
}

const isOwn = (value) => typeof value === "function" && source.includes(codeOf(value));

function parametersOf(code) {
  const bare = /^(?:async\s+)?([\w$]+)\s*=>/.exec(code);
  if (bare) return [bare[1]];
  const parameters = [""];
  let depth = 0;
  for (const letter of code.slice(code.indexOf("(") + 1)) {
    depth += "([{".includes(letter) - ")]}".includes(letter);
    if (depth < 0) break;
    if (letter === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += letter;
  }
  return parameters.map((parameter) => parameter.split("=")[0].trim()).filter(Boolean);
}

function methodsOf(...objects) {
  const methods = new Map();
  for (let object of objects) {
    for (; object instanceof Object; object = Object.getPrototypeOf(object)) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
        if (name !== "constructor" && isOwn(value) && !methods.has(name)) methods.set(name, value);
      }
    }
  }
  return methods;
}

function describe(owner, name, value, ownerTakes, exported) {
  const code = withoutProse(codeOf(value));
  const parameters = parametersOf(code);
  const most = parameters.at(-1)?.startsWith("...") ? Infinity : parameters.length;
  return {
    owner,
    name,
    takes: [1, 3].filter((count) => value.length <= count && count <= most),
    parameters,
    owner_takes: ownerTakes,
    uses: wordsIn(code, /(?<=\.)[\w$]+|[\w$]+(?=\s*[(.])/g),
    exported,
  };
}

function* functions() {
  const values = topLevel();
  for (const { name, value, exported } of values) {
    const isPlainObject =
      value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
    if (!isOwn(value) && !isPlainObject) continue;
    // Some methods exist only on an instance.
    const isClass = isOwn(value) && /^class\b|\bthis\.[\w$]+\s*=/.test(codeOf(value));
    const instance = isClass ? attempt(() => new value(3, 2)) : undefined;
    const ownerTakes = isPlainObject ? [0] : [0, 2].filter((count) => value.length <= count);
    for (const [key, method] of methodsOf(instance, value.prototype, value)) {
      if (values.some((other) => other.value === method)) continue;
      yield describe(name, key, method, ownerTakes, exported);
    }
    if (!isPlainObject && !isClass) yield describe("", name, value, [], exported);
  }
}

// Playing

function caller(owner, name, shape) {
  const { value } = topLevel().find((found) => found.name === (owner || name));
  return (n, k, moves) => {
    if (shape === "game") {
      if (!owner) return value(n, k, moves);
      return (name in value ? value : new value())[name](n, k, moves);
    }
    const game = new value(n, k);
    if (shape === "moves") return game[name](moves);
    if (shape === "move") return moves.map((move) => game[name](move));
    const [first, second, third] = [...shape].map(Number);
    return moves.map((move) => game[name](move[first], move[second], move[third]));
  };
}

async function play(call, { n, k, moves }) {
  const most = moves.length + 10;
  const start = process.cpuUsage();
  try {
    const result = await call(n, k, moves);
    if (typeof result !== "object" || !result?.[Symbol.iterator])
      return { returned: shown(result) };
    const statuses = [];
    for (const item of result) if (statuses.push(item) === most) break;
    const { user, system } = process.cpuUsage(start);
    const items = statuses.map((item) => (typeof item === "string" ? text(item) : [shown(item)]));
    return { statuses: items, seconds: (user + system) / 1e6 };
  } catch (error) {
    return { error: described(error) };
  }
}

function* questions() {
  const buffer = Buffer.alloc(1 << 16);
  for (let line = "", count; (count = readSync(3, buffer)) > 0;) {
    line += buffer.toString("latin1", 0, count);
    if (buffer[count - 1] !== "\n".charCodeAt(0)) continue;
    yield parse(line);
    line = "";
  }
}

const loadError = await load();
answer({ load_error: loadError, functions: entry.length > 0 ? [] : [...functions()] });
const call = entry.length > 0 ? caller(...entry) : undefined;
for (const game of questions()) answer(await play(call, game));
