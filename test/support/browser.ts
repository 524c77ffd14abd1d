import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ADMIN } from './earnest';

const axeSource = createRequire(import.meta.url)('axe-core').source;

function chromiumPath() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const path = process.env.CHROMIUM_PATH ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return path;
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-quic', '--disable-gpu'],
  });
}

/** A fresh browser profile on one Earnest. `page.faults` collects script errors and requests to other hosts. */
export async function openPage(browser, earnest, options = {}) {
  const page = await browser.newPage({
    baseURL: earnest.url,
    viewport: { width: 1360, height: 860 },
    reducedMotion: 'reduce',
    ...options,
  });
  page.setDefaultTimeout(30_000);
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on(
    'console',
    (message) =>
      message.text().includes('Content Security Policy') && page.faults.push(message.text()),
  );
  page.on(
    'request',
    (request) =>
      /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && page.faults.push(request.url()),
  );
  return page;
}

export async function signInAs(page, { email, password } = ADMIN) {
  await page.goto('/sign-in');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.getByRole('link', { name: 'Skip to content' }).waitFor();
}

export function csvFile(name, text) {
  return { name, mimeType: 'text/csv', buffer: Buffer.from(text) };
}

/** Waits for the page's data and charts, and fails on any WCAG 2.2 AA violation. With SCREENSHOTS set, saves a picture there. */
export async function checkPage(page, name) {
  await page.locator('h1').waitFor();
  await page
    .locator('[aria-busy=true], div[role=img]:empty')
    .filter({ visible: true })
    .first()
    .waitFor({ state: 'detached' });
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  }
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(
    "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] })",
  );
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id}: ${node.html}`)),
  ).toEqual([]);
  expect(page.faults).toEqual([]);
}
