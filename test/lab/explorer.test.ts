import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compile, sizeCost } from '../../index.ts';
import { hasChromium, launchChromium } from '../support/browser.ts';
import { COMMAND } from '../support/command.ts';
import { REDUCE } from '../support/example.ts';
import { makeScratchFolder, removeFolder } from '../support/scratch.ts';
import { hasLlvm, run } from '../support/tools.ts';

const MARKUP = '</script></textarea><!--<script><img src=x onerror="document.title=1">$&';
const SOURCE = `${REDUCE.replace('i32 %i\n', () => `i32 %i ; ${MARKUP}\n`)}
declare i32 @twice(i32)
define i32 @calls(i32 %x) {
  %y = call i32 @twice(i32 %x)
  call void asm sideeffect "// <img src=x>", ""()
  ret i32 %y
}`;
const LIBRARY = 'define i32 @twice(i32 %x) {\n  %y = mul i32 %x, 4242\n  ret i32 %y\n}';

describe.skipIf(!hasChromium)('the explorer page', () => {
  const problems = [];
  const requests = [];
  let folder: string;
  let browser: Browser;
  let page: Page;
  const ptx = async () =>
    (await page.locator('#ptx div').allTextContents()).map((line) => line.trimEnd()).join('\n');
  const expected = (options) => compile(SOURCE, { link: [{ source: LIBRARY }], ...options }).ptx;

  beforeAll(async () => {
    const files = { '<img src=x>.ll': SOURCE, 'library.ll': LIBRARY };
    folder = makeScratchFolder(files);
    const [input, library, output] = [...Object.keys(files), 'page.html'].map((name) => join(folder, name));
    run(process.execPath, [COMMAND, 'explore', input, '-link', library, '-mcpu=sm_80', '-o', output]);
    browser = await launchChromium();
    page = await browser.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => problems.push(message.text()));
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(output).href);
    await page.waitForSelector('#graph svg');
  }, 120_000);

  afterAll(async () => {
    await browser?.close();
    removeFolder(folder);
  });

  it('shows what compile() gives, for the flags and then for the controls', async () => {
    expect(await ptx()).toBe(expected({ mcpu: 'sm_80' }));
    await page.selectOption('#target', 'sm_90');
    await page.selectOption('#cost-model', 'size');
    expect(await ptx()).toBe(expected({ mcpu: 'sm_90', costModel: sizeCost }));
  });

  it('folds the passes that changed nothing, and opens the diff of another', async () => {
    await page.click('#passes-tab');
    expect((await page.locator('.idle p').allTextContents()).join()).toContain('lower-switch');
    const pass = page.locator('.pass', { hasText: 'lower-getelementptr' });
    await pass.locator('summary').click();
    expect(await pass.locator('.removed').first().innerText()).toContain('getelementptr');
    expect((await pass.locator('.added').allInnerTexts()).join()).toContain('ptradd');
  });

  it("draws a value's e-graph, with the chosen node marked", async () => {
    await page.click('#selection-tab');
    await page.click('.instruction:has-text("mad.lo.s32")');
    const labels = async (selector) => (await page.locator(selector).allTextContents()).join();
    expect(await labels('#graph .node.chosen')).toContain('mad.lo.s32');
    expect(await labels('#graph .node:not(.chosen)')).toContain('add.s32');
    expect(await page.innerText('#reasons')).toContain('fuse-multiply-add');
  });

  it('keeps the IR as text', async () => {
    expect(await page.inputValue('#source')).toBe(SOURCE);
    await page.click('.instruction:has-text("mad.wide")');
    expect(await page.innerText('#reasons')).toContain(MARKUP);
    await page.selectOption('#function', 'calls');
    await page.click('.instruction:has-text("<img src=x>")');
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toContain('<img src=x>.ll');
  });

  it('compiles after an edit, and shows a fault until it is mended', async () => {
    await page.fill('#source', 'define i32 @f() {\n  ret i32 %missing\n}');
    await page.waitForSelector('.failed');
    expect(await page.innerText('#error')).toMatch(/:2:\d+: error: .*%missing/);
    await page.fill('#source', 'define i32 @f() {\n  ret i32 1234\n}');
    await page.waitForSelector('body:not(.failed)');
    expect(await ptx()).toContain('1234');
  });

  it('raised no error, and asked for nothing but itself', () => {
    expect(problems).toEqual([]);
    expect(requests).toHaveLength(1);
  });

  it.skipIf(!hasLlvm)('compiles bitcode, and lists it without letting it be edited', async () => {
    const bitcode = run('llvm-as-22', [], REDUCE);
    const output = join(folder, 'bitcode.html');
    const explore = (input) => run(process.execPath, [COMMAND, 'explore', '-', '-o', output], input);
    expect(() => explore(bitcode.subarray(0, 200))).toThrow('<stdin>: error: ');
    explore(bitcode);
    await page.goto(pathToFileURL(output).href);
    await page.waitForSelector('#graph svg');
    await page.selectOption('#level', '0');
    expect(await ptx()).toBe(compile(bitcode, { optLevel: 0 }).ptx);
    expect(await page.inputValue('#source')).toContain('@warp_reduce(');
    expect(await page.isEditable('#source')).toBe(false);
    await page.click('#passes-tab');
    expect(await page.innerText('#passes')).toContain('lower-getelementptr');
    expect(problems).toEqual([]);
  });
});
