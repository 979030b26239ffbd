/** Games for tests to start from, made through the API so that only the part under test is slow. */
import { expect, type Page } from "@playwright/test";
import type { Action } from "../src/api/generated/Action";
import type { NewGame } from "../src/api/generated/NewGame";
import type { Seat } from "../src/api/generated/Seat";
import { ask, choose, point } from "./fixture";

/**
 * Walls on D and F, a white stone captured on A1 and a dead one on A9. Black has 13 stones and 23
 * points, White 9 and 27, and the E line is neutral.
 */
export const WALLS = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((row) => [`D${row}`, `F${row}`]),
  ...["B1", "A1", "A2", "A9", "B8", "pass", "B9", "pass"],
];

export async function act(page: Page, { id, token }: Seat, action: Action): Promise<void> {
  await ask(page, `/api/games/${id}/actions`, { data: action, token });
}

/** Starts a game, plays the moves in it and opens it. */
export async function openGame(page: Page, settings: NewGame, moves: string[] = []): Promise<Seat> {
  const seat = await ask<Seat>(page, "/api/games", { data: settings });
  for (const at of moves) await act(page, seat, { type: "move", at });
  await page.goto(`/game/${seat.id}`);
  return seat;
}

/** Makes a move in the page, overruling any warning, and waits until it is in the game. */
export async function play(page: Page, move: string): Promise<void> {
  const listed = page.locator(".game-moves li");
  const pass = page.getByRole("button", { name: /^(Pass|Пас)$/ });
  await expect(pass).toBeEnabled();
  const before = await listed.count();
  await (move === "pass" ? pass.click() : choose(page, move));
  const anyway = page.getByRole("button", { name: /^(Pass anyway|Усе одно спасувати)$/ });
  await expect(listed.nth(before).or(anyway).first()).toBeAttached();
  if (await anyway.isVisible()) await anyway.click();
  await expect(listed.nth(before)).toBeAttached();
}

export function expectPoint(page: Page, name: string) {
  return expect(point(page, name));
}

/** The heading of the game's panel, which says whose turn it is or how things stand. */
export function expectStatus(page: Page) {
  return expect(page.locator(".game-status"));
}
