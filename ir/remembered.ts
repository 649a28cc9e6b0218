/** Input can spell names in endless ways, so a memory starts afresh at this size. */
const MAX_REMEMBERED = 10_000;

/** Keeps a pure function's answers, other than undefined, from one compilation to the next. */
export function remembered<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    // A slice of a source would keep all of that source alive.
    const copy = text.split('').join('');
    const answer = compute(copy);
    if (answers.size === MAX_REMEMBERED) answers.clear();
    if (answer !== undefined) answers.set(copy, answer);
    return answer;
  };
}
