import type { Schema, Tool } from './schema.ts';

const code = (text: string) => `\`${text}\``;

function valuesOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.minimum !== undefined) return `${schema.type}, ${schema.minimum} to ${schema.maximum}`;
  if (!schema.items) return schema.type ?? '';
  const fields = Object.keys(schema.items.properties ?? {}).join(', ');
  return `up to ${schema.maxItems} ${fields ? `of ${code(`{${fields}}`)}` : 'strings'}`;
}

/** Each form that a result can take, as the names of its fields. */
function formsOf({ anyOf, allOf = [], properties = {}, required = [] }: Schema): string[][] {
  if (anyOf) return anyOf.flatMap(formsOf);
  const own = Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`));
  return allOf.length > 0 ? allOf.flatMap(formsOf).map((form) => [...form, ...own]) : [own];
}

function describe(tool: Tool): string {
  const { properties = {}, required = [] } = tool.inputSchema;
  const facts = [
    `Set: ${tool.sets.join(', ')}.`,
    !tool.pageName || tool.name === tool.pageName ? '' : `On the page: ${code(tool.pageName)}.`,
    tool.readOnly ? 'Read-only.' : '',
    tool.needs === 'none' ? '' : `During a game it needs the assistance ${code(tool.needs)}.`,
  ];
  const rows = Object.entries(properties).map(
    ([name, schema]) =>
      `| ${code(name)}${required.includes(name) ? ' (required)' : ''} | ${valuesOf(schema)} | ${schema.description ?? ''} |`,
  );
  const table =
    rows.length > 0
      ? [['| Argument | Values | Meaning |', '|---|---|---|', ...rows].join('\n')]
      : [];
  const forms = formsOf(tool.resultSchema).map((fields) => code(`{${fields.join(', ')}}`));
  const result = `Returns ${forms.join(' or ')}.`;
  const heading = [`## ${tool.name}`, tool.description, facts.filter(Boolean).join(' ')];
  return [...heading, ...table, result].join('\n\n');
}

export function writeToolDocs(tools: Tool[]): string {
  return `# Tools

\`tools/generate\` writes this page from the catalogue. [agents.md](agents.md) explains the results
and errors, and [generated.ts](../wasm/src/generated.ts) has the type of every field.

${tools.map(describe).join('\n\n')}
`;
}
