import type { Catalogue, Operation, Schema } from './schema.ts';

const quoted = (text: string) => `'${text}'`;

/** The core takes each argument in both spellings. This is the one that TypeScript expects. */
function inCamelCase({ properties = {}, required = [], ...rest }: Schema): Schema {
  const respell = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const fields = Object.entries(properties).map(([name, field]) => [respell(name), field]);
  return { ...rest, properties: Object.fromEntries(fields), required: required.map(respell) };
}

/** The types of all arguments, results and events. A schema with a title is declared once. */
export function writeTypes({ tools, controls, routes, events, others }: Catalogue): string {
  const declarations = new Map<string, string>();

  function fieldsOf({ properties = {}, required = [], allOf = [] }: Schema): string {
    const fields = Object.entries(properties).map(
      ([name, field]) => `${name}${required.includes(name) ? '' : '?'}: ${typeOf(field)}`,
    );
    const own = fields.length > 0 ? `{ ${fields.join('; ')} }` : 'Record<never, never>';
    return [own, ...allOf.map((part) => `(${typeOf(part)})`)].join(' & ');
  }

  function spell(schema: Schema): string {
    const { anyOf, items, additionalProperties, type = 'unknown' } = schema;
    if (schema.enum) return schema.enum.map(quoted).join(' | ');
    if (anyOf) return anyOf.map(typeOf).join(' | ');
    if (items) return /^\w+$/.test(typeOf(items)) ? `${typeOf(items)}[]` : `(${typeOf(items)})[]`;
    if (additionalProperties) return `Partial<Record<string, ${typeOf(additionalProperties)}>>`;
    if (type === 'object') return fieldsOf(schema);
    return type === 'integer' ? 'number' : type;
  }

  function typeOf(schema: Schema): string {
    const [title, spelt] = [schema.title, spell(schema)];
    if (!title) return spelt;
    if ((declarations.get(title) ?? spelt) !== spelt)
      throw new Error(`Two types are called ${title}.`);
    declarations.set(title, spelt);
    return title;
  }

  const table = (title: string, operations: Operation[]) => {
    const rows = operations.map(
      ({ name, inputSchema, resultSchema }) =>
        `  ${quoted(name)}: { input: ${typeOf(inCamelCase(inputSchema))}; output: ${typeOf(resultSchema)} };`,
    );
    return `export interface ${title} {\n${rows.join('\n')}\n}`;
  };
  const eventTypes = Object.entries(events).map(
    ([name, content]) => `\n  | { type: ${quoted(name)}; ${name}: ${typeOf(content)} }`,
  );
  const tables = [table('Tools', tools), table('Controls', controls), table('Routes', routes)];
  for (const schema of others) typeOf(schema);
  return [
    '// Written by tools/generate from the field lists in engine/. Do not edit.',
    ...tables,
    `export type TabEvent =${eventTypes.join('')};`,
    `${[...declarations].map(([title, spelt]) => `export type ${title} = ${spelt};`).join('\n')}\n`,
  ].join('\n\n');
}
