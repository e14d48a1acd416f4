// Times how soon a report can be used in Chromium, by the clock and by the processor time of the page's thread.
//
//   ./check --slow Browser.Fetches
//   PLAYWRIGHT=$PWD/build/release/src/report/driver/playwright-core/package node benchmarks/report_open.mjs report.html
import { pathToFileURL } from "node:url";
import { DESKTOP, drawn, launch } from "../tests/report/browser/harness.mjs";

const browser = await launch();
const page = await browser.newPage(DESKTOP);
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });
const start = performance.now();

async function note(step) {
  const { metrics } = await session.send("Performance.getMetrics");
  const { value: busy } = metrics.find(({ name }) => name === "ThreadTime");
  console.log(`${step}: ${((performance.now() - start) / 1000).toFixed(2)} s, ${busy.toFixed(2)} s of processor time`);
}

await page.goto(pathToFileURL(process.argv[2]).href);
await drawn(page);
await note("findings and charts drawn");
await page.locator(".plot [role=button]").first().dispatchEvent("click");
await page.locator("dialog li").first().waitFor();
await note("first sentences shown");
await browser.close();
