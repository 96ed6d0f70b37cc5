// Gives each message's code and parameters, from the English catalogue, to the type checker.
import { parse, Visitor } from '@fluent/syntax';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inProject } from './paths.mjs';
import { fail } from './processes.mjs';
import { unlessDone } from './stamps.mjs';

class Variables extends Visitor {
  names = new Set();

  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

/** Each message of a Fluent text, as its code and the sorted names of its parameters. Throws on a syntax error. */
export function messagesIn(source) {
  const { body } = parse(source, { withSpans: false });
  const junk = body.find(({ type }) => type === 'Junk');
  if (junk) throw new Error(`${junk.annotations[0].message}, in:\n${String(junk.content)}`);
  return body
    .filter(({ type }) => type === 'Message')
    .map((entry) => {
      const variables = new Variables();
      variables.visit(entry);
      return [entry.id.name, [...variables.names].sort((a, b) => a.localeCompare(b))];
    });
}

export function englishSources() {
  const folder = inProject('src', 'locales', 'en');
  return readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
}

const generated = (suffix) => inProject('src', 'locales', `messages.generated.${suffix}`);

function writeMessageTypes() {
  const messages = englishSources().flatMap(messagesIn);
  const seen = new Set();
  for (const [code] of messages) {
    if (seen.has(code)) fail(`the English catalogue has two messages called ${code}.`);
    seen.add(code);
  }
  const lines = messages.map(
    ([code, names]) => `  '${code}': ${names.map((name) => `'${name}'`).join(' | ') || 'never'};`,
  );
  const text = `export interface MessageParams {\n${lines.join('\n')}\n}\n`;
  writeFileSync(generated('d.ts'), text);
}

export const ensureMessageTypes = () => unlessDone(generated('stamp'), englishSources().join(), writeMessageTypes);
