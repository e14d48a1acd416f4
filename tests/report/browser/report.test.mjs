import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, connote, drawn, go, launch, save, scratch, visit } from "./harness.mjs";

const MARKUP = "</script><b>x</b><img src=x onerror=alert(1)>";
const FORMULA = "=1+1";
const NEWS = readFileSync(new URL("../../../examples/news.csv", import.meta.url), "utf8");

function writeReport(name, file, text, ...options) {
  writeFileSync(join(scratch, file), text);
  // Markup in a table's text is made plain, and that in a text file stays as it is written.
  writeFileSync(join(scratch, "raw.txt"), `Conrad Whitlow won, beating ${MARKUP} rivals.`);
  connote("analyze", ...(name === "odd" ? ["raw.txt"] : []), file, "-o", name);
  if (name === "odd")
    writeFileSync(
      join(scratch, name, "aliases.csv"),
      `alias,entity\nConrad Whitlow,${MARKUP}\nPriya Raman,${FORMULA}\nTeresa Okafor,__proto__\n`,
    );
  connote("report", name, "-o", `${name}.html`, ...options);
}

function screenplay() {
  const verbs = ["grabs", "thanks", "pushes", "follows", "warns", "hugs", "ignores", "helps"];
  const scene = (verb, at) =>
    `INT. ROOM ${at + 1} - DAY\n\nMAYA ${verb} DEREK. She smiles. He leaves.\n\nMAYA\nWait for me at door ${at}.\n\nDEREK\nNo.\n`;
  return verbs.map(scene).join("\n");
}

let browser;
before(async () => {
  writeReport("news", "news.csv", NEWS);
  const odd = NEWS.replaceAll("Harbor Ledger", MARKUP).replace("Whitlow wins contract", MARKUP);
  writeReport("odd", "odd.csv", odd, "--title", MARKUP);
  writeReport("film", "film.fountain", screenplay());
  writeReport("nobody", "nobody.txt", "It rained all day. The river rose, and the road was closed.");
  connote("report", "news", "--no-text", "-o", "bare.html");
  connote("people", "odd", "--plot", "plot.html");
  browser = await launch();
});
after(() => browser?.close());

const rowsOf = (study) =>
  connote("people", study, "--format", "jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const names = (page) => page.locator("table.people tbody th a").allTextContents();
const heading = (page, name) => page.getByRole("heading", { name, exact: true, level: 2 }).waitFor();
const marks = (place) => place.locator(".plot [role=button]");

async function viewsOf(page, study) {
  const linked = await page.locator("nav a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  return [
    ...linked,
    ...rowsOf(study)
      .slice(0, 1)
      .map((row) => `person/${row.entity_id}`),
  ];
}

test("a click on a score shows its sentences, with the person and the verb marked", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    const whitlow = rowsOf("news").find((row) => row.entity === "Conrad Whitlow");
    await page.getByRole("link", { name: "People", exact: true }).click();
    const score = page.getByRole("button", { name: "Conrad Whitlow, power" });
    assert.equal(await score.textContent(), whitlow.power.toFixed(2).replace("-0.00", "0.00").replace("-", "−"));
    await score.click();
    const dialog = page.getByRole("dialog");
    assert.equal(await dialog.locator(".extent").textContent(), `All ${whitlow.power_n} scored words behind it.`);
    await dialog.getByRole("button", { name: "Show more" }).click();
    assert.equal(await dialog.locator("li").count(), whitlow.power_n);
    const won = dialog.locator("li", {
      has: page.locator("mark.word", { hasText: /^won$/ }),
      hasText: "harbor contract on Tuesday",
    });
    assert.equal(await won.locator("mark.person").textContent(), "Conrad Whitlow");
    await dialog.getByLabel("Sort").selectOption("lowest");
    const scores = (await dialog.locator(".value").allTextContents()).map((text) => Number(text.replace("−", "-")));
    assert.deepEqual(
      scores,
      [...scores].sort((a, b) => a - b),
    );
  }));

for (const study of ["news", "film"]) {
  test(`in every chart of the ${study} a point leads to its sentences or its person`, () =>
    visit(browser, `${study}.html`, DESKTOP, async (page) => {
      let clicked = 0;
      for (const view of await viewsOf(page, study)) {
        await go(page, view);
        for (let at = 0; at < (await page.locator("figure").count()); ++at) {
          const points = marks(page.locator("figure").nth(at));
          if ((await points.count()) === 0) continue;
          await points.first().click({ force: true });
          await page.locator("dialog li, .tiles:not(:has(~ dialog))").first().waitFor();
          if (await page.getByRole("dialog").count()) {
            assert.ok((await page.locator("dialog li mark").count()) > 0, `${view}, chart ${at}`);
            await page.keyboard.press("Escape");
          }
          await go(page, view);
          ++clicked;
        }
      }
      assert.ok(clicked >= 12, `${clicked} charts`);
    }));
}

test("search, filters, sorting and charts work by keyboard", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("HALV");
    assert.deepEqual(await names(page), ["Ingrid Halvorsen"]);
    await page.keyboard.press("Enter");
    await heading(page, "Ingrid Halvorsen");
    await drawn(page);
    await marks(page).first().focus();
    await page.keyboard.press("ArrowDown");
    const label = await marks(page).nth(1).getAttribute("aria-label");
    assert.ok(label.startsWith(await page.getByRole("tooltip").locator("div").first().textContent()));
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.evaluate(() => document.activeElement.getAttribute("aria-label")), label);

    for (const key of ["/", "Backspace", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("m");
    assert.deepEqual(await names(page), ["Conrad Whitlow", "Daniel Marchetti"]);
    await page.keyboard.press("Home");
    await page.getByRole("button", { name: "Power", exact: true }).press("Enter");
    assert.deepEqual(
      await names(page),
      rowsOf("news")
        .sort((a, b) => b.power - a.power)
        .map((row) => row.entity),
    );
    await page.getByLabel("Outlet").selectOption("Harbor Ledger");
    await page.locator("td.score button").first().press("Enter");
    for (const source of await page.locator("dialog .source").allTextContents()) assert.match(source, /^Harbor Ledger/);
  }));

