// node fetch.mjs LIST FOLDER unpacks each npm package of the list as FOLDER/NAME/package, if it has the stated hash.
// It runs none of their scripts, and takes none of their dependencies.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [list, folder] = process.argv.slice(2);

for (const [name, { version, integrity }] of Object.entries(JSON.parse(readFileSync(list)))) {
  const cwd = join(folder, name);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const options = ["--prefer-offline", "--ignore-scripts", "--no-update-notifier", "--loglevel=error"];
  execFileSync("npm", ["pack", `${name}@${version}`, ...options], { cwd });
  const [archive] = readdirSync(cwd);
  const hash = createHash("sha512").update(readFileSync(join(cwd, archive)));
  const found = `sha512-${hash.digest("base64")}`;
  if (found !== integrity) throw new Error(`${name}@${version} has the hash ${found}, not that in ${list}.`);
  execFileSync("tar", ["-xzf", archive], { cwd });
}
writeFileSync(join(folder, "fetched"), "");
