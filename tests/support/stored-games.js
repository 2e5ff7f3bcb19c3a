import { sqlite } from './relay.js';

/** An entry's key, as SQL. */
export const keyOf = (...parts) => `'${parts.join('\t')}\t'`;
/** The condition for the entries under a key. */
export const under = (...parts) => `key GLOB '${parts.join('\t')}\t*'`;

/** Changes a game of a stopped relay, which takes it in format 1 and indexes it at its start. */
export async function rewriteGame({ database }, id, changes) {
  const read = async (where) =>
    (await sqlite(database, `SELECT value FROM entries WHERE ${where} ORDER BY key`))
      .split('\n')
      .filter(Boolean)
      .map((text) => JSON.parse(text));
  const [header] = await read(`key = ${keyOf('game', id)}`);
  const moves = (await read(under('game', id, 'moves'))).flat();
  const record = JSON.stringify({ ...header, format: 1, moves, ...changes }).replaceAll("'", "''");
  await sqlite(
    database,
    `DELETE FROM entries WHERE instr(key, '${id}');
     INSERT INTO entries VALUES (${keyOf('old-game', id)}, '${record}');`,
  );
}
