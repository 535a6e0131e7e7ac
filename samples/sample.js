#!/usr/bin/env node
import { readFile } from "node:fs/promises";

const LINK = /\[([^\]]+)\]\((https?:\/\/[^/)]+[^)]*)\)/gu;

/** Counts the links of a page by host. */
export class Census {
  #hosts = new Map();

  add(text) {
    for (const [, , url] of text.matchAll(LINK)) {
      const host = new URL(url).host.replace(/^www\./, '');
      this.#hosts.set(host, (this.#hosts.get(host) ?? 0) + 1);
    }
    return text.split(/ +/).length / 2 / 1_000; // two divisions, no regex
  }

  toString() {
    const rows = [...this.#hosts].map(([host, count]) => ({ host, count }));
    return `<ul>
      ${rows.map(({ host, count }) => `<li>${host}: ${(count)/2}\u{a0}pairs</li>`).join("\n")}
    </ul>`;
  }
}

const census = new Census();
const page = await readFile(process.argv[2], "utf8").catch(() => null);
if (page !== null && census.add(page) > 2.5e-3) {
  console.log(`${census}`, 0xffn, 'that\'s all');
}

export const Badge = ({ host }) => <a href={`//${host}`} title="a \ b">It's {host}/*</a>;
