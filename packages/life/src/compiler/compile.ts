import { RecentValues } from '../recent-values';
import type { Automaton, BitTransition } from '../rules/parsed-rule';
import { compileKernel, decodeKernel } from '../wasm/kernel';
import { ruleCircuit } from './rule-circuit';
import { forSharedMemory } from './share';
import { spliceCircuit } from './splice';

function compileFor(kernel: Uint8Array<ArrayBuffer>, isShared: boolean): WebAssembly.Module {
  return compileKernel(isShared ? forSharedMemory(kernel) : kernel);
}

/** A kernel that is the same for every rule, and may work in a memory that threads share. */
export class SharableKernel {
  readonly #base64: string;
  readonly #modules: RecentValues<WebAssembly.Module> = new RecentValues(2);

  constructor(base64: string) {
    this.#base64 = base64;
  }

  compile(isShared: boolean): WebAssembly.Module {
    return this.#modules.get(String(isShared), () => compileFor(decodeKernel(this.#base64), isShared));
  }
}

/** A kernel that leaves the rule open, and the modules made from it for the rules used lately. */
export class KernelTemplate {
  readonly #base64: string;
  readonly #modules: RecentValues<WebAssembly.Module> = new RecentValues(8);

  constructor(base64: string) {
    this.#base64 = base64;
  }

  /** The kernel with the rule's logic gates in it. */
  compileFor(rule: Automaton<BitTransition>, isShared: boolean = false): WebAssembly.Module {
    return this.#modules.get(`${rule.name} ${isShared}`, () =>
      compileFor(spliceCircuit(decodeKernel(this.#base64), ruleCircuit(rule)), isShared),
    );
  }
}
