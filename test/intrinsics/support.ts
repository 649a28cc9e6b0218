import { instructionsOf } from '../support/kernels.ts';

/** Declares each intrinsic that the text calls, with the types of its first call. */
export function withDeclarations(text) {
  const declarations = new Map();
  for (const [, result, name, list] of text.matchAll(/call (.*?) (@llvm\.[\w.]+)\((.*)\)$/gm)) {
    const types = list.split(', ').map((argument) => argument.replace(/ \S+$/, ''));
    if (!declarations.has(name)) declarations.set(name, `declare ${result} ${name}(${types.join(', ')})`);
  }
  return [text, ...declarations.values()].join('\n');
}

/** The instructions of a function with this body, without the traffic of its parameters. */
export function instructionsOfBody(parameters, body, options = {}) {
  const source = withDeclarations(`define void @f(${parameters}) {\n${body}\nret void\n}`);
  return instructionsOf(source, options).filter((line) => !/^ld\.param|^ret$/.test(line));
}

export function mnemonicsOfBody(parameters, body, options) {
  return instructionsOfBody(parameters, body, options).map((line) => line.split(' ')[0]);
}
