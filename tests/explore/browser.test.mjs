// The explorer's main paths, in Chromium or in the browser that TEST_BROWSER names.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  DESKTOP,
  connote,
  drawn,
  go,
  heading,
  launch,
  listedNames,
  rowsOf,
  scratch,
  screenplay,
  visit,
} from "../report/browser/harness.mjs";
import { NEWS, copyOf, exploring } from "./explorer.mjs";

const MARKUP = "<b>x</b><img src=x onerror=alert(1)>";
const NARROW = { viewport: { width: 360, height: 740 } };

let browser;
before(async () => (browser = await launch(process.env.TEST_BROWSER)));
after(() => browser?.close());

const opened = (study, use, device = DESKTOP) =>
  exploring(study, (explorer) => visit(browser, explorer.address, device, (page) => use(page, explorer)));
const onNews = (use, device) => opened(copyOf("news", NEWS), use, device);
const rowOf = (study, name) => rowsOf(study).find((row) => row.entity === name);
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const told = (page, text) => page.locator(".notice", { hasText: text }).waitFor();

function written(file, text) {
  writeFileSync(join(scratch, file), text);
  return copyOf(file.split(".")[0], file);
}

async function pick(page, label, name) {
  await page.getByRole("combobox", { name: label }).fill(name);
  await page.getByRole("option", { name }).first().click();
}

test("a report leads from a score to its sentences", () => {
  connote("report", copyOf("news", NEWS), "-o", "news.html");
  return visit(browser, "news.html", DESKTOP, async (page) => {
    await pick(page, "Find a person", "Conrad Whitlow");
    await page.locator("button.tile").first().click();
    await page.locator("dialog li mark.person").first().waitFor();
    await page.evaluate(() => history.back());
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await heading(page, "Conrad Whitlow");
  });
});

test("filters live in the address, and a wrong one can be taken off", () =>
  onNews(async (page, { study }) => {
    await go(page, "people");
    await page.getByLabel("Gender").selectOption("female");
    await page.locator(".command", { hasText: "gender=female" }).first().waitFor();
    await page.reload();
    await drawn(page);
    assert.deepEqual(
      await listedNames(page),
      rowsOf(study, "people", "--where", "gender=female").map((row) => row.entity),
    );
    await page.getByLabel("Add a filter").fill("colour=red");
    await page.keyboard.press("Enter");
    assert.match(await page.getByRole("alert").textContent(), /colour/);
    await press(page, "Remove the filter colour=red");
    await pick(page, "Find a person", "Conrad Whitlow");
    await page.getByRole("link", { name: "their page without filters" }).click();
    await heading(page, "Conrad Whitlow");
  }));

test("a sentence opens its document at that place, and Back returns to the list", () =>
  onNews(async (page, { study }) => {
    await go(page, "people");
    await page.getByRole("button", { name: "Conrad Whitlow, power" }).click();
    const item = page.locator("dialog li").nth(3);
    const word = await item.locator("mark.word").first().textContent();
    await item.getByRole("link", { name: "Read" }).click();
    assert.equal(await page.locator(".target").textContent(), word);
    const id = new URLSearchParams(page.url().split("?")[1]).get("doc");
    assert.equal(
      await page.locator(".text").textContent(),
      rowsOf(study, "export", "documents").find((row) => row.doc_id === id).text,
    );
    assert.ok((await page.locator(".scored[aria-label^='Conrad Whitlow: power']").count()) > 0);
    await page.evaluate(() => history.back());
    await heading(page, "Conrad Whitlow: power");
  }));

test("merging, renaming and stating a gender reach the commands, and can be undone", () =>
  onNews(async (page, { study }) => {
    const all = rowsOf(study);
    const [priya, teresa] = [rowOf(study, "Priya Raman"), rowOf(study, "Teresa Okafor")];
    await go(page, `person/${priya.entity_id}`);
    await press(page, "Merge");
    await pick(page, "Who they really are", "Teresa Okafor");
    await told(page, "is merged into");
    await heading(page, "Teresa Okafor");
    assert.equal(rowOf(study, "Teresa Okafor").mentions, priya.mentions + teresa.mentions);
    await press(page, "Undo");
    await heading(page, "Priya Raman");
    await press(page, "Rename");
    await page.getByLabel("New name").fill(MARKUP);
    await page.keyboard.press("Enter");
    await heading(page, MARKUP);
    await press(page, "Gender and attributes");
    await page.getByLabel("Their gender").selectOption("neutral");
    await told(page, "is now neutral");
    assert.equal(rowOf(study, MARKUP).gender, "neutral");
    await go(page, "review");
    assert.equal(await page.locator("b, img").count(), 0);
    for (const undone of ["Undone: The gender", "Undone: Priya"]) {
      await page.locator(".made").getByRole("button", { name: "Undo" }).first().click();
      await told(page, undone);
    }
    assert.deepEqual(rowsOf(study), all);
  }));

