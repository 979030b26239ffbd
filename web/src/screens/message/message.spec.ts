import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, test } from "../../../tests/fixture";
import { expectPoint, expectStatus, openGame, play } from "../../../tests/games";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** The link that the screen offers. */
function linkOn(page: Page): Promise<string> {
  return page.getByLabel(/^Send your friend this link/).inputValue();
}

test.describe(() => {
  // On a personal server every browser is the same player.
  test.use({ flags: [["--public-url", "http://127.0.0.1"], { scope: "test" }] });

  test("two friends play by message to an agreed count @phone", async ({ page, otherDevice }) => {
    const friend = await otherDevice();
    await page.goto("/new?opponent=message&size=5&komi=0.5");
    await button(page, "Start the game").click();
    await expect(button(page, "Undo")).toBeHidden();
    await play(page, "C3");
    await expect(page.getByLabel(/It is their move/)).toBeInViewport();
    await expect(button(page, "Pass")).toBeHidden();
    await expectAccessible(page);

    await friend.goto(await linkOn(page));
    await expectStatus(friend).toHaveText("Your move");
    await expectPoint(friend, "C3").toHaveAccessibleName(/black stone/);
    await play(friend, "A1");
    await page.getByRole("link", { name: "Paste their answer" }).click();
    await page.getByLabel("Paste the link").fill(`Your move: ${await linkOn(friend)}`);
    await expectAccessible(page);
    await button(page, "Open the game").click();
    await play(page, "pass");

    await friend.goto(await linkOn(page));
    await play(friend, "pass");
    await expectPoint(friend, "A1").toHaveAccessibleName(/dead/);
    await button(friend, "Accept").click();
    await page.goto(await linkOn(friend));
    await expectPoint(page, "A1").toHaveAccessibleName(/dead/);
    await button(page, "Accept").click();
    await expect(page.getByText("Black wins by 24.5 points").first()).toBeVisible();
    await friend.goto(await linkOn(page));
    await expect(friend.getByText("Black wins by 24.5 points").first()).toBeVisible();
  });

  test("an own, old, cut or altered link is explained", async ({ page, otherDevice }) => {
    await openGame(page, { opponent: "message" }, ["E5"]);
    const [first, friend] = [await linkOn(page), await otherDevice()];
    await page.goto(first);
    await expect(page.getByText("That is your own link")).toBeVisible();
    await choose(page, "A1");

    await friend.goto(first.slice(0, -4));
    await expect(friend.getByRole("alert")).toContainText("The end of this link is missing");
    await friend.goto(first.slice(0, -1) + (first.endsWith("a") ? "b" : "a"));
    await expect(friend.getByRole("alert")).toContainText("changed on the way");
    await friend.goto(first);
    await play(friend, "C3");
    await friend.goto(first);
    await expect(friend.getByText("That link is an old one")).toBeVisible();
    await expect(friend.locator(".game-moves li")).toHaveCount(2);
    await expect(page.locator(".game-moves li")).toHaveCount(1);
  });
});
