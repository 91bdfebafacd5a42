import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { ADMIN_TOKEN } from './api-client.js';
import { chromiumProgram } from './programs.js';

export const hasChromium = () => chromiumProgram() !== undefined;

/** Chromium for a suite. A test fails if a page throws, breaks its content security policy or asks for another host. */
export function browserFor(serviceUrl: () => string) {
  let browser: Browser;
  const complaints: string[] = [];
  beforeAll(
    async () =>
      void (browser = await chromium.launch({
        executablePath: chromiumProgram(),
        args: ['--disable-gpu', '--disable-software-rasterizer'],
      })),
  );
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  /** In a new profile, so signed out. */
  async function visit(path: string, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ baseURL: serviceUrl(), ...options });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => complaints.push(String(error.stack)));
    page.on(
      'console',
      (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && complaints.push(message.text()),
    );
    page.on(
      'request',
      (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || complaints.push(request.url()),
    );
    await page.goto(path);
    return withVerbs(page);
  }

  return {
    visit,
    async open(path: string, { token = ADMIN_TOKEN, ...options }: BrowserContextOptions & { token?: string } = {}) {
      const user = await visit(path, options);
      await user.fill('Token', token);
      await user.page.keyboard.press('Enter');
      await user.page.getByRole('button', { name: 'Sign out' }).waitFor();
      return user;
    },
  };
}

/** All find things as a screen reader names them, within the dialog if one is open. */
function withVerbs(page: Page) {
  const scope = page.locator('dialog[open], body:not(:has(dialog[open]))');
  const field = (label: string) =>
    scope.getByLabel(label, { exact: true }).and(page.locator('input, select, textarea, .cm-content'));
  return {
    page,
    field,
    async fill(label: string, text: string) {
      // Chromium's own way to replace an editor's text tries to add inline styles, which would count as a violation.
      await field(label).press('ControlOrMeta+a');
      await page.keyboard.press('Backspace');
      await page.keyboard.insertText(text);
    },
    click: (name: string) => scope.getByRole('button', { name }).first().click(),
    follow: (name: string) => scope.getByRole('link', { name, exact: true }).first().click(),
    unfold: (name: string) =>
      page
        .locator('summary', { hasText: new RegExp(`^${name}\\b`) })
        .first()
        .click(),
    /** Waits for it. Blanks and line breaks count as one blank. */
    sees: (text: string | RegExp, selector = 'body') =>
      expect
        .poll(async () => (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim())
        .toMatch(text),
  };
}
