// Prints docs/tools.md from the catalogue.

import { execFileSync } from 'node:child_process';
import type { ToolDescription } from '#core/types.ts';
import { fromRoot } from './lib/paths.ts';

interface Schema {
  type: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const code = (text: string) => `\`${text}\``;

function valuesOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.minimum !== undefined) return `${schema.type}, ${schema.minimum} to ${schema.maximum}`;
  if (!schema.items) return schema.type;
  const fields = Object.keys(schema.items.properties ?? {}).join(', ');
  return `up to ${schema.maxItems} ${fields ? `of ${code(`{${fields}}`)}` : 'strings'}`;
}

function describe(tool: ToolDescription): string {
  const { properties = {}, required = [] } = tool.inputSchema as Schema;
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
  return [`## ${tool.name}`, tool.description, facts.filter(Boolean).join(' '), ...table].join(
    '\n\n',
  );
}

const tools: ToolDescription[] = JSON.parse(
  execFileSync(fromRoot('build/bin/rookery'), ['tools'], { encoding: 'utf8' }),
);
console.log(`# Tools

Generated from the catalogue by \`npx tsx tools/write-tool-docs.ts\`. [agents.md](agents.md) describes
the results and errors.

${tools.map(describe).join('\n\n')}`);
