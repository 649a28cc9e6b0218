/** Finds the line and the column of a position in a text. */
import type { Excerpt, Position, Source } from '../../source.ts';

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
}

function excerptOf(file: string, text: string, lineStarts: readonly number[], offset: number): Excerpt {
  let line = 1;
  for (let step = 1 << (31 - Math.clz32(lineStarts.length)); step > 0; step >>= 1) {
    if (lineStarts[line + step - 1] <= offset) line += step;
  }
  const sourceLine = text.slice(lineStarts[line - 1], lineStarts[line]).replace(/\r?\n?$/, '');
  return { file, line, column: offset - lineStarts[line - 1] + 1, sourceLine };
}

export function textSource(name: string, text: string, start: Position): Source {
  let lineStarts: readonly number[] | undefined;
  function excerpt(at: Position): Excerpt {
    lineStarts ??= findLineStarts(text);
    return excerptOf(name, text, lineStarts, at - start);
  }
  return { name, start, end: start + text.length, excerpt, origin: undefined };
}
