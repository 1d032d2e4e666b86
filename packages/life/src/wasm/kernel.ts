// Kernels are the compiled files of the assembly folder, which the build inlines as Base64.

export function decodeKernel(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const binary = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) binary[index] = text.charCodeAt(index);
  return binary;
}

export function compileKernel(binary: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  return new WebAssembly.Module(binary);
}
