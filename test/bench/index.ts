// npm run bench -- [SECTION...] [--data FOLDER] [--peer NAME=PATH]...
// A section is a file named SECTION.bench.ts, chosen by the start of its name. Its default export runs it.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const SUFFIX = '.bench.ts';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, peer: { type: 'string', multiple: true, default: [] } },
});
const misspelt = values.peer.find((peer) => !/^\w+=./.test(peer));
if (misspelt !== undefined) {
  console.error(`Give a peer as NAME=PATH, not as "${misspelt}".`);
  process.exit(2);
}
const peers = Object.fromEntries(values.peer.map((peer) => peer.split(/=(.*)/)));

const sections = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const unknown = positionals.find((prefix) => !sections.some((section) => section.startsWith(prefix)));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${sections.join(', ')}`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Electron ${process.versions.electron}`);
for (const section of sections) {
  if (positionals.length > 0 && !positionals.some((prefix) => section.startsWith(prefix))) continue;
  console.log(`\n${section}`);
  const { default: run } = await import(`./${section}${SUFFIX}`);
  await run({ data: values.data, peers });
}
