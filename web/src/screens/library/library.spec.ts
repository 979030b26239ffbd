import { ask, choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { openGame } from "../../../tests/games";
import { button, expectPlace, exported, openRecord } from "../../../tests/study";

test("a file in an old encoding opens, and says what was repaired", async ({ page }) => {
  await openRecord(page, Buffer.from("(;PB[\xb2\xe2\xe0\xed]KM[375];B[aa]", "latin1"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Іван — White");
  await page.getByText("3 remarks about this file").click();
  await expect(page.getByText("In points it is 7.5")).toBeVisible();
});

test("a record is dropped or pasted, and a bad one is explained", async ({ page }) => {
  const send = (kind: "drop" | "paste", text: string) =>
    page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "game.gib"));
        else data.setData("text", text);
        const event =
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data });
        dispatchEvent(event);
      },
      [kind, text] as const,
    );
  await page.goto("/library");
  await expect(page.getByText("The records that you save will be here.")).toBeVisible();
  await send("paste", "(;SZ[9]\n;B[?])");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 3");
  await send("drop", "INI 0 1 3 &4\nSTO 0 2 2 15 15");
  await expect(point(page, "D16")).toHaveAccessibleName(/black stone/);
  await send("paste", "(;CA[GB2312]SZ[9]C[黑先])");
  await expect(page.getByLabel("Comment")).toHaveValue("黑先");
});

test("a collection lists its games, and is saved whole", async ({ page }) => {
  await openRecord(page, "(;SZ[9]PB[Ann]PW[Bo])(;SZ[9]GN[Second])");
  await page.getByRole("link", { name: /Second/ }).click();
  await choose(page, "E5");
  await expectPlace(page).toHaveText("Move 1");
  await button(page, "Save").click();
  await expect(page).toHaveURL(/\/study\/record\/.*game=2/);
  await page.goBack();
  await expect(page.getByRole("link", { name: /Second 1 move/ })).toBeVisible();
  await page.goForward();
  await page.reload();
  expect(await exported(page)).toBe("(;SZ[9]GN[Second];B[ee])");
  expect(await exported(page, /whole collection/)).toBe(
    "(;SZ[9]PB[Ann]PW[Bo])(;SZ[9]GN[Second];B[ee])",
  );
  await page.getByRole("link", { name: "Game 2 of 2" }).click();
  await expect(page.getByRole("link", { name: /Second 1 move/ })).toBeVisible();
});

test("unsaved work is listed, saved and deleted @both", async ({ page }) => {
  await page.goto("/library");
  await button(page, "Empty board").click();
  await page.getByRole("radio", { name: "9×9", exact: true }).check();
  await button(page, "Open").click();
  await choose(page, "C3");
  await expectPlace(page).toHaveText("Move 1");
  await page.goto("/library");
  await expect(page.getByRole("heading", { name: "Unsaved work" })).toBeVisible();
  await page.getByRole("link", { name: /Untitled record/ }).click();
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await page.goto("/library");
  await expect(page.getByRole("link", { name: /Untitled record/ })).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Delete: Untitled record").click();
  await button(page, "Delete").click();
  await expect(page.getByText("The records that you save will be here.")).toBeVisible();
});

test("a save never overwrites another window's", async ({ page }) => {
  const { id } = await ask<{ id: string }>(page, "/api/records", { data: "(;SZ[9])" });
  await page.goto(`/study/record/${id}`);
  await page.getByLabel("Comment").fill("mine");
  await ask(page, `/api/records/${id}?version=1`, { method: "PUT", data: "(;SZ[9]C[theirs])" });
  await button(page, "Save").click();
  await button(page, "Save as a copy").click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page.getByLabel("Comment")).toHaveValue("mine");
  await page.goto(`/study/record/${id}`);
  await expect(page.getByLabel("Comment")).toHaveValue("theirs");
});

test("Back keeps the search and the place in the list @both", async ({ page }) => {
  const records = Array.from({ length: 36 }, (_, at) => `(;SZ[5]PB[Lee Sedol]PW[No ${at}])`);
  for (const data of ["(;GN[One])(;GN[Two]PB[Lee Sedol])", ...records, "(;PB[Gu Li])"]) {
    await ask(page, "/api/records", { data });
  }
  await page.goto("/library");
  await page.getByRole("searchbox").fill("sedol lee");
  await expect(page.getByRole("link", { name: /Gu Li/ })).toBeHidden();
  await button(page, "Show more").click();
  const collection = page.getByRole("link", { name: /Games that match: 1/ });
  await collection.click();
  await expect(page.locator(".study-games li")).toHaveText([/Lee Sedol — White/]);
  await page.goBack();
  await expect(collection).toBeInViewport();
  await expect(page.getByRole("searchbox")).toHaveValue("sedol lee");
});

test("drafts that a browser holds from release 0.1.0 open @server", async ({ page }) => {
  const { id } = await ask<{ id: string }>(page, "/api/records", { data: "(;SZ[9])" });
  const about = { title: null, black: null, white: null, date: null, result: null, moves: 0 };
  const draft = (key: string, sgf: string, more: object) => {
    return { key, name: "old", games: [{ sgf, about, remarks: [] }], updated: 1, ...more };
  };
  const drafts = [
    draft("file/123", "(;SZ[9]C[тільки переглянуто])", { changed: false }),
    draft(`record/${id}`, "(;SZ[9]C[unsaved])", { changed: true, version: 1 }),
  ];
  await page.goto("/settings");
  await page.evaluate((drafts) => {
    const opening = indexedDB.open("dvaoka-drafts", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("drafts", { keyPath: "key" });
      for (const draft of drafts) store.put(draft);
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(null)));
  }, drafts);
  await page.goto("/study/file/123");
  await expect(page.getByLabel("Comment")).toHaveValue("тільки переглянуто");
  await page.goto(`/study/record/${id}`);
  await expect(page.getByLabel("Comment")).toHaveValue("unsaved");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  const record = await page.request.get(`/api/records/${id}`);
  const { version, sgf } = (await record.json()) as { version: number; sgf: string };
  expect([version, sgf]).toEqual([2, "(;FF[4]CA[UTF-8]GM[1]SZ[9]C[unsaved])\n"]);
});

test("a stored game opens at a move", async ({ page }) => {
  const { id } = await openGame(page, { size: 9 }, ["E5", "C3", "G7"]);
  await expect(page.getByRole("link", { name: "Study" })).toHaveAttribute(
    "href",
    new RegExp(`/study/game/${id}$`),
  );
  await page.goto(`/study/game/${id}?move=2`);
  await expect(point(page, "C3")).toHaveAccessibleName(/white stone, last move/);
});
