// Stand-ins for Lichess's API (its OpenAPI spec, 2.0) and Chess.com's Published-Data API. They
// refuse what the real ones are documented to refuse, and keep what they were asked.

import { once } from 'node:events';
import { createServer } from 'node:http';

const FIRST_GAME_AT = Date.UTC(2024, 0, 10, 12);
const HOUR_MS = 3_600_000;

/** Ada loses the first three by a blunder, and wins the last. */
const GAMES = [
  ['black', '1-0', '1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7#'],
  ['white', '0-1', '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d4 Qg6'],
  ['white', '0-1', '1. e4 c5 2. Qh5 Nf6 3. d3 Nxh5'],
  ['white', '1-0', '1. d4 d5 2. c4 e6 3. Nc3'],
];

/** Ada's `number`th game. They are an hour apart. */
export function adasGame(number, changes = {}) {
  const [side, result, moves] = GAMES[number % GAMES.length];
  const [white, black] = side === 'white' ? ['Ada', `rival${number}`] : [`rival${number}`, 'Ada'];
  const at = FIRST_GAME_AT + number * HOUR_MS + 417;
  return {
    number,
    id: `game${`${number}`.padStart(4, '0')}`,
    white,
    black,
    result,
    moves,
    at,
    ...changes,
  };
}

export const adasGames = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => adasGame(first + index));

function pgnOf({ white, black, result, moves, at, variant = 'Standard' }, ownTags) {
  const [date, time] = new Date(at).toISOString().replaceAll('-', '.').split('T');
  const tags = {
    ...ownTags,
    ...{ Date: date, White: white, Black: black, Result: result, Variant: variant },
    ...{ UTCDate: date, UTCTime: time.slice(0, 8), WhiteElo: 1500, BlackElo: 1520 },
    ...{ TimeControl: '300+3', Termination: result === '*' ? 'Unterminated' : 'Normal' },
  };
  return `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves} ${result}\n\n\n`;
}

export const lichessPgn = (game) =>
  pgnOf(game, { Event: 'Rated blitz game', Site: `https://lichess.org/${game.id}` });

const monthOf = ({ at }) => new Date(at).toISOString().slice(0, 7).replace('-', '/');

class Sites {
  /** Both by user name in small letters. */
  lichess = {};
  chesscom = {};
  /** PGN, by a study's id or by "study/chapter". */
  studies = {};
  /** Each path with its query. */
  requests = [];
  /** Gets each answer, and may delay it, change its `status`, or set `cutAt` to break it off. */
  meddle = () => {};
  mostAtOnce = 0;
  #open = 0;

  async serve(request, response) {
    const url = new URL(request.url, 'http://stand-in');
    this.requests.push(request.url);
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#open);
    const found = url.pathname.startsWith('/pub/') ? this.#askChessCom(url) : this.#askLichess(url);
    const isKnownClient = /rookery|Mozilla/.test(request.headers['user-agent']);
    const answer =
      found !== undefined && isKnownClient
        ? { status: 200, body: found }
        : { status: 404, body: '' };
    await this.meddle(answer, request.url);
    this.#open--;
    response.writeHead(answer.status, { 'access-control-allow-origin': '*', ...answer.headers });
    if (answer.cutAt === undefined) response.end(answer.body);
    else response.write(answer.body.slice(0, answer.cutAt), () => response.destroy());
  }

  #askLichess({ pathname, searchParams }) {
    const [, kind, name] =
      /^\/(api\/games\/user|game\/export|api\/study)\/(.+)$/.exec(pathname) ?? [];
    if (kind === 'api/study') return this.studies[name.replace(/\.pgn$/, '')];
    if (kind === 'game/export') {
      const game = Object.values(this.lichess)
        .flat()
        .find(({ id }) => id === name);
      return game && lichessPgn(game);
    }
    const {
      since = 0,
      until = Infinity,
      max = Infinity,
      sort,
      ongoing,
    } = Object.fromEntries(searchParams);
    return this.lichess[name?.toLowerCase()]
      ?.filter(
        ({ at, result }) => at >= since && at < until && (result !== '*' || ongoing === 'true'),
      )
      .sort((a, b) => (sort === 'dateAsc' ? a.at - b.at : b.at - a.at))
      .slice(0, max)
      .map(lichessPgn)
      .join('');
  }

  #askChessCom({ pathname }) {
    const [, name, month] = /^\/pub\/player\/([^/]+)\/games\/(.+)$/.exec(pathname) ?? [];
    const games = this.chesscom[name];
    if (!games) return undefined;
    const address = (listed) => `https://api.chess.com/pub/player/${name}/games/${listed}`;
    if (month === 'archives')
      return JSON.stringify({ archives: [...new Set(games.map(monthOf))].map(address) });
    const listing = (game) => {
      const url = `https://www.chess.com/game/live/${1000 + game.number}`;
      return {
        url,
        pgn: pgnOf(game, { Event: 'Live Chess', Site: 'Chess.com', Link: url }),
        rules: 'chess',
      };
    };
    return JSON.stringify({ games: games.filter((game) => monthOf(game) === month).map(listing) });
  }

  /** Sends what a browser asks of the two hosts here. */
  async standInFor(context) {
    await context.route(/^https:\/\/(lichess\.org|api\.chess\.com)\//, async (route) => {
      const { pathname, search } = new URL(route.request().url());
      const response = await route.fetch({ url: this.url + pathname + search }).catch(() => {});
      await (response ? route.fulfill({ response }) : route.abort()).catch(() => {});
    });
  }
}

/** `env` makes a relay or a command use it. */
export async function startSites(test) {
  const sites = new Sites();
  const server = createServer((request, response) => sites.serve(request, response)).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  sites.url = `http://127.0.0.1:${server.address().port}`;
  sites.env = { CHESS_LICHESS_URL: sites.url, CHESS_CHESSCOM_URL: sites.url };
  sites.stop = () => server.close().closeAllConnections();
  test.after(sites.stop);
  return sites;
}
