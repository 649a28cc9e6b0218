/** Listings of PTX and SASS from any compiler: an instruction or a label to each line. */

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"/g;

const PTX_STATEMENT = new RegExp(
  [
    // These directives end with their line; the others at a semicolon or a brace, but for an initialiser's.
    /\.(?:version|target|address_size|file|loc)\b.*/,
    /\.[^;{}=]*(?:=[^;]*)?/,
    /(?<label>[\w$%]+)\s*:(?!:)/,
    /(?<instruction>[@a-z][^;]*)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const SASS_LINE =
  /^\s+\/\*[0-9a-f]+\*\/\s+(?!\s|NOP\b)(?<instruction>[^;\n]+);|^(?!\.text\.)(?<label>\S+):$/gm;

function list(text: string, statement: RegExp): string[] {
  return [...text.matchAll(statement)].flatMap(({ groups: { label, instruction } = {} }) => {
    if (label) return [`${label}:`];
    return instruction ? [instruction.trim().replace(/\s+/g, ' ')] : [];
  });
}

export function listPtx(ptx: string): string[] {
  return list(ptx.replace(COMMENT_OR_STRING, ' '), PTX_STATEMENT);
}

/** From nvdisasm's output, without the NOPs that pad it. */
export function listSass(disassembly: string): string[] {
  return list(disassembly, SASS_LINE);
}

export function isInstruction(line: string): boolean {
  return !line.endsWith(':');
}

/** An instruction's name and modifiers. One that only moves bits is the same whatever type it names. */
export function opcodeOf(instruction: string): string {
  const [name] = instruction.replace(/^@!? ?\S+ /, '').split(/[ ({]/, 1);
  return name.replace(/^((?:ld|st|mov|selp)\b.*\.)(?:[fu]|s(?=32|64))(\d+)$/, '$1b$2');
}
