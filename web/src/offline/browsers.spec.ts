import { By, until } from "selenium-webdriver";
import { SAVING, test } from "../../tests/installed";
import { BROWSERS, inBrowser } from "../../tests/webdriver";

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name} takes a lesson and a counted game offline`, async ({ host }) => {
    await inBrowser(kind, async (browser) => {
      const find = (locator: By) => browser.wait(until.elementLocated(locator), SAVING.timeout);
      const text = (words: string) => find(By.xpath(`//*[contains(text(), "${words}")]`));
      const choose = (point: string) => find(By.css(`[data-point="${point}"]`)).click();
      const press = (label: string) =>
        find(By.xpath(`//button[normalize-space()="${label}" and not(@disabled)]`)).click();
      const listed = (count: number) => find(By.css(`.game-moves li:nth-child(${count})`));
      // A driver's own reload is the hard kind, which goes past the service worker.
      const open = async (address: string) => {
        await browser.get("about:blank");
        await browser.get(address);
      };

      await browser.get(host.url);
      await text("Ready to work offline");
      await browser.wait(() =>
        browser.executeScript("return !!navigator.serviceWorker.controller"),
      );
      await host.stop();

      await open(host.address("/learn/ko"));
      for (const point of ["D4", "C4", "F6", "C4"]) {
        await find(By.css('[data-ready="true"]'));
        await choose(point);
        const onward = await find(By.css('[data-verdict="solved"] [data-kind="primary"]'));
        await onward.click();
        await browser.wait(until.stalenessOf(onward), SAVING.timeout);
      }

      await open(host.address("/new?opponent=local&size=5&komi=0.5"));
      await press("Start the game");
      for (const [before, point] of ["C3", "A1", "B2"].entries()) {
        await choose(point);
        await listed(before + 1);
      }
      await open(await browser.getCurrentUrl());
      await press("Pass");
      await listed(4);
      await press("Pass");
      await find(By.css('[data-point="A1"][aria-label*="dead"]'));
      await press("Accept");
      await text("Black wins by 24.5 points");
    });
  });
}
