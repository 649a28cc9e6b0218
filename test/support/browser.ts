import { chromium } from 'playwright-core';
import { isInstalled, run } from './tools.ts';

export const hasChromium = isInstalled('chromium');

export function launchChromium() {
  return chromium.launch({ executablePath: run('which', ['chromium']).toString().trim() });
}
