import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { renderCsv } from '../../bench/report/csv.ts';
import { renderHtml } from '../../bench/report/html.ts';
import { renderText } from '../../bench/report/terminal.ts';
import { hasChromium, launchChromium } from '../support/browser.ts';
import { resultsOf } from './support.ts';

const MARKUP = `"'></code></pre><img src=x onerror="document.title='run'">&lt;`;

describe("users' text", () => {
  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1'])('is no formula in the CSV: %j', (name) => {
    const csv = renderCsv(resultsOf([[name, { ptx: 3, problem: name }, { ptx: 4 }]]))['kernels.csv'];
    expect(csv.split('\n')[1]).toBe(`'${name},sm_90,ours,right,3,,,,,,,'${name}`);
  });

  it('stays in its CSV field', () => {
    expect(renderCsv(resultsOf([['a,"b"\nc', {}, {}]]))['kernels.csv']).toContain('\n"a,""b""\nc",sm_90,');
  });

  it('does not control the terminal', () => {
    const name = 'k\u001b[2J\u009b';
    const text = renderText(resultsOf([[name, { ptx: 3, problem: name }, { ptx: 4 }]]), false);
    expect(text).toContain('k?[2J?');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});

describe.skipIf(!hasChromium)('the HTML report', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  }, 60_000);
  afterAll(() => browser.close());

  async function open(results) {
    const page = await browser.newPage();
    await page.setContent(renderHtml(results));
    return page;
  }

  it('draws wins to the left, and leads from a name to code that is set side by side', async () => {
    const ours = { ptx: 2, listing: ['mad.lo.s32 a, b, c, d', 'ret'] };
    const theirs = { ptx: 3, listing: ['mul.lo.s32 t, b, c', 'add.s32 a, t, d', 'ret'] };
    const page = await open(
      resultsOf([
        ['fused', ours, theirs],
        ['split', theirs, ours],
      ]),
    );
    const [win, loss] = await Promise.all(
      ['win', 'loss'].map((tone) => page.locator(`rect.${tone}`).boundingBox()),
    );
    expect(win.x + win.width).toBeCloseTo(loss.x, 0);
    expect(win.width).toBeCloseTo(loss.width, 0);

    await page.getByRole('link', { name: 'fused' }).click();
    await page.locator('details.kernel[open] .code summary').click();
    const panes = page.locator('details.code[open]');
    expect(await panes.locator('tbody tr').allInnerTexts()).toEqual([
      'mad.lo.s32\t1\t0\t+1',
      'mul.lo.s32\t0\t1\t−1',
      'add.s32\t0\t1\t−1',
    ]);
    const [left, right] = await Promise.all(
      (await panes.locator('code').all()).map((code) => code.boundingBox()),
    );
    expect([left.y, left.height]).toEqual([right.y, right.height]);
    expect(await panes.locator('.ours mark').innerText()).toContain('mad.lo.s32 a, b, c, d');
  });

  it("shows users' text as text, and refers to nothing outside itself", async () => {
    const results = resultsOf([
      [MARKUP, { ptx: 1, problem: MARKUP, listing: [MARKUP] }, { ptx: 2, listing: ['ret'] }],
    ]);
    const everywhere = JSON.stringify({
      ...results,
      date: MARKUP,
      notes: [MARKUP],
      environment: { [MARKUP]: MARKUP },
      tables: { gap: { title: MARKUP, columns: [MARKUP], rows: [[MARKUP]] } },
    }).replace(/"(theirs|sm_90)"/g, JSON.stringify(MARKUP));
    const page = await open(JSON.parse(everywhere));
    expect(await page.locator('img, script, link, [onerror], [src], [href]:not([href^="#"])').count()).toBe(
      0,
    );
    expect(await page.locator('.chart a').textContent()).toBe(MARKUP);
    expect(await page.locator('.ours code').textContent()).toContain(MARKUP);
    expect(await page.locator('td.bar').last().getAttribute('title')).toContain(MARKUP);
  });
});
