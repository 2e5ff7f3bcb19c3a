import { instantiateCore, loadNet, randomSeed } from './core.ts';
import type { Core } from './core-types.ts';
import { lifelinesWork, watchLifeline } from './lifeline.ts';
import { type HttpPost, sendPost } from './post.ts';
import type { CoreSettings, FromWorker, ToWorker } from './protocol.ts';

type Post = (message: FromWorker) => void;
type Handler = (message: ToWorker) => void;
/** What a core asks that is seen to in its own worker. */
type OwnRequest = { id: number } & (
  | { kind: 'timer'; delay: number }
  | ({ kind: 'post' } & HttpPost)
);

// setTimeout fires at once when given more.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** The inside of a worker. Its first message decides whether it is a core or an engine. */
export function serve(post: Post): Handler {
  let handler: Promise<Handler> | undefined;
  const crash = (error: unknown) => post({ kind: 'crashed', reason: String(error) });
  return (message) => {
    if (message.kind === 'start-core') {
      handler = instantiateCore(message.module).then((core) =>
        serveCore(core, message.settings, post),
      );
    } else if (message.kind === 'start-engine') {
      handler = instantiateCore(message.module).then((core) => serveEngine(core, post));
    }
    handler?.then((handle) => handle(message)).catch(crash);
  };
}

function serveCore(core: Core, settings: CoreSettings, post: Post): Handler {
  /** By its id, what cancels each of the worker's own requests. */
  const running = new Map<number, () => void>();
  const answer = (id: number, value: unknown) =>
    running.delete(id) && toolbox.answer(id, JSON.stringify(value));
  const onMessage = (json: string) => {
    const message: FromWorker | OwnRequest = JSON.parse(json);
    if (message.kind === 'timer') {
      // Timers stay in the worker, because a background tab's own are throttled.
      const delay = Math.min(message.delay, LONGEST_TIMEOUT_MS);
      const timer = setTimeout(() => answer(message.id, null), delay);
      running.set(message.id, () => clearTimeout(timer));
    } else if (message.kind === 'post') {
      // So do requests to a model, so that the page's own policy need allow no other host.
      const { id } = message;
      const stop = new AbortController();
      running.set(id, () => stop.abort());
      void sendPost(message, (piece) => toolbox.answerPiece(id, piece), stop.signal).then((head) =>
        answer(id, head),
      );
    } else if (message.kind === 'withdraw' && running.has(message.id)) {
      running.get(message.id)?.();
      running.delete(message.id);
    } else {
      post(message);
    }
  };
  const toolbox = new core.Toolbox(onMessage, JSON.stringify({ ...settings, seed: randomSeed() }));
  post({ kind: 'ready', names: toolbox.names().split(' ') });

  return (message) => {
    if (message.kind === 'call') {
      const { id, name, json, bytes = '', isPerson, isConcise, board } = message;
      toolbox.call(id, name, json, JSON.stringify({ isPerson, isConcise, board }), bytes);
    }
    if (message.kind === 'cancel') toolbox.cancel(message.id);
    if (message.kind === 'answer') toolbox.answer(message.id, message.json);
    if (message.kind === 'answer-bytes') toolbox.answerBytes(message.id, message.bytes);
  };
}

function serveEngine(core: Core, post: Post): Handler {
  const canBeStopped = lifelinesWork();
  let lines: string[] = [];
  let isCut = () => false;
  const engine = new core.UciEngine(
    (line) => lines.push(line),
    () => (isCut() ? 'stop' : undefined),
    randomSeed(),
  );
  return (message) => {
    if (message.kind === 'load-net') loadNet(core, message.bytes);
    if (message.kind !== 'run') return;
    lines = [];
    const { team, lifeline } = message;
    core.sharedTable = team?.table;
    if (team) isCut = () => Atomics.load(team.isOver, 0) === 1;
    else isCut = canBeStopped ? watchLifeline(lifeline) : () => false;
    for (const command of message.commands) engine.handle(command);
    post({ kind: 'output', lines });
  };
}