test("a name is split off, a mention reassigned or dropped, and a speaker changed", () =>
  onNews(async (page, { study }) => {
    const mentions = (name) => rowOf(study, name).mentions;
    const [whitlow, priya] = [rowOf(study, "Conrad Whitlow"), mentions("Priya Raman")];
    await go(page, "read?doc=n01");
    const mention = page.locator(`.text [data-person="${whitlow.entity_id}"]`).last();
    await mention.click();
    await pick(page, "Who it is", "Priya Raman");
    await told(page, "is now Priya Raman");
    await mention.click();
    await press(page, "Drop this mention");
    await told(page, "is dropped");
    assert.deepEqual([mentions("Conrad Whitlow"), mentions("Priya Raman")], [whitlow.mentions - 2, priya + 1]);
    await page.locator(".speaker").first().click();
    await pick(page, "Who says it", "Zed Newman");
    await page.getByRole("button", { name: "Said by Zed Newman" }).waitFor();
    assert.equal(
      rowsOf(study, "export", "quotes").filter((row) => row.speaker === "Zed Newman" || row.entity === "Zed Newman")
        .length,
      1,
    );
    await go(page, `person/${whitlow.entity_id}`);
    await press(page, "Split");
    await press(page, "This is someone else");
    await page.getByLabel("Who that is").fill("Other Whitlow");
    await page.keyboard.press("Enter");
    await told(page, "is now Other Whitlow");
    assert.ok(mentions("Other Whitlow") > 0);
  }));

test("the review walks through the doubts by keyboard", () => {
  const articles = [
    "a,Katherine Voss chaired the board on Monday.",
    "b,The harbor opened late because Linda Perez had lost the keys.",
    "c,Stephen Olin won a prize for cheese.",
    "d,A dog bit Robert Chang near the market last week.",
  ];
  const study = written("doubts.csv", ["id,text", ...articles].join("\n"));
  // Names that differ by a letter are in doubt, whatever the model makes of the text.
  const alike = [
    "Katherine Voss,Marion Keller",
    "Linda Perez,Marian Keller",
    "Stephen Olin,Stefan Maurer",
    "Robert Chang,Stefen Maurer",
  ];
  writeFileSync(join(scratch, study, "aliases.csv"), ["alias,entity", ...alike].join("\n"));
  const doubts = () => rowsOf(study, "names", "--table", "doubts");
  return opened(study, async (page) => {
    const first = doubts();
    assert.ok(first.length >= 2);
    await go(page, "review");
    assert.ok((await page.locator(".doubt > h3").textContent()).includes(first[0].person));
    await page.keyboard.press("n");
    await told(page, "stay");
    await drawn(page);
    assert.ok((await page.locator(".doubt > h3").textContent()).includes(first[1].person));
    await page.keyboard.press("y");
    await told(page, "is merged into");
    assert.equal(doubts().length, first.length - 2);
  });
});

test("a sample is coded by keyboard, and ends in its agreement", () =>
  onNews(async (page, { study }) => {
    await go(page, "code");
    await page.getByLabel("Your name").fill("Ann");
    // Tab selects what the field holds.
    await page.keyboard.press("Tab");
    await page.keyboard.type("3");
    await page.keyboard.press("Enter");
    await page.locator(".coding .item mark.word").waitFor();
    await page.keyboard.type("1232");
    await page.getByText("item 2 of 3").waitFor();
    await page.keyboard.type("21111333");
    await heading(page, "Agreement");
    const role = rowsOf(study, "validate", "--codes", join(study, "codes/Ann.csv"))[0];
    assert.equal(role.items, 3);
    assert.equal(await page.locator(".agreement td").first().textContent(), role.estimate.toFixed(2));
  }));

test("a long script opens at its far end, and every view fits a phone", () => {
  const study = written("long.fountain", Array(12).fill(screenplay()).join("\n"));
  const check = async (page) => {
    const last = rowsOf(study, "export", "mentions").at(-1);
    await go(page, `read?doc=${last.doc_id}&at=${last.start}`);
    const { y } = await page.locator(".target").boundingBox();
    assert.ok(y > 0 && y < NARROW.viewport.height, `at ${y}`);
    const views = await page.locator("nav a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
    for (const view of [...views, `person/${rowsOf(study)[0].entity_id}`]) {
      await go(page, view);
      assert.equal(await page.getByRole("alert").count(), 0, view);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= NARROW.viewport.width, view);
    }
  };
  return opened(study, check, NARROW);
});
