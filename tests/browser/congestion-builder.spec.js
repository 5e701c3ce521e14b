// Congestion's builder, by mouse, touch and keyboard.

import { expect, expectAccessible, PHONE, test } from "../support/browser.js";
import { button, cell, dragBetween, expectLot, inTray, lotShown, openBuilder, verdict } from "../support/builder.js";
import { drag, expectOutIn, swipe } from "../support/congestion.js";
import { ROOMIEST, ROOMY_AND_UNSOLVABLE, TRUCK } from "../support/packs.js";

test("a puzzle is built by dragging, saved and shared; a friend solves it by touch and cannot edit it", async ({
  page,
  newPlayer,
}) => {
  await openBuilder(page);
  await dragBetween(page, inTray(page, "Red car"), cell(page, 3, 1), cell(page, 3, 2));
  await dragBetween(page, inTray(page, "Truck down"), cell(page, 2, 4));
  await dragBetween(page, inTray(page, "Wall"), cell(page, 5, 4));
  await expect(verdict(page)).toContainText("No way out");
  await expect(button(page, "Save")).toBeDisabled();
  await dragBetween(page, cell(page, 5, 4), inTray(page, "Bin"));
  await dragBetween(page, inTray(page, "Car across"), cell(page, 4, 5), cell(page, 4, 6));
  await dragBetween(page, cell(page, 2, 4), cell(page, 2, 5));
  await expectLot(page, "....B. ....B. AA..B. ....CC ...... ......");
  await expect(verdict(page)).toContainText("Solvable in 3 moves");
  await expectAccessible(page);

  await button(page, "Test-play").click();
  const moves = ["C-2", "B+3", "A+4"];
  for (const move of moves) await drag(page, move);
  await expectOutIn(page, 3);
  await button(page, "Save").click();
  await page.getByLabel("Title").fill("<b>Tight</b> corner");
  await button(page.getByRole("dialog"), "Save").click();
  await expect(page.getByText("It is puzzle 1 in My puzzles, with a par of 3 moves.")).toBeVisible();
  await expect(page.getByText("Your pack lives with this browser")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open and share the pack" }).click();
  await Promise.all([page.waitForResponse(/packs\/\w+$/), page.getByRole("radio", { name: "By link" }).check()]);
  await button(page, "Link and QR code").click();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await newPlayer(PHONE);
  await friend.goto(link);
  await expect(friend.locator(".puzzle-name")).toContainText("<b>Tight</b> corner");
  for (const move of moves) await swipe(friend, move);
  await expectOutIn(friend, 3);
  await expectAccessible(friend);
  await expect(friend.getByRole("link", { name: "Edit" })).toHaveCount(0);
  const id = link.split("/").at(-1);
  await expect.poll(async () => (await (await page.request.get(`/api/congestion/packs/${id}`)).json()).players).toBe(1);
  await friend.goto(page.url());
  await expect(friend.getByText("Only its owner can change this pack.")).toBeVisible();
  expect((await friend.request.patch(`/api/congestion/packs/${id}`, { data: { name: "Mine" } })).status()).toBe(403);
});

test("on a phone, pieces are dragged, drawn and tapped into place, and the work survives a reload", async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await openBuilder(page);
  await dragBetween(page, inTray(page, "Red car"), cell(page, 3, 2), cell(page, 3, 3));
  await dragBetween(page, cell(page, 1, 5), cell(page, 3, 5));
  await expectLot(page, "....B. ....B. .AA.B. ...... ...... ......");
  await inTray(page, "Wall").tap();
  await cell(page, 6, 1).tap();
  await cell(page, 1, 5).tap();
  await inTray(page, "Bin").tap();
  await expectLot(page, "...... ...... .AA... ...... ...... x.....");
  await button(page, "Discard").tap();
  await page.reload();
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  await expectLot(page, "....B. ....B. .AA.B. ...... ...... x.....");
  await button(page, "Rules and keys").tap();
  await expectAccessible(page);
});

test("the keyboard alone adds, carries, turns and removes", async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 20 });
  };
  await openBuilder(page);
  await cell(page, 3, 1).focus();
  await press("Enter ArrowUp");
  await expect(cell(page, 2, 1)).toBeFocused();
  await press("2 Enter Enter ArrowRight ArrowRight ArrowRight r Enter");
  await expectLot(page, "...... ...B.. AA.B.. ...... ...... ......");
  await expect(verdict(page)).toContainText("Solvable in 2 moves");
  await press("Delete");
  await expectLot(page, "...... ...... AA.... ...... ...... ......");
  await press("Control+z");
  await expect(verdict(page)).toContainText("Solvable in 2 moves");
});

test("Make it harder rearranges the same cars, and a wrong paste names its cause", async ({ page }) => {
  await openBuilder(page, "?board=ooooooooooooAAooBoooooBoCCooBooooooo");
  await expect(verdict(page)).toContainText("Solvable in 2 moves");
  await button(page, "Make it harder").click();
  await expect(verdict(page)).toContainText("Solvable in 3 moves");
  expect([...(await lotShown(page)).replace(/[ .]/g, "")].sort().join("")).toBe("AABBBCC");

  await button(page, "Paste a board").click();
  await page.getByRole("textbox").fill(TRUCK.replace("B", "Q"));
  await button(page, "Put it on the lot").click();
  await expect(page.getByRole("dialog")).toContainText("Q in row 1 covers only one cell");
});

test("the roomiest lots get their answers, and the page takes edits while the solver is busy", async ({ page }) => {
  await openBuilder(page, `?board=${ROOMY_AND_UNSOLVABLE}`);
  await expect(verdict(page)).toContainText("No way out");
  await openBuilder(page, `?board=${ROOMIEST}`);
  await expect(verdict(page)).toContainText("Solvable in");
  await button(page, "Make it harder").click();
  await expect(page.getByText(/in their hardest position|This is their hardest/).first()).toBeVisible();

  // A solver that never answers stands for a search on the slowest of phones.
  await page.route("**/solver.worker-*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await openBuilder(page, `?board=${ROOMIEST}`);
  await cell(page, 1, 1).click({ button: "right" });
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/^Empty/);
  await expect(verdict(page)).toContainText("Solving…");
});
