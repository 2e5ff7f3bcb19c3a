import type { Suggestion } from '#core/types.ts';
import { agent } from '../agent/webmcp.ts';
import type { BackendListener } from '../backend/backend.ts';
import { LocalBackend } from '../backend/local-backend.ts';
import { pieceSet } from '../board/piece-pictures.ts';
import { isChess, ownRatingIn } from '../shared/sides.ts';
import { watch } from '../shared/signals.ts';
import { backend, dispatchCoreEvent, onCoreEvent, relay, setBackend } from '../state/connection.ts';
import { keepInvitation } from '../state/invitation.ts';
import { isActive, readLastJob } from '../state/last-job.ts';
import { syncLearner } from '../state/learner.ts';
import { myRating } from '../state/my-rating.ts';
import { notices } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { isViewName, type Route, router } from '../state/router.ts';
import { extras, views } from './late.ts';
import '../state/storage-warning.ts';

async function connect(): Promise<void> {
  const relayCode = relay.servesPage ? await import('./late-relay.ts') : undefined;
  const listener: BackendListener = {
    askForKey: async (complaint) => relayCode?.askForKey(complaint),
    onEvent: dispatchCoreEvent,
    onProblem: (text, isFatal) => (isFatal ? notices.offerReload(text) : notices.show(text)),
    onGameGone: () => {
      notices.show(`That game was deleted${openGame.game?.relay ? '' : ' in another tab'}.`);
      void openGame.fallBack();
    },
  };
  setBackend(await (relayCode?.CombinedBackend ?? LocalBackend).start(listener));
}

/** Opens a link of the Play view. The other views' stores open their own. */
async function openLink(link: Route): Promise<void> {
  if (isViewName(link.name)) return;
  if (link.name === 'game') {
    if (link.invitation) keepInvitation(link.id, link.invitation);
    if (await openGame.open(link.id)) return;
  } else if (relay.servesPage) {
    router.play = link as typeof router.play;
    return;
  }
  // An address that leads nowhere must not stay above another game's board.
  const { game } = openGame;
  if (game && !relay.servesPage) router.setPlay({ name: 'game', id: game.id });
  else await openGame.fallBack();
}

/** Advice for the open game brings that game back, unless its position is in view already. */
function revealAdvice({ fen, arrows }: Suggestion): void {
  void extras.load();
  const { game } = openGame;
  if (game?.fen !== fen || arrows.length === 0) return;
  if (views.module?.boardInView()?.fen !== fen) void openGame.open(game.id);
  void openGame.takeAdvice();
}

/** Resolves once the page shows what the person and the agent have done so far. */
async function viewsSettled(): Promise<void> {
  await extras.loading;
  await (await views.loading)?.analysis.settled;
}

/** Connects the stores to the backend and to each other, and opens the page's address. */
export async function start(): Promise<void> {
  watch(
    () => preferences.theme,
    (theme) => document.documentElement.setAttribute('data-theme', theme),
  );
  watch(
    () => preferences.board,
    (board) => document.documentElement.setAttribute('data-board', board),
  );
  watch(
    () => preferences.pieces,
    (pieces) => pieceSet.set(pieces),
  );
  onCoreEvent('view', ({ view }) => router.show(view));
  onCoreEvent('suggestion', ({ suggestion }) => revealAdvice(suggestion));
  onCoreEvent('remark', async ({ remark }) =>
    (await views.load())?.conversation.hearRemark(remark),
  );
  onCoreEvent(
    'game',
    ({ game }) =>
      (!isChess(game) || game.clock || game.evalVisible || game.tokenCap) && extras.load(),
  );
  watch(
    () => openGame.game?.status === 'finished' && ownRatingIn(openGame.game) && openGame.game.id,
    (hasEnded) => hasEnded && Promise.all([extras.load(), myRating.refresh()]),
  );
  await connect();
  syncLearner();
  // A build that lacks the chosen analyst refuses it, and keeps our engine.
  watch(
    () => preferences.analyst,
    (analyst) => backend.choose('analysis.chooseAnalyst', { analyst }),
  );
  relay.info = await backend.relayInfo();
  const { link } = router;
  await (router.view === 'play' ? openLink(link) : openGame.reopen());
  watch(
    () => router.link,
    (next) => next !== link && openLink(next),
  );
  watch(
    () => `${router.view} ${preferences.showsCoach}`,
    () => (router.view !== 'play' || preferences.showsCoach) && views.load(),
  );
  // A review that a reload interrupted goes on, whichever view is open.
  if (isActive(readLastJob())) void views.load();
  agent.start({ settled: viewsSettled, boardInView: () => views.module?.boardInView() });
  extras.preload();
}
