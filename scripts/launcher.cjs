#!/usr/bin/env node
// Becomes each built command. It loads the bundle's chunks with their compiled code, which takes a fifth off a short
// command's time. V8 ignores code made by another version of itself, and compiles the source as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const loaded = new Map();

/** @param {string} name @returns {unknown} */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) {
    const filename = join(__dirname, name);
    const cachedData = existsSync(`${filename}.code`) ? readFileSync(`${filename}.code`) : undefined;
    const chunk = { exports: {} };
    loaded.set(name, chunk);
    new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext()(chunk, load);
  }
  return loaded.get(name).exports;
}

load('./main.js');
