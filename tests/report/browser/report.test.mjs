import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  DESKTOP,
  PHONE,
  connote,
  drawn,
  go,
  heading,
  launch,
  listedNames,
  rowsOf,
  save,
  scratch,
  screenplay,
  visit,
} from "./harness.mjs";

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

let browser;
before(async () => {
  writeReport("news", "news.csv", NEWS);
  const odd = NEWS.replaceAll("Harbor Ledger", MARKUP).replace("Whitlow wins contract", MARKUP);
  writeReport("odd", "odd.csv", odd, "--title", MARKUP);
  writeReport("film", "film.fountain", screenplay());
  writeFileSync(join(scratch, "other.fountain"), screenplay(["NORA", "FELIX"]));
  connote("analyze", "film.fountain", "other.fountain", "-o", "films");
  connote("report", "films", "--top", "2", "-o", "films.html");
  writeReport("nobody", "nobody.txt", "It rained all day. The river rose, and the road was closed.");
  connote("report", "news", "--no-text", "-o", "bare.html");
  connote("people", "odd", "--plot", "plot.html");
  browser = await launch();
});
after(() => browser?.close());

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
    assert.equal(
      await score.locator(".number").textContent(),
      whitlow.power.toFixed(2).replace("-0.00", "0.00").replace("-", "−"),
    );
    assert.match(await score.locator(".bounds").textContent(), new RegExp(`\\d to .*n = ${whitlow.power_n}$`));
    await score.click();
    const dialog = page.getByRole("dialog");
    assert.equal(await dialog.locator(".extent").textContent(), `All ${whitlow.power_n} scored words behind it.`);
    await dialog.getByRole("button", { name: "Show more" }).click();
    await drawn(page);
    assert.equal(await dialog.locator(".value").count(), whitlow.power_n);
    const sentences = new Set(
      rowsOf("news", "evidence", "Conrad Whitlow", "--dimension", "power").map((row) => `${row.doc_id} ${row.start}`),
    );
    assert.equal(await dialog.locator("li").count(), sentences.size);
    const won = dialog.locator("li", {
      has: page.locator("mark.word", { hasText: /^won$/ }),
      hasText: "harbor contract on Tuesday",
    });
    assert.equal(await won.locator("mark.person").first().textContent(), "Conrad Whitlow");
    assert.match(await won.locator(".source").textContent(), /id n0[12]/);
    const alone = await won.locator(".sentence").innerText();
    await won.getByRole("button", { name: "Context" }).click();
    assert.ok((await won.locator(".sentence").innerText()).length > alone.length + 10);
    await dialog.getByLabel("Sort").selectOption("lowest");
    await drawn(page);
    const lows = await dialog
      .locator(".values")
      .evaluateAll((cells) =>
        cells.map((cell) =>
          Math.min(...[...cell.children].map((value) => Number(value.textContent.replace("−", "-")))),
        ),
      );
    assert.deepEqual(
      lows,
      [...lows].sort((a, b) => a - b),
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
            await page.waitForFunction(() => !history.state);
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
    await go(page, "people?gender=male");
    await page.keyboard.press("/");
    await page.keyboard.type("HALV");
    await page.getByRole("option", { name: "Ingrid Halvorsen" }).waitFor();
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

    await page.waitForFunction(() => !history.state);
    await go(page, "people?gender=male");
    await page.reload();
    await drawn(page);
    assert.deepEqual(await listedNames(page), ["Conrad Whitlow", "Daniel Marchetti"]);
    const saved = await save(page.locator("main"), "SVG");
    assert.match(`${saved.name} ${saved.bytes}`, /gender-male\.svg .*gender=male/s);
    await go(page, "people");
    await page.getByRole("button", { name: "Sort by power" }).press("Enter");
    await page.locator("th.power[aria-sort]").waitFor();
    assert.deepEqual(
      await listedNames(page),
      rowsOf("news")
        .sort((a, b) => b.power - a.power)
        .map((row) => row.entity),
    );
    await page.getByLabel("Outlet").selectOption("Harbor Ledger");
    await page.locator(".command", { hasText: "--by" }).first().waitFor();
    await page.locator("td.score button").first().press("Enter");
    await page.locator("dialog .source").first().waitFor();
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
    for (await drawn(page); await more.isVisible(); await drawn(page)) await more.click();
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
      await page.waitForFunction(() => !history.state);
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
      /^Conrad Whitlow( \w+)+ in n01, at character \d+$/,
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

test("the panel outlasts a selection, takes the page keys, and closes on Back", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    await go(page, "people");
    await page.getByRole("button", { name: "Conrad Whitlow, power" }).click();
    const { x, y } = await page.locator("dialog .sentence").first().boundingBox();
    await page.mouse.move(x + 200, y + 10);
    await page.mouse.down();
    await page.mouse.move(20, y + 10, { steps: 3 });
    await page.mouse.up();
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => document.querySelector(".scrolled").scrollTop > 100);
    assert.equal(await page.evaluate(() => scrollY), before);
    await page.evaluate(() => history.back());
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await heading(page, "People");
  }));

test("a click on any link of a network opens that link, with both people marked", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    await go(page, "network");
    const links = await page.locator(".plot [aria-label*=' → ']").all();
    assert.ok(links.length > 3);
    for (const link of links) {
      const [, from, to] = (await link.getAttribute("aria-label")).match(/^(.*) → (.*)/);
      await link.click({ force: true });
      await heading(page, `What ${from} does to ${to}`);
      await page.locator("dialog li mark.other").first().waitFor();
      await page.keyboard.press("Escape");
      await page.waitForFunction(() => !history.state);
    }
  }));

test("each of several scripts has its own cast, scenes and speech", () =>
  visit(browser, "films.html", DESKTOP, async (page) => {
    await go(page, "people");
    assert.match(await page.getByRole("status").textContent(), /2 most mentioned of 4 people/);
    await go(page, "story");
    await page.getByRole("link", { name: "other" }).click();
    const speech = page.locator("figure", { hasText: "Who speaks where" });
    await marks(speech).first().click({ force: true });
    assert.match(await page.locator("dialog li mark.person").first().textContent(), /Wait for me|No\./);
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("link", { name: "People", exact: true }).click();
    await heading(page, "People");
    assert.deepEqual((await listedNames(page)).map((name) => name.toLowerCase()).sort(), ["felix", "nora"]);
  }));

test("the command below each chart runs", () =>
  visit(browser, "news.html", DESKTOP, async (page) => {
    const lines = new Set();
    for (const view of await viewsOf(page, "news")) {
      await go(page, view);
      assert.equal(await page.locator("figure:not(:has(.command))").count(), 0, view);
      for (const line of await page.locator(".command").allTextContents()) lines.add(line);
    }
    assert.ok(lines.size >= 10);
    for (const line of lines)
      assert.ok(
        connote(...line.split(" ").slice(1))
          .trim()
          .includes("\n"),
        line,
      );
  }));
