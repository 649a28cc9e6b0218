/** Finds the line and the column of a position in a text. */
import type { Excerpt, Position, Source } from '../../source.ts';

function excerptOf(file: string, text: string, offset: number): Excerpt {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = end + 1;
  }
  const lineEnd = text.indexOf('\n', lineStart);
  const sourceLine = text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd).replace(/\r$/, '');
  return { file, line, column: offset - lineStart + 1, sourceLine };
}

export function textSource(name: string, text: string, start: Position): Source {
  const excerpt = (at: Position): Excerpt => excerptOf(name, text, at - start);
  return { name, start, end: start + text.length, excerpt, origin: undefined };
}
