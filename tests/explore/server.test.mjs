import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { connote, rowsOf, scratch } from "../report/browser/harness.mjs";
import { NEWS, copyOf, exploring } from "./explorer.mjs";

const onNews = (use, options) => exploring(copyOf("news", NEWS), use, options);
const objects = ({ columns, rows }) =>
  rows.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
const alias = (from, to) => ({ file: "aliases.csv", add: { alias: from, entity: to } });
const namesIn = (study) => rowsOf(study).map((row) => row.entity);
const idOf = (study, name) => rowsOf(study).find((row) => row.entity === name).entity_id;

async function statusOf(url, options, body) {
  const [response] = await once(request(url, options).end(body), "response");
  response.resume();
  return response.statusCode;
}

test("it answers only its own page, and ends cleanly on Ctrl-C", async () => {
  const code = await onNews(async ({ address, read }) => {
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    const { origin, port } = new URL(address);
    assert.equal(await statusOf(address), 200);
    for (const url of [`${origin}/`, `${origin}/${"0".repeat(32)}/`, address.slice(0, -2)])
      assert.equal(await statusOf(url), 403, url);
    assert.equal(await statusOf(address, { headers: { Host: `example.org:${port}` } }), 403);
    assert.equal(await statusOf(`${address}manifest.json`), 404);
    assert.equal(await statusOf(`${address}change`), 404);
    const post = (headers, body = JSON.stringify(alias("Priya Raman", "Someone"))) =>
      statusOf(
        `${address}change`,
        { method: "POST", headers: { "Content-Type": "application/json", ...headers } },
        body,
      );
    const foreign = [
      { Origin: "https://example.org" },
      { Origin: "null" },
      { "Sec-Fetch-Site": "same-site" },
      { "Content-Type": "text/plain" },
    ];
    for (const headers of foreign) assert.equal(await post(headers), 403, JSON.stringify(headers));
    for (const body of ["", "[]", "{}", '{"file":"../x.csv","add":{}}', '{"person":1e9}'])
      assert.equal(await post({}, body), 400, body);
    assert.doesNotMatch(read("aliases.csv"), /Someone/);
    assert.equal(await post({ Origin: origin, "Sec-Fetch-Site": "same-origin" }), 200);
  });
  assert.equal(code, 0);
});

