/// <reference lib="dom" />
/** Building the page. Text only ever enters it as text nodes. */

export type Content = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: readonly Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Unlike `replaceChildren`, this takes any number of children. */
export function fill<Parent extends HTMLElement>(parent: Parent, children: readonly Content[]): Parent {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  return parent;
}

export function offer(select: HTMLSelectElement, values: readonly string[], chosen: string): void {
  fill(
    select,
    values.map((value) => new Option(value, value)),
  );
  select.value = values.includes(chosen) ? chosen : values[0];
}

/** In the order of the pattern's groups. */
const TOKEN_CLASSES = ['mnemonic', 'register', 'directive', 'number'];
const TOKEN = /((?<=^\s*(?:@\S+ )?)[a-z][\w.:]*)|(%[\w.]+)|((?<![\w%])\.[a-z]\w*)|((?<![\w$])-?\d[\w.]*)/g;

export function colouredPtx(line: string): Content[] {
  const pieces: Content[] = [];
  let end = 0;
  for (const match of line.matchAll(TOKEN)) {
    const className = TOKEN_CLASSES[match.slice(1).findIndex(Boolean)];
    pieces.push(line.slice(end, match.index), element('span', className, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, line.slice(end)];
}
