/** HTML from templates. Whatever is put into one is escaped, unless it came from another. */

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The template's own indentation is dropped. */
export function html(pieces: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  const parts = pieces.map((piece, index) => piece.replace(/\n */g, '\n') + sourceOf(contents[index]));
  return new Markup(parts.join(''));
}