test("it opens the browser at its address", () => {
  const [browser, opened] = [join(scratch, "browser"), join(scratch, "opened")];
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > '${opened}.part' && mv '${opened}.part' '${opened}'\n`, {
    mode: 0o755,
  });
  const check = async ({ address }) => {
    for (let tries = 0; tries < 600 && !existsSync(opened); ++tries) await setTimeout(50);
    assert.equal(readFileSync(opened, "utf8"), address);
  };
  return onNews(check, { options: [], env: { BROWSER: browser } });
});

test("its tables and sentences are those of the commands, under a filter", () =>
  onNews(async ({ ask, study }) => {
    const where = ["voice=writer", "outlet=Harbor Ledger"];
    const flags = where.flatMap((condition) => ["--where", condition]);
    const people = objects(await ask("table", { name: "people", where }));
    assert.deepEqual(people, rowsOf(study, "people", "--dimension", "sentiment,power,agency", ...flags));
    const [{ entity_id: who, power, power_n: count }] = people;
    const scores = [];
    for (let from = 0; from < count; from = scores.length) {
      const page = await ask("sentences", {
        who: String(who),
        dimension: "power",
        facet: "all",
        value: "",
        order: "lowest",
        from,
        where,
      });
      const [total, ...positions] = Object.values(page.numbers[0])[0];
      assert.equal(total, count);
      scores.push(...positions.map((at) => page.highlights[at][3]));
    }
    assert.ok(Math.abs(scores.reduce((a, b) => a + b) / count - power) < 1e-3);
    await assert.rejects(ask("about", { where: ["colour=red"] }), /colour/);
  }));

test("a change keeps the user's rows, columns and later edits, and so does undoing it", () =>
  onNews(async ({ ask, study, path, read }) => {
    writeFileSync(path("aliases.csv"), 'Alias;Name;why\r\nTeresa Okafor;Terry Okafor;"a; b"\r\n');
    const { id } = await ask("change", alias("Priya Raman", "=1+1"));
    assert.equal(
      read("aliases.csv"),
      'Alias,Name,why,scope\nTeresa Okafor,Terry Okafor,"a; b",\nPriya Raman,\'=1+1,,\n',
    );
    assert.ok(namesIn(study).includes("=1+1"));
    appendFileSync(path("aliases.csv"), "Conrad Whitlow,Con Whitlow,mine,\n");
    assert.equal((await ask("find", { text: "con whit" })).people[0].name, "Con Whitlow");
    await ask("undo", { id });
    for (const name of ["Terry Okafor", "Con Whitlow", "Priya Raman"]) assert.ok(namesIn(study).includes(name), name);
    await assert.rejects(ask("undo", { id }), /already undone/);
  }));

test("text outside a table is kept in a copy", () =>
  onNews(async ({ ask, path, read }) => {
    const mine = "My corrections of March\n\nalias,entity\nTeresa Okafor,Terry Okafor\n";
    writeFileSync(path("aliases.csv"), mine);
    const { notes } = await ask("change", alias("Priya Raman", "P Raman"));
    assert.match(notes.join(), /aliases\.csv\.1\.bak/);
    assert.equal(read("aliases.csv.1.bak"), mine);
  }));

test("an attribute goes in the person's own row, and a change that breaks the study is taken back", () =>
  onNews(async ({ ask, study, path, read }) => {
    writeFileSync(path("people.csv"), "name,party\nWhitlow,Red\n");
    const person = idOf(study, "Conrad Whitlow");
    const first = await ask("change", { person, column: "party", value: "Blue" });
    await ask("change", { person, column: "gender", value: "neutral" });
    await ask("undo", first);
    const saved = read("people.csv");
    assert.equal(saved, "name,party,scope,gender\nWhitlow,Red,,neutral\n");
    await assert.rejects(ask("change", { person, column: "gender", value: "purple" }), /purple/);
    assert.equal(read("people.csv"), saved);
    await ask("change", alias("Conrad Whitlow", "Con Artist"));
    assert.equal(rowsOf(study, "people", "--where", "party=Red")[0].gender, "neutral");
  }));

test("a table that the user has broken gives its message until it is mended", () =>
  onNews(async ({ ask, path }) => {
    writeFileSync(path("aliases.csv"), "alias,entity\nPriya Raman,\n");
    await assert.rejects(ask("about"), /aliases\.csv, row 2/);
    writeFileSync(path("aliases.csv"), "");
    assert.ok((await ask("about")).documents > 0);
  }));

test("a read-only study opens for reading", () =>
  onNews(async ({ ask, path }) => {
    chmodSync(path("."), 0o555);
    try {
      assert.equal((await ask("choices")).writable, false);
      assert.match((await ask("document", { id: "n01" })).text, /Whitlow/);
      await assert.rejects(ask("change", alias("Priya Raman", "P Raman")), /read-only/);
      await assert.rejects(ask("sheet", { coder: "Ann" }), /read-only/);
    } finally {
      chmodSync(path("."), 0o755);
    }
  }));

test("coders get the same blind items as `validate` draws, and its figures", () =>
  onNews(async ({ ask, study }) => {
    await assert.rejects(ask("sheet", { coder: "../Ann" }), /name/);
    const { items } = await ask("sheet", { coder: "Ann", size: 6 });
    assert.deepEqual(
      items.map(({ item }) => item),
      rowsOf(study, "validate", "--size", "6").map(({ item }) => item),
    );
    for (const { item } of items) await ask("code", { coder: "Ann", item, question: "role", code: "agent" });
    await assert.rejects(ask("code", { coder: "Ann", item: items[0].item, question: "role", code: "hero" }), /agent/);
    assert.deepEqual((await ask("sheet", { coder: "Bo" })).items, items);
    assert.deepEqual(
      objects(await ask("agreement")),
      rowsOf(study, "validate", "--codes", join(study, "codes/Ann.csv")),
    );
  }));

test("a folder that is no study is refused", () => {
  assert.throws(() => connote("explore", ".", "--no-browser"), { status: 2 });
});
