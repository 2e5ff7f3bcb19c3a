// Lays out a bundle for Claude Desktop: `mcp-bundle.ts FOLDER PROGRAM_FOLDER PLATFORM`.

import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { programIn } from './platform.ts';
import { PROJECT, writeJson } from './project.ts';

const [folder = '', program = '', platform = ''] = process.argv.slice(2);
/** What the client fills in when it starts the server. */
const placeholder = (name: string) => `\${${name}}`;

await cp(program, folder, { recursive: true });
await writeJson(join(folder, 'manifest.json'), {
  manifest_version: '0.3',
  name: PROJECT.name,
  display_name: 'Rookery',
  version: PROJECT.version,
  description: 'Play chess, review your games and train with a coach that checks what it says.',
  author: { name: 'The Rookery authors' },
  license: PROJECT.license,
  server: {
    type: 'binary',
    entry_point: programIn(platform),
    mcp_config: {
      command: `${placeholder('__dirname')}/${programIn(platform)}`,
      args: ['mcp', '--tools', placeholder('user_config.tools')],
    },
  },
  tools_generated: true,
  prompts_generated: true,
  user_config: {
    tools: {
      type: 'string',
      title: 'Tool sets',
      description:
        'all, or some of play, social, analysis, library and study, with commas between them',
      default: 'all',
    },
  },
  compatibility: { platforms: [platform.split('-')[0]] },
});
