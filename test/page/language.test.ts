import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { bundlePage } from '../../scripts/build/page.mjs';
import { browserTest, newPhone, openPage } from '../support/browser.ts';
import { tempFolder } from '../support/files.ts';
import { serveFakes } from '../support/web.ts';

/** Builds the page with English and one more folder, in which two sentences are Italian. */
async function withItalian() {
  const root = tempFolder();
  const messages = join(root, 'messages');
  for (const locale of ['en', 'it'])
    cpSync('source/messages/en', join(messages, locale), { recursive: true });
  const path = join(messages, 'it', 'page.ts');
  const english = readFileSync(path, 'utf8');
  writeFileSync(path, english.replace("'English'", "'Italiano'").replace('Who is playing?', 'Chi gioca?'));
  await bundlePage(join(root, 'dist', 'page'), messages);
  return serveFakes({ root: pathToFileURL(`${root}/`) });
}

browserTest(
  "the page loads only its browser's language, and the switch at the door is remembered",
  async () => {
    const host = await withItalian();
    const phone = await newPhone({ locale: 'it-CH' });
    const scripts = [];
    phone.on('request', (request) => scripts.push(...(/\w+\.js$/.exec(request.url()) ?? [])));
    const { page, shows, tap } = await openPage(host, phone);
    const lang = () => page.locator('html').getAttribute('lang');
    await shows('Chi gioca?');
    expect([await lang(), scripts]).toEqual(['it', ['page.js', 'it.js']]);

    await page.getByLabel('Your name').fill('Ben');
    await tap('English');
    await shows('Who is playing?');
    expect([await lang(), await page.getByLabel('Your name').inputValue()]).toEqual(['en', 'Ben']);
    await page.reload();
    await shows('Who is playing?');
    expect([await lang(), scripts.slice(-2)]).toEqual(['en', ['page.js', 'en.js']]);

    await (await openPage(host, await newPhone({ locale: 'ja' }))).shows('Who is playing?');
  },
);
