// The official suite's scenarios that need no fixture tools. It runs on Node.js 22 or later.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fromRoot } from '../support/project.js';
import { run, startRelay } from '../support/relay.js';

const LISTS = [
  'tools-list',
  'resources-list',
  'prompts-list',
  'dns-rebinding-protection',
  'server-sse-multiple-streams',
];
const SCENARIOS = {
  '2025-11-25': [...LISTS, 'server-initialize', 'ping', 'server-session-lifecycle'],
  '2026-07-28': [
    ...LISTS,
    'caching',
    'http-header-validation',
    'sep-2164-resource-not-found',
    'server-stateless',
  ],
};

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  for (const scenario of scenarios) {
    it(`${revision} ${scenario}`, async (test) => {
      const relay = await startRelay(test);
      await relay.createGame();
      const { status, stdout, stderr } = await run(fromRoot('node_modules/.bin/conformance'), [
        ...[
          'server',
          '--url',
          `${relay.url}/mcp`,
          '--scenario',
          scenario,
          '--spec-version',
          revision,
        ],
        ...['--expected-failures', fromRoot('tests/conformance/expected-failures.yaml')],
      ]);
      assert.equal(status, 0, stdout + stderr);
      test.diagnostic(/Passed: [1-9].*/.exec(stdout)[0]);
    });
  }
}
