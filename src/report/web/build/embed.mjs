// node embed.mjs FOLDER writes FOLDER/assets.cpp, which defines what report/assets.h declares, and
// FOLDER/licences.txt, from the packages and bundles in that folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder] = process.argv.slice(2);
const bundled = (file) => readFileSync(join(folder, "bundles", file));
const packaged = (name, file) => readFileSync(join(folder, "npm", name, "package", file));
const FONT = "@expo-google-fonts/arimo";

// A script that can stand inside an HTML element, and that sends no debugger looking for its source map.
function inline(bytes) {
  const script = String(bytes).replace(/^\/\/# sourceMappingURL=.*$/m, "");
  if (/<\/?script|<!--/i.test(script)) throw new Error("A script holds text that would end its element.");
  return script;
}

function licences() {
  const names = ["vega", "vega-lite", "d3", "d3-geo", "d3-geo-projection", "delaunator", "topojson-client"];
  const comments = String(packaged("vega", "build/vega.js")).match(/^ *\/\*[^]*?\*\//gm);
  const within = comments.filter((comment) => comment.includes("Copyright"));
  return [
    ...names.map((name) => `== ${name} ==\n\n${packaged(name, "LICENSE")}`),
    ...within.map((comment) => `== code within vega ==\n\n${comment.replace(/\/\*|\*\//g, "").replace(/^ +/gm, "")}`),
  ].join("\n");
}

const assets = {
  kVegaScript: inline(packaged("vega", "build/vega.min.js")),
  kVegaLiteScript: inline(packaged("vega-lite", "build/vega-lite.min.js")),
  kHeadlessScript: bundled("headless.js"),
  kChartScript: inline(bundled("chart.js")),
  kReportScript: inline(bundled("report.js")),
  kExploreScript: inline(bundled("explore.js")),
  kStyleSheet: bundled("style.css"),
  kScriptLicences: licences(),
  kRegularFont: packaged(FONT, "400Regular/Arimo_400Regular.ttf"),
  kBoldFont: packaged(FONT, "700Bold/Arimo_700Bold.ttf"),
};

const definitions = Object.entries(assets).map(([name, content]) => {
  const bytes = Buffer.from(content);
  const lines = bytes
    .toString("hex")
    .replace(/../g, "\\x$&")
    .replace(/.{1,4000}/g, '\n"$&"');
  return `constinit const std::string_view ${name}(${lines}, ${bytes.length});\n`;
});
writeFileSync(
  join(folder, "assets.cpp"),
  `#include "report/assets.h"\nnamespace connote {\n${definitions.join("")}}\n`,
);
writeFileSync(join(folder, "licences.txt"), `${licences()}\n== Arimo ==\n\n${packaged(FONT, "LICENSE_FONT")}`);
