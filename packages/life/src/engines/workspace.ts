import { LabError } from '@lab/core';
import { onGrid, type RuleTable } from '../rules/rule';
import { ruleCircuit } from './rule-circuit';
import { spliceCircuit } from './splice';

const PAGE_BYTES: number = 2 ** 16;
/** The rest of a limit is left for the cells that are read out. */
const ENGINES_SHARE = 15 / 16;
const MAX_CACHED_MODULES = 16;

const modules: Map<string, WebAssembly.Module> = new Map();

export interface Kernel {
  name: string;
  base64: string;
}

export function decodeKernel(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const binary = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) binary[index] = text.charCodeAt(index);
  return binary;
}

function compile(kernel: Kernel, rule: RuleTable): WebAssembly.Module {
  const key = `${kernel.name} ${onGrid(rule.text, null)}`;
  let module = modules.get(key);
  if (!module) {
    module = new WebAssembly.Module(spliceCircuit(decodeKernel(kernel.base64), ruleCircuit(rule)));
    if (modules.size === MAX_CACHED_MODULES) modules.clear();
    modules.set(key, module);
  }
  return module;
}

function unspliced(): never {
  throw new Error('a call to the rule was left in the kernel');
}

/** The memory of a simulation. Its engines take turns in it, so one limit holds however often they change. */
export class Workspace {
  /** In bytes. */
  readonly limit: number;
  readonly #asked: number;
  readonly #memory: WebAssembly.Memory;

  constructor(limit: number) {
    const pages = Math.floor((limit * ENGINES_SHARE) / PAGE_BYTES);
    this.#asked = limit;
    this.limit = pages * PAGE_BYTES;
    this.#memory = new WebAssembly.Memory({ initial: 1, maximum: pages });
  }

  /** To be asked for again after any call that may have made the memory grow. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** Starts a kernel, which ends the one that used the memory before. */
  start<Exports>(kernel: Kernel, rule: RuleTable): Exports {
    const imports = { env: { memory: this.#memory }, rule: { gates: unspliced } };
    return new WebAssembly.Instance(compile(kernel, rule), imports).exports as Exports;
  }

  outOfMemory(): LabError {
    const megabytes = Math.round(this.#asked / 2 ** 20);
    return new LabError('out-of-memory', `the pattern does not fit in the memory limit of ${megabytes} MB`);
  }
}
