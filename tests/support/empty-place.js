import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IS_UNDER_WINE } from './project.js';
import { freePort, scratchFolder } from './relay.js';
import { dropConnectionsTo, killUnderWine } from './wine.js';

/** A port where no relay runs yet. Those that come to be started there are ended with the test. */
export async function emptyPlace(test, env = {}) {
  const folder = scratchFolder();
  const home = join(folder, 'chess home');
  const place = {
    folder,
    home,
    url: `http://127.0.0.1:${await freePort()}`,
    env: { CHESS_MCP_HOME: home, CHESS_ANALYSIS_MS: '0', CHESS_EXIT_IDLE_MINUTES: '0.05', ...env },
    log: () =>
      existsSync(join(home, 'relay.log')) ? readFileSync(join(home, 'relay.log'), 'utf8') : '',
    relayIds: () => [...place.log().matchAll(/"pid":(\d+)/g)].map(([, id]) => Number(id)),
    killRelay() {
      const id = place.relayIds().at(-1);
      if (IS_UNDER_WINE) killUnderWine(id);
      else process.kill(id, 'SIGKILL');
      dropConnectionsTo(new URL(place.url).port);
    },
    isUp: () =>
      fetch(`${place.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
  };
  test.after(async () => (await place.isUp()) && place.killRelay());
  return place;
}
