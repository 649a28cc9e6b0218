/** The part of the report that shows how one kernel's code differs between two configurations. */
import { isFair, outcomeOf, type Pair } from '../compare.ts';
import { HEADINGS } from '../results.ts';
import { align, differingOpcodes, type Stretch } from './differences.ts';
import { renderTable } from './html-table.ts';
import { type Content, html, type Markup } from './markup.ts';

/** Each side is padded to the other's length, so that matching lines stay level. */
function renderSide(stretches: readonly Stretch[], side: 'ours' | 'theirs', name: string): Markup {
  const lines = stretches.map((stretch) => {
    const text = stretch[side].map((line) => `${line}\n`).join('');
    const padding = Math.max(stretch.ours.length, stretch.theirs.length) - stretch[side].length;
    const marked = stretch.matches ? text : text && html`<mark>${text}</mark>`;
    return [marked, padding > 0 && html`<i>${'\n'.repeat(padding)}</i>`];
  });
  return html`<div class="${side}"><h5>${name}</h5><pre><code>${lines}</code></pre></div>`;
}

function renderOpcodes(pair: Pair, ours: readonly string[], theirs: readonly string[]): Markup {
  const counts = differingOpcodes(ours, theirs);
  if (counts.length === 0) return html`<p class="card">Each opcode occurs as often in both.</p>`;
  return renderTable({
    title: '',
    columns: ['opcode', pair.subject.configuration, pair.baseline.configuration, ''],
    rows: counts.map(({ opcode, ours, theirs }) => {
      const tone = isFair(pair) ? outcomeOf(ours / theirs, 'ptx') : undefined;
      const text = `${ours > theirs ? '+' : '−'}${Math.abs(ours - theirs)}`;
      return [opcode, ours, theirs, { text, tone }];
    }),
  });
}

function renderLanguage(pair: Pair, language: 'ptx' | 'sass'): Content {
  const { subject, baseline } = pair;
  const [ours, theirs] = [subject[language], baseline[language]];
  if (!ours || !theirs) return undefined;
  const title = html`<b>${HEADINGS[language]}</b> of ${subject.configuration} and ${baseline.configuration}`;
  if (ours.join('\n') === theirs.join('\n'))
    return html`<p class="same">${title} <small>the same</small></p>`;
  const stretches = align(ours, theirs);
  const counts = `${subject.metrics[language]} and ${baseline.metrics[language]} instructions`;
  return html`<details class="code">
    <summary>${title} <small>${counts}</small></summary>
    <div class="panes">${renderOpcodes(pair, ours, theirs)}<div class="card listings">
    ${renderSide(stretches, 'ours', subject.configuration)}
    ${renderSide(stretches, 'theirs', baseline.configuration)}
    </div></div>
  </details>`;
}

export function renderDifferences(pair: Pair): Content {
  return [renderLanguage(pair, 'ptx'), renderLanguage(pair, 'sass')];
}
