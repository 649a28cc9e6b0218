/** A long list of words is kept as one string, which costs nothing to load. */

const SPACE = 32;

/** Whether a word stands in a list, between spaces or line ends. */
export function isListed(list: string, word: string): boolean {
  if (word === '') return false;
  for (let start = list.indexOf(word); start >= 0; start = list.indexOf(word, start + 1)) {
    const isPart = list.charCodeAt(start - 1) > SPACE || list.charCodeAt(start + word.length) > SPACE;
    if (!isPart) return true;
  }
  return false;
}
