// Kernels are the compiled files of the assembly folder, which the build inlines as Base64.
import { LabError } from '@lab/core';

export function decodeKernel(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const binary = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) binary[index] = text.charCodeAt(index);
  return binary;
}

export function requireWebAssembly(): void {
  if (typeof WebAssembly === 'object') return;
  throw new LabError('no-webassembly', 'Life runs on WebAssembly, which is missing or switched off here');
}

export function compileKernel(binary: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  requireWebAssembly();
  try {
    return new WebAssembly.Module(binary);
  } catch (cause) {
    if (!(cause instanceof WebAssembly.CompileError)) throw cause;
    const message = 'Life needs WebAssembly with SIMD, which this processor or browser does not offer or allow';
    throw new LabError('no-simd', message, { cause });
  }
}

/** A kernel that is the same for every rule. It is compiled when it is first used. */
export class Kernel {
  readonly #base64: string;
  #module: WebAssembly.Module | undefined;

  constructor(base64: string) {
    this.#base64 = base64;
  }

  get module(): WebAssembly.Module {
    this.#module ??= compileKernel(decodeKernel(this.#base64));
    return this.#module;
  }
}
