/** Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven through these. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';

export async function startFirefox(executablePath, folder) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1200, height: 900 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (path) => page.click(`::-p-xpath(${path})`),
    async pressControl(key) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

export async function startWebKit(programs, folder) {
  const display = spawn(programs.display, ['-displayfd', '1', '-screen', '0', '1280x1024x24']);
  const [number] = await once(display.stdout, 'data');
  const service = new DriverService.Builder(programs.driver)
    .setHostname('127.0.0.1')
    .setEnvironment({
      ...process.env,
      HOME: folder,
      GDK_BACKEND: 'x11',
      DISPLAY: `:${String(number).trim()}`,
    })
    .build();
  const stop = () => [service.kill(), display.kill()];
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, ...args) => driver.executeScript(script, ...args),
      click: (path) => driver.findElement(By.xpath(path)).click(),
      pressControl: (key) =>
        driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
