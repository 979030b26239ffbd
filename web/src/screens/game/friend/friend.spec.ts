import type { Page } from "@playwright/test";
import { PHONE } from "../../../../tests/chromium";
import { expect, expectAccessible, test } from "../../../../tests/fixture";
import { expectPoint, expectStatus, openGame, play } from "../../../../tests/games";
import type { NewGame } from "../../../api/generated/NewGame";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const invitation = (page: Page) => page.getByRole("textbox", { name: "Invitation link" });

async function join(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await press(page, "Sit down and play");
  await expect(page.getByRole("grid")).toBeVisible();
}

test("a friend's phone joins over the local network, in plain HTTP", async ({
  page,
  otherDevice,
  server,
}) => {
  await page.goto("/new?opponent=friend");
  await page.getByLabel("Your name").fill("<b>Оля</b>");
  await page.getByLabel("Clock", { exact: true }).selectOption("fischer");
  await press(page, "Get a link");
  await expect(invitation(page)).toHaveValue(/127\.0\.0\.1/);
  await page.getByRole("switch", { name: "Open to the local network" }).click();
  const [code, offline] = [page.getByRole("img", { name: /QR/ }), page.getByText("on no network")];
  await expect(code.or(offline)).toBeVisible();
  test.skip(!process.env.CI && (await offline.isVisible()), "This machine has no network address.");
  await expectAccessible(page);
  const link = await invitation(page).inputValue();

  const phone = await otherDevice(PHONE);
  await phone.goto(link);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await expect(phone.getByRole("heading")).toHaveText("<b>Оля</b> invites you to a game of Go");
  await expect(phone.locator(".terms")).toContainText("5 min, plus 10 s a move");
  // The test's phone is this very computer.
  await expect(phone.getByText("made on this device")).toBeVisible();
  await expectAccessible(phone);
  await expect(invitation(page)).toBeVisible();
  await press(phone, "Sit down and play");

  await play(page, "E5");
  await play(phone, "C3");
  await expectPoint(page, "C3").toHaveAccessibleName(/white stone/);
  await expect(page.locator(".game-presence")).toHaveText("here");
  await expect(phone.locator("[role=timer][data-running=true]")).toHaveCount(1);
  await expectAccessible(phone);

  await server.restart();
  await play(page, "F5");
  await expectPoint(phone, "F5").toHaveAccessibleName(/black stone/);
  await play(phone, "C4");

  await press(phone, "Share");
  await press(phone, "Copy");
  await expect(phone.getByRole("button", { name: "Copied" })).toBeVisible();
  await phone.goto(new URL("/games", link).href);
  await expect(phone.getByRole("heading")).toHaveText("You are a guest here");
  await expect(page.locator(".game-presence")).toHaveText("away");

  const watcher = await otherDevice();
  await watcher.goto(link);
  await expect(watcher.getByText("You are watching this game.")).toBeVisible();
  await expect(watcher.getByRole("button", { name: "Pass" })).toBeHidden();
});

test("undo and a rematch take consent, and phrases are read in one's own language", async ({
  page,
  otherDevice,
}) => {
  await openGame(page, { opponent: "friend" });
  const friend = await otherDevice();
  await join(friend, await invitation(page).inputValue());
  await play(page, "E5");

  await press(page, "Undo");
  await press(friend, "Decline");
  await expect(page.getByText("The move stays.")).toBeVisible();
  await press(page, "Undo");
  await press(friend, "Agree");
  await expectPoint(page, "E5").toHaveAccessibleName("E5, empty");

  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expectStatus(friend).toHaveText("You won!");
  await press(page, "Offer a rematch");
  await press(friend, "Decline");
  await expect(page.locator(".prompt")).toHaveText("Your opponent has declined the rematch.");
  await press(page, "Offer a rematch");
  await press(friend, "Agree");
  await expectStatus(friend).toHaveText("Your move");
  await expectStatus(page).toHaveText("Your opponent’s move");
  await play(friend, "C3");
  await expectPoint(page, "C3").toHaveAccessibleName(/black stone/);

  await press(friend, "Українська");
  await page.getByText("Say something").click();
  await press(page, "Nice move!");
  await expect(friend.locator(".friend-bubble")).toHaveText("Чудовий хід!");
});

test.describe("on a shared server", () => {
  test.use({ flags: ["--public-url", "http://localhost"] });

  async function invite(page: Page, settings: NewGame = {}): Promise<string> {
    const { id, invite } = await openGame(page, { opponent: "friend", ...settings });
    return `/join/${id}#${invite ?? ""}`;
  }

  test("a private link moves a seat, and the old device says so", async ({ page, otherDevice }) => {
    await join(await otherDevice(), await invite(page));
    await press(page, "Share");
    await page.getByRole("radio", { name: "My other device" }).check();
    const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await press(page, "Close");

    const tablet = await otherDevice();
    await tablet.goto(link.pathname + link.hash);
    await press(tablet, "Continue here");
    await expect(page.getByText("Your seat has moved to another device.")).toBeVisible();
    await expectStatus(page).toHaveText("Black to play");
    await play(tablet, "E5");
    await expectPoint(page, "E5").toHaveAccessibleName(/black stone/);

    const latecomer = await otherDevice();
    await latecomer.goto(link.pathname + link.hash);
    await press(latecomer, "Continue here");
    await expect(latecomer.getByRole("alert")).toContainText("no seat");
  });

  test("a Dots invitation speaks of Dots, and warns only its maker", async ({
    page,
    otherDevice,
  }) => {
    const link = await invite(page, { game: "dots" });
    const friend = await otherDevice(PHONE);
    await friend.goto(link);
    await expect(friend.getByRole("heading")).toHaveText("You are invited to a game of Dots");
    await expect(friend.getByRole("main")).toContainText("You play Red");
    await expect(friend.getByRole("main")).not.toContainText(
      /\bGo\b|Black|White|board|this device/,
    );

    await page.goto(link);
    await expect(page.getByText("made on this device")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Back to my game" }).click();
    await expect(page.getByRole("heading", { name: "You play Blue" })).toBeVisible();
  });

  test("the count is resigned, the handicap stays, and a deletion is told", async ({
    page,
    otherDevice,
  }) => {
    const friend = await otherDevice();
    await join(friend, await invite(page, { handicap: 2, color: "white" }));
    await play(page, "pass");
    await play(friend, "pass");
    await expect(page.getByRole("button", { name: "Resume play" })).toBeVisible();
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expectStatus(friend).toHaveText("You won!");

    await press(page, "Offer a rematch");
    await expect(friend.locator(".prompt")).toContainText("the same colors and handicap");
    await press(friend, "Agree");
    await expectStatus(page).toHaveText("Your move");
    await play(page, "E5");
    await expectPoint(friend, "E5").toHaveAccessibleName(/white stone/);

    await expect(await friend.request.delete(`/api/games/${page.url().slice(-22)}`)).toBeOK();
    await expect(page.locator(".prompt")).toContainText("has deleted this game");
    await expectStatus(page).toHaveText("You won!");
  });
});

test("a flag falls on a player who does not move", async ({ page }) => {
  await openGame(page, { clock: { type: "byoyomi", main: 0, period: 1, periods: 2 } }, [
    "E5",
    "C3",
  ]);
  await expect(page.locator(".game-result")).toContainText("White wins: Black ran out of time.");
  await expect(page.getByRole("timer").first()).toHaveText("0:00");
});
