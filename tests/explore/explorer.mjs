// Runs `connote explore` on copies of small studies.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { connote, scratch } from "../report/browser/harness.mjs";

export const NEWS = fileURLToPath(new URL("../../examples/news.csv", import.meta.url));

let copies = 0;

/** The input is analysed once, under that name. */
export function copyOf(name, input) {
  if (!existsSync(join(scratch, name))) connote("analyze", input, "-o", name);
  const study = `${name}-${++copies}`;
  cpSync(join(scratch, name), join(scratch, study), { recursive: true });
  return study;
}

/** Calls `use` with a running explorer, stops it as Ctrl-C does, and gives its exit code. */
export async function exploring(study, use, { options = ["--no-browser"], env } = {}) {
  const program = spawn(process.env.CONNOTE_PROGRAM, ["explore", study, ...options], {
    cwd: scratch,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(program, "exit");
  const failed = ended.then(([code]) => Promise.reject(new Error(`The explorer ended with ${code}.`)));
  try {
    const [address] = await Promise.race([once(createInterface(program.stdout), "line"), failed]);
    const ask = async (name, request = {}) => {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(address + name, { method: "POST", headers, body: JSON.stringify(request) });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
    const path = (file) => join(scratch, study, file);
    await use({ address, study, ask, path, read: (file) => readFileSync(path(file), "utf8").replace(/^\uFEFF/, "") });
  } finally {
    program.kill("SIGINT");
  }
  return (await ended)[0];
}
