import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { ApiPlayer } from "../src/testing/api-client.ts";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** One person's phone. It taps what they would tap. */
export class Phone {
  /** Uncaught errors, and whatever the page's security policy blocked. */
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly name: string,
  ) {
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) this.errors.push(message.text());
    });
  }

  static async open(browser: Browser, name: string, options: BrowserContextOptions = {}): Promise<Phone> {
    const context = await browser.newContext({ ...PHONE, ...options });
    return new Phone(await context.newPage(), name);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  tap(name: string | RegExp): Promise<void> {
    return this.button(name).tap();
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async createRoom(url: string): Promise<string> {
    await this.page.goto(url);
    await this.page.getByLabel("Your name").fill(this.name);
    await this.tap("Create room");
    return this.page.getByLabel("Invite link", { exact: true }).inputValue();
  }

  async followInvite(link: string): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(this.name);
    await this.tap("Join room");
  }

  /** Taps a place on the dial, and waits until they have walked there. */
  async walkTo(placeName: string): Promise<void> {
    const place = this.page.locator(".dial").getByRole("button", { name: new RegExp(`^${placeName}(,|$)`) });
    await place.tap();
    await place.and(this.page.getByLabel("you are here")).waitFor();
  }

  /** The same seat over HTTP, to set a scene or to check one. */
  async api(url: string): Promise<ApiPlayer> {
    await this.page.waitForURL(/\/room\//);
    const saved = await this.page.waitForFunction(
      () => JSON.parse(localStorage["camp-us.device"] ?? "{}").seats?.[0],
    );
    return new ApiPlayer(url, await saved.jsonValue());
  }

  /** Makes the page check its connection and its clock now, as it does on being unlocked. */
  async unlock(): Promise<void> {
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