test("every chart saves as SVG, PNG and CSV", () =>
  visit(browser, "film.html", DESKTOP, async (page) => {
    for (const view of await viewsOf(page, "film")) {
      await go(page, view);
      for (const buttons of await page.locator(".save").all()) {
        assert.match(String((await save(buttons, "SVG")).bytes), /^<svg.*<\/svg>$/s);
        assert.equal((await save(buttons, "PNG")).bytes.toString("latin1", 1, 4), "PNG");
        const { name, bytes } = await save(buttons, "CSV");
        assert.match(name, /^[a-z-]+\.csv$/);
        assert.ok(String(bytes).trim().split("\n").length > 1);
      }
    }
  }));

async function assertPlainFiles(page) {
  const svg = String((await save(page.locator("main"), "SVG")).bytes);
  const parsed = await page.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      strays: image.querySelectorAll("parsererror, b, img, script").length,
      text: image.documentElement.textContent,
    };
  }, svg);
  assert.equal(parsed.strays, 0);
  assert.ok(parsed.text.includes("</script><b>"));
  const csv = String((await save(page.locator("main"), "CSV")).bytes);
  assert.ok(csv.includes(`,${MARKUP},`) && csv.includes(`,'${FORMULA},`) && csv.includes(",__proto__,"));
  assert.match(csv, /,-0\.\d+,/);
  await page.locator(".plot [aria-label^='</script>'][tabindex]").first().hover({ force: true });
  assert.equal(await page.getByRole("tooltip").locator("div").first().textContent(), MARKUP);
}

test("names stay text in every view, tooltip and saved file", () =>
  visit(browser, "odd.html", DESKTOP, async (page) => {
    assert.equal(await page.title(), MARKUP);
    await assertPlainFiles(page);
    for (const view of await viewsOf(page, "odd")) {
      await go(page, view);
      assert.equal(await page.locator("b, img").count(), 0, view);
    }
    await heading(page, MARKUP);
    await page.locator("button.tile").first().click();
    const more = page.getByRole("dialog").getByRole("button", { name: "Show more" });
    while (await more.isVisible()) await more.click();
    assert.ok((await page.locator("dialog .sentences").textContent()).includes(`beating ${MARKUP} rivals`));
    assert.equal(await page.locator("b, img").count(), 0);
  }));

test("the page of one chart does the same", () => visit(browser, "plot.html", DESKTOP, assertPlainFiles));

for (const study of ["odd", "film"]) {
  test(`every view of the ${study} study fits a phone, where a tap near a dot is enough`, () =>
    visit(browser, `${study}.html`, PHONE, async (page) => {
      await marks(page).first().scrollIntoViewIfNeeded();
      const { x, y } = await marks(page).first().boundingBox();
      await page.touchscreen.tap(x - 8, y);
      await page.getByRole("button", { name: "Close" }).tap();
      for (const view of await viewsOf(page, study)) {
        await go(page, view);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, view);
      }
    }));
}

test("without text, a score leads to documents and offsets", () =>
  visit(browser, "bare.html", DESKTOP, async (page) => {
    await go(page, "people");
    await page.getByRole("button", { name: "Conrad Whitlow, power" }).click();
    assert.match(
      await page.locator("dialog .sentence").first().textContent(),
      /^Conrad Whitlow \w+ in n01, at character \d+$/,
    );
  }));

test("a sample is called one, with a command that gives the rest", async () => {
  const page = readFileSync(join(scratch, "news.html"), "utf8");
  const { entity_id: id, power_n: count } = rowsOf("news")[0];
  writeFileSync(
    join(scratch, "cut.html"),
    page.replace(new RegExp(`("${id}\\|power\\|all\\|":\\[\\d+,\\d+,\\d+)[^\\]]*`), "$1"),
  );
  await visit(browser, "cut.html", DESKTOP, async (page) => {
    await go(page, `person/${id}`);
    await page.locator("button.tile", { hasText: "Power" }).click();
    assert.equal(
      await page.locator(".extent strong").textContent(),
      `A random sample of 2 of the ${count} scored words behind it.`,
    );
    const [, ...words] = (await page.locator(".extent code").textContent()).split(" ");
    assert.equal(
      connote(...words, "--format", "jsonl")
        .trim()
        .split("\n").length,
      count,
    );
  });
});

test("the methods say what was set aside, and carry Vega's licence", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    await go(page, "methods");
    assert.match(
      await page.locator("main").textContent(),
      /describe the text, not the person.*duplicate1.*Tsvetkov.*University of Washington/s,
    );
  }));

test("a study without people says so", () =>
  visit(browser, "nobody.html", PHONE, async (page) => {
    assert.match(await page.locator(".empty").textContent(), /No named person/);
    assert.deepEqual(await page.locator("nav a").allTextContents(), ["Findings", "Methods"]);
    await go(page, "methods");
    await go(page, "person/3");
    await heading(page, "Not in this report");
  }));
