import assert from 'node:assert/strict';
import { rookery } from './relay.js';

/** Runs `rookery arena`, and gives its results, with the rows of the standings by name. */
export async function arena(args, options) {
  const { stdout, ...rest } = await rookery(['arena', ...args, '--json', '-'], options);
  assert.ok(stdout, rest.stderr);
  const report = JSON.parse(stdout);
  return {
    ...rest,
    report,
    players: Object.fromEntries(report.standings.map((row) => [row.name, row])),
  };
}
