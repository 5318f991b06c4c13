import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Locator, type Page } from 'playwright-core';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const PATIENCE_MS = 15_000;

/** The demo page in Chromium. Each action resolves once the bot's answer is on the screen. */
export interface DemoPage {
  page: Page;
  messages: Locator;
  lastMessage: Locator;
  /** Exceptions that the page's script did not catch. */
  errors: Error[];
  command(line: string): Promise<void>;
  /** The first enabled button with this label. */
  click(label: string, message?: Locator): Promise<void>;
  choose(optionLabel: string, message?: Locator): Promise<void>;
  /** Fills in the open modal. */
  submit(text: string): Promise<void>;
  /** A player, place or view, such as `Player Two`, `Direct message` or `Phone`. */
  switchTo(name: string): Promise<void>;
  close(): Promise<void>;
}

export async function openDemoPage(url: string, viewport = { width: 1280, height: 900 }): Promise<DemoPage> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);

  const messages = page.getByRole('log').getByRole('article');
  const lastMessage = messages.last();
  const answered = () => page.locator('[role=log][aria-busy=false]').waitFor({ state: 'attached' });

  return {
    page,
    messages,
    lastMessage,
    errors,
    async command(line) {
      const box = page.getByRole('combobox', { name: 'Command', exact: true });
      await box.fill(line);
      await box.press('Enter');
      await answered();
    },
    async click(label, message = lastMessage) {
      await message.getByRole('button', { name: label, exact: true, disabled: false }).first().click();
      await answered();
    },
    async choose(optionLabel, message = lastMessage) {
      const label = page.getByText(optionLabel, { exact: true });
      const option = page.locator('[role=option]', { has: label });
      await message.locator('.select', { has: option }).getByRole('combobox').click();
      await message.getByRole('option').filter({ has: label }).click();
      await answered();
    },
    async submit(text) {
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('textbox').fill(text);
      await dialog.getByRole('button', { name: 'Submit' }).click();
      await answered();
    },
    switchTo: (name) => page.getByRole('radio', { name }).check(),
    close: () => browser.close(),
  };
}

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its executable.');
  return found;
}
