import axe from 'axe-core';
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
      await user.signIn(token);
      return user;
    },
  };
}

/** All find things as a screen reader names them, within the dialog if one is open. */
function withVerbs(page: Page) {
  const scope = page.locator('dialog[open], body:not(:has(dialog[open]))');
  const field = (label: string) =>
    scope.getByLabel(label, { exact: true }).and(page.locator('input, select, textarea, .cm-content'));
  async function fill(label: string, text: string) {
    // Chromium's own way to replace an editor's text tries to add inline styles, which would count as a violation.
    await field(label).press('ControlOrMeta+a');
    await page.keyboard.press('Backspace');
    await page.keyboard.insertText(text);
  }
  const text = async (selector = 'body') =>
    (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim();
  const button = (name: string) => scope.getByRole('button', { name }).first();
  return {
    page,
    field,
    fill,
    button,
    async signIn(token = ADMIN_TOKEN) {
      await fill('Token', token);
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
    },
    text,
    /** Keeps back the answers to an operation, until the function that it gives is called. */
    async holdBack(operation: string) {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route('/graphql', async (route) => {
        if (route.request().postData()?.includes(operation)) await released;
        await route.fallback().catch(() => undefined);
      });
      return release;
    },
    isAccessible: (name: string) => checkAccessibility(page, name),
    /** Without loading the console again. It passes a blank page, so that nothing of the last one is taken for the next. */
    async go(path: string) {
      const show = (address: string) =>
        page.evaluate(
          `history.pushState(null, '', ${JSON.stringify(address)}), dispatchEvent(new PopStateEvent('popstate'))`,
        );
      await show('/nowhere');
      await page.getByText('There is no such page').waitFor();
      await show(path);
    },
    click: (name: string) => button(name).click(),
    follow: (name: string) => scope.getByRole('link', { name, exact: true }).first().click(),
    unfold: (name: string) =>
      page
        .locator('summary', { hasText: new RegExp(`^${name}\\b`) })
        .first()
        .click(),
    /** Waits for it. Blanks and line breaks count as one blank. */
    sees: (wanted: string | RegExp, selector?: string) => expect.poll(() => text(selector)).toMatch(wanted),
  };
}

const LOOKS = [
  { name: 'dark-phone', colorScheme: 'dark', width: 375, height: 740 },
  { name: 'light', colorScheme: 'light', width: 1280, height: 720 },
] as const;

/** It passes axe and fits its width, in both looks. With MANIFESTRY_TEST_SCREENSHOTS, a folder gets a picture of each. */
async function checkAccessibility(page: Page, name: string) {
  await expect.poll(() => page.locator('.loading, [aria-busy=true]').count()).toBe(0);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const { colorScheme, width, height, ...look } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const folder = process.env.MANIFESTRY_TEST_SCREENSHOTS;
    const fullPage = (await page.locator('dialog').count()) === 0;
    if (folder) await page.screenshot({ path: `${folder}/${name}.${look.name}.png`, fullPage, caret: 'initial' });
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(faults, `${name}, ${look.name}`).toEqual([]);
    const overflow =
      "Math.max(...[document.documentElement, ...document.querySelectorAll('dialog, .table')].map((one) => one.scrollWidth - one.clientWidth))";
    expect.soft(await page.evaluate(overflow), `${name}, ${look.name}, is too wide`).toBeLessThanOrEqual(0);
  }
}
