import { execFileSync } from "node:child_process";
import { PHONE } from "../../../../tests/chromium";
import { choose, expect, test } from "../../../../tests/fixture";
import { expectPoint, expectStatus, play, WALLS } from "../../../../tests/games";
import { Server } from "../../../../tests/server";

const ADMIN = process.env.DVAOKA_TEST_POSTGRES;

function freshDatabase(admin: string): string {
  const url = new URL(admin);
  url.pathname = `browser_${process.pid}_${Date.now()}`;
  execFileSync("psql", [admin, "--quiet", "--command", `CREATE DATABASE ${url.pathname.slice(1)}`]);
  return url.href;
}

test("a whole game is played across two nodes, with one player offline midway", async ({
  page,
  otherDevice,
}) => {
  test.skip(!ADMIN && !process.env.CI, "It needs PostgreSQL: run it under scripts/with-postgres.");
  const flags = ["--database", freshDatabase(ADMIN ?? "")];
  const [first, second] = [new Server(flags), new Server(flags)];
  try {
    await first.start();
    await second.start();
    const [black, white] = [page, await otherDevice(PHONE)];
    await black.goto(`${first.url}/new?opponent=friend`);
    await black.getByRole("button", { name: "Get a link" }).click();
    const link = await black.getByRole("textbox", { name: "Invitation link" }).inputValue();
    await white.goto(link.replace(first.url, second.url));
    await white.getByRole("button", { name: "Sit down and play" }).click();

    for (const [i, move] of [...WALLS, "pass"].entries()) {
      if (i === 10) {
        await white.context().setOffline(true);
        await expect(white.getByText("The connection is lost")).toBeVisible();
        await expect(black.locator(".game-presence")).toHaveText("away", { timeout: 45_000 });
      }
      await play(i % 2 === 0 ? black : white, move);
      if (i === 10) {
        await expectPoint(white, move).toHaveAccessibleName(`${move}, empty`);
        await white.context().setOffline(false);
        await expectPoint(white, move).toHaveAccessibleName(/black stone/);
        await expect(black.locator(".game-presence")).toHaveText("here");
      }
    }

    const accept = (player: typeof page) => player.getByRole("button", { name: "Accept" });
    await accept(black).click();
    await expect(white.getByText("Your opponent has accepted")).toBeVisible();
    await choose(white, "A9");
    await expect(white.getByText("Your opponent has accepted")).toBeHidden();
    await expectPoint(black, "A9").not.toHaveAccessibleName(/dead/);
    await choose(black, "A9");
    await expectPoint(white, "A9").toHaveAccessibleName(/dead/);
    await expectPoint(black, "A9").toHaveAccessibleName(/dead/);
    await accept(black).click();
    await accept(white).click();
    await expectStatus(white).toHaveText("You won!");
    await expect(black.locator(".game-result")).toContainText("White wins by 5.5 points.");
  } finally {
    await first.remove();
    await second.remove();
  }
});
