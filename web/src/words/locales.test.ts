// Holds every language's files to English, English to the code, and `ids.d.ts` to English.

import { FluentResource } from '@fluent/bundle';
import * as ftl from '@fluent/syntax';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FRONT, TAGS, filesOf, partOf } from '../../languages';
import { FUNCTIONS } from './phrasebook';

const WEB = join(import.meta.dirname, '../..');

function* nodesOf(node) {
  if (node instanceof ftl.BaseNode) yield node;
  if (node && typeof node === 'object') for (const child of Object.values(node)) yield* nodesOf(child);
}
const all = (node, Type) => [...nodesOf(node)].filter((it) => it instanceof Type);
const variablesOf = (node) => [...new Set(all(node, ftl.VariableReference).map(({ id }) => id.name))].sort();
const keysOf = (select) => select.variants.map(({ key }) => key.name ?? key.value);

/** Each message and term, with its file and the arguments that the file's heading calls numbers. */
function entriesOf(tag) {
  return [...filesOf(tag)].flatMap(([file, text]) => {
    const numbers = /^### Numbers:(.*(\n### +\$.*)*)/m.exec(text)?.[1].match(/\w+/g) ?? [];
    const entries = ftl.parse(text, { withSpans: false }).body.filter((entry) => !(entry instanceof ftl.BaseComment));
    const idOf = (entry) => `${entry instanceof ftl.Term ? '-' : ''}${entry.id?.name ?? entry.content}`;
    return entries.map((entry) => ({ file, numbers, entry, id: idOf(entry) }));
  });
}

const ENGLISH = new Map(entriesOf('en').map((it) => [it.id, it]));

function typeOf({ entry, numbers }, name) {
  if (numbers.includes(name)) return 'number';
  const selects = all(entry, ftl.SelectExpression).filter(({ selector }) => selector.id.name === name);
  return selects.flatMap(keysOf).some((key) => key === 'true' || key === 'false') ? 'boolean' : 'Words | Words[]';
}

function* faultsOf(tag, { id, file, entry }, own) {
  if (entry instanceof ftl.Junk) return yield entry.annotations[0].message;
  const english = ENGLISH.get(id);
  if (entry instanceof ftl.Message) {
    if (!english) return yield 'English has no such message';
    if (!/^[a-z0-9]+(_[a-z0-9]+)+$/.test(id)) yield 'an id is two or more words in snake case';
    if (english.file !== file) yield `it belongs in ${english.file}`;
    if (!entry.value) yield 'it has no text';
    const given = variablesOf(english.entry);
    const used = variablesOf(entry);
    for (const name of used.filter((name) => !given.includes(name))) yield `it is not given $${name}`;
    for (const name of given.filter((name) => !used.includes(name))) yield `it leaves out $${name}`;
  }
  for (const { id } of all(entry, ftl.FunctionReference)) {
    if (!(id.name in FUNCTIONS) && id.name !== 'NUMBER') yield `there is no function ${id.name}`;
  }
  for (const reference of [...all(entry, ftl.MessageReference), ...all(entry, ftl.TermReference)]) {
    const name = `${reference instanceof ftl.TermReference ? '-' : ''}${reference.id.name}`;
    const target = own.get(name);
    const attribute = reference.attribute?.name;
    if (!target || (attribute && !target.entry.attributes.some(({ id }) => id.name === attribute))) {
      yield `there is no ${name}${attribute ? `.${attribute}` : ''}`;
    } else if (file === FRONT && target.file !== FRONT) yield `${name} is not in ${FRONT}`;
  }
  const forms = [...own.values()].flatMap((it) => it.entry.attributes ?? []).map(({ id }) => id.name);
  for (const call of all(entry, ftl.FunctionReference).filter(({ id }) => id.name === 'FORM')) {
    const form = call.arguments.positional[1]?.value;
    if (!forms.includes(form)) yield `no message has the form ${form}`;
  }
  const icons = (node) =>
    all(node, ftl.FunctionReference).flatMap((it) => (it.id.name === 'ICON' ? it.arguments.positional[0].value : []));
  if (english && String([...new Set(icons(entry))].sort()) !== String([...new Set(icons(english.entry))].sort())) {
    yield 'its icons are not those of the English';
  }
  for (const select of all(entry, ftl.SelectExpression)) {
    const { id, arguments: called } = select.selector;
    const person = `(you|other)${'-(you|other)'.repeat(Math.max(0, (called?.positional.length ?? 0) - 1))}`;
    const plural = [...new Intl.PluralRules(tag).resolvedOptions().pluralCategories, '\\d+'].join('|');
    const inEnglish = all(english?.entry, ftl.SelectExpression).filter((it) => it.selector.id.name === id.name);
    const keys =
      id.name === 'PERSON'
        ? person
        : english?.numbers.includes(id.name)
          ? plural
          : select.selector instanceof ftl.VariableReference && english
            ? [...inEnglish.flatMap(keysOf), 'other'].join('|')
            : '.*';
    for (const key of keysOf(select)) if (!new RegExp(`^(${keys})$`).test(key)) yield `[${key}] can never match`;
    if (keysOf(select).includes('one') && !english?.numbers.includes(id.name) && !called && english) {
      yield `$${id.name} is not among the file's numbers`;
    }
  }
}

