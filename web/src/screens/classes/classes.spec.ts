import type { Page } from "@playwright/test";
import { DESKTOP, PHONE } from "../../../tests/chromium";
import { Classroom, hasNamespaces } from "../../../tests/classroom";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { FileHost } from "../../../tests/site";

const NAMES = ["Оля", "Тарас", "<b>Іван</b>"];

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const tab = (page: Page, name: string) =>
  page.locator(".class-tabs").getByRole("link", { name }).click();

async function startClass(teacher: Page, origin: string): Promise<void> {
  await teacher.goto(`${origin}/classes`);
  await teacher.getByLabel("Name of the class").fill("3-Б");
  const buffer = Buffer.from(
    `\u{feff}№;Ім’я\r\n${NAMES.map((name, i) => `${i + 1};${name}`).join("\r\n")}`,
  );
  await teacher
    .locator("input[type=file]")
    .setInputFiles({ name: "3-Б.csv", mimeType: "text/csv", buffer });
  await expect(teacher.getByLabel("Pupils")).toHaveValue(NAMES.join("\n"));
  await expectAccessible(teacher);
  await teacher.getByRole("button", { name: "Create the class" }).dblclick();
}

/** Types what the projector shows, and taps a name. */
async function knock(phone: Page, teacher: Page, name: string): Promise<void> {
  await phone.goto(`http://${await teacher.locator(".class-address").innerText()}`);
  await phone.getByLabel("Class code").fill(await teacher.locator(".class-code").innerText());
  await press(phone, "Join");
  await press(phone, name);
  await press(phone, "Yes, that’s me");
}

test("a lesson on a laptop's network survives a power cut and a new address", async () => {
  test.skip(!hasNamespaces, "It takes Linux and its root user");
  test.slow();
  const room = new Classroom();
  try {
    await room.start();
    const teacher = await room.open("laptop", DESKTOP);
    await startClass(teacher, room.server.url);
    await press(teacher, "Let pupils in");
    await expect(teacher.locator(".class-address")).toContainText("192.168.77.1:");
    const phones: Page[] = [];
    for (const name of NAMES) {
      const phone = await room.open("phones", PHONE);
      await knock(phone, teacher, name);
      await expect(phone.getByText("You are in!")).toBeVisible();
      phones.push(phone);
    }
    const [olia, taras, ivan] = phones as [Page, Page, Page];
    await expect(teacher.getByText("Joined: 3 of 3")).toBeVisible();
    await expectAccessible(teacher);

    await ivan.getByRole("link", { name: "Take a lesson meanwhile" }).click();
    await tab(teacher, "Board");
    await teacher.getByRole("radio", { name: "Empty" }).check();
    await press(teacher, "9×9");
    await choose(teacher, "E5");
    await press(teacher, "Ask “Where would you play?”");
    for (const phone of phones) {
      await expect(phone.getByText("Where would you play?")).toBeVisible();
      await choose(phone, phone === ivan ? "G7" : "C3");
    }
    await expect(teacher.getByText("Answers so far: 3")).toBeVisible();
    await press(teacher, "Show the answers");
    await expect(olia.getByText("The class chose: C3 (2), G7 (1).")).toBeVisible();
    await expectAccessible(olia);
    await teacher.getByLabel("Who plays on the board").selectOption({ label: "Тарас" });
    await expect(taras.getByText("The board is yours")).toBeVisible();
    await choose(taras, "C3");
    await expect(point(olia, "C3")).toHaveAccessibleName(/white stone/);

    await tab(teacher, "Games");
    await teacher.getByRole("radio", { name: "5 min" }).check();
    await press(teacher, "Pair them and start (3)");
    for (const phone of phones) await expect(phone).toHaveURL(/\/game\//);
    await choose(olia, "E5");
    await expect(point(taras, "E5")).toHaveAccessibleName(/black stone/);
    await choose(taras, "C3");
    await expect(point(olia, "C3")).toHaveAccessibleName(/white stone/);

    await room.server.restart();
    await choose(olia, "G7");
    await expect(point(taras, "G7")).toHaveAccessibleName(/black stone/);
    const board = teacher.getByRole("button", { name: /Оля.*Тарас/ });
    await expect(board).toContainText("Moves: 3");
    await expectAccessible(teacher);
    await press(teacher, "Pause all");
    await expect(taras.getByText("The teacher has paused the game.")).toBeVisible();
    await press(teacher, "Go on");
    await board.click();
    await press(teacher, "Take a move back");
    await expect(point(taras, "G7")).not.toHaveAccessibleName(/stone/);
    await expect(taras.getByRole("link", { name: /Study/ })).toHaveCount(0);
    await press(teacher, "Go over it with the class");
    await expect(ivan.getByText("The teacher’s board")).toBeVisible();
    await expect(point(ivan, "C3")).toHaveAccessibleName(/white stone/);

    room.readdress();
    await tab(teacher, "Join");
    await expect(teacher.locator(".class-address")).toContainText("192.168.77.9:");
    await knock(olia, teacher, "Оля");
    const ticket = /\d{3}/.exec(await olia.getByText("Ask your teacher").innerText())?.[0];
    await press(teacher, `Allow ${ticket ?? ""}`);
    await olia.getByRole("link", { name: "To your game" }).click();
    await choose(olia, "F4");
    await expect(olia.locator(".game-moves li")).toHaveCount(3);
  } finally {
    expect(await room.stop()).toEqual([]);
  }
});

test("homework goes to the phone app as a link, and its result comes back", async ({
  page,
  server,
  otherDevice,
}) => {
  const host = new FileHost();
  await host.start();
  try {
    await startClass(page, server.url);
    await tab(page, "Homework");
    await press(page, "Set homework");
    await page.getByLabel("Title").fill("For Tuesday");
    await page.getByLabel("Lesson", { exact: true }).selectOption({ label: "Test — the rules" });
    await expectAccessible(page);
    await press(page, "Set it");
    await page.getByRole("link", { name: "For Tuesday" }).click();
    await press(page, "Send it home");
    await page.getByLabel("Address of the app").fill(host.url);
    const link = await page.getByLabel("Link", { exact: true }).inputValue();

    const phone = await otherDevice({ ...PHONE, serviceWorkers: "block" });
    await phone.goto(link);
    await press(phone, "Test — the rules");
    await expect(phone.locator('[data-ready="true"]')).toBeVisible();
    await choose(phone, "B5");
    await expect(phone.locator('[data-verdict="wrong"]')).toBeVisible();
    await phone.getByRole("link", { name: "Homework: For Tuesday" }).click();
    await expectAccessible(phone);
    await press(phone, "Hand it in");
    const result = await phone.getByLabel("Link", { exact: true }).inputValue();

    const marking = page.url();
    await page.goto(result);
    await press(page, "Тарас");
    await expect(page.getByText("Handed in: Тарас.")).toBeVisible();
    await page.goto(marking);
    await expect(page.getByRole("listitem").filter({ hasText: "B5" })).toHaveText("B5: Тарас");
    await expectAccessible(page);
    await tab(page, "Progress");
    await expect(page.getByRole("row", { name: /<b>Іван<\/b>/ })).toContainText("0 of 1");
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { name: /· 3-Б/ })).toHaveCount(3);
    await page.emulateMedia({ media: "screen" });
    await tab(page, "Pupils");
    await expectAccessible(page);
  } finally {
    await host.stop();
  }
});
