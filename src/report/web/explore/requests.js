// What the page asks of explore/site.cpp. Its own address holds the secret, so a relative one does too.
import { filters } from "../page/address.js";

const STOPPED = "The explorer has stopped. Run `connote explore` again, and open the new address.";

/** Throws the server's own message. */
export async function ask(name, request = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(name, options).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const askFiltered = (name, request) => ask(name, { ...filters(), ...request });

/** What holds whatever the filters are. */
export const study = { title: "", works: [], outlets: [], hasVoices: false, writable: false, notes: [] };

export const updateStudy = async () => Object.assign(study, await ask("choices"));