describe.each(TAGS)('%s', (tag) => {
  const entries = entriesOf(tag);
  const own = new Map(entries.map((it) => [it.id, it]));

  test('has every message, once', () => {
    expect([...ENGLISH.keys()].filter((id) => !own.has(id))).toEqual([]);
    expect(entries.filter((it) => own.get(it.id) !== it).map(({ id }) => id)).toEqual([]);
  });

  test('has no ill-formed message', () => {
    const faults = entries.flatMap((it) =>
      [...faultsOf(tag, it, own)].map((fault) => `${it.file}: ${it.id}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  test('is read whole by the page’s own parser', () => {
    const read = new FluentResource(partOf(tag, 'front') + partOf(tag, 'rest')).body.map(({ id }) => id);
    expect(read.sort()).toEqual([...own.keys()].sort());
  });
});

function sources(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => pattern.test(path));
  return paths.map((path) => readFileSync(join(folder, path), 'utf8')).join('\n');
}

test('the page or the engine uses each message', () => {
  const page = sources(join(WEB, 'src'), /(?<!\.test|\.d)\.(ts|svelte)$/) + readFileSync(join(WEB, 'languages.ts'));
  const engine = sources(join(WEB, '../src'), /\.rs$/).replaceAll(/^#\[cfg\(test\)\]\nmod \w+ \{[^]*?^\}|\/\/.*/gm, '');
  const referred = [...ENGLISH.values()].flatMap(({ entry }) => all(entry, ftl.MessageReference));
  const used = new Set([
    ...page.match(/(?<=\b[tm]\.|Message\(tag, ')\w+/g),
    ...referred.filter(({ attribute }) => !attribute).map(({ id }) => id.name),
  ]);
  const inEngine = new Set(engine.match(/\w+/g));
  const isUsed = ({ id, file }) => used.has(id) || (file.startsWith('engine/') && inEngine.has(id));
  expect([...ENGLISH.values()].filter((it) => !isUsed(it)).map(({ id }) => id)).toEqual([]);
});

test('the messages’ types are those of the English files', async () => {
  const line = (it) => {
    const args = variablesOf(it.entry).map((name) => `${name}: ${typeOf(it, name)}`);
    return `  ${it.id}: ${args.length > 0 ? `{ ${args.join('; ')} }` : 'void'};\n`;
  };
  const lines = [...ENGLISH.values()].filter(({ entry }) => entry instanceof ftl.Message).map(line);
  const heading = "// Generated from locales/en by `npm run messages`.\n\nimport type { Words } from './message';\n";
  await expect(`${heading}\nexport interface Messages {\n${lines.join('')}}\n`).toMatchFileSnapshot('ids.d.ts');
});
