import { watch } from '../shared/signals.ts';
import { ChatBridge } from './chat-bridge.ts';
import { demoGame } from './demo.ts';
import { FollowedGame } from './followed-game.ts';
import type { Panel } from './panel.ts';
import { applyTheme } from './theme.ts';
import './panel.ts';

/** A frame on an ordinary page has a parent too, but one that never answers. */
const CONNECT_TIMEOUT_MS = 1500;

function start(panel: Panel): void {
  const showDemo = () => {
    panel.game = demoGame(new URLSearchParams(location.search));
    panel.remark = 'A preview. In a chat, this board follows a live game.';
  };
  if (parent === window) return void showDemo();
  const chat: ChatBridge = new ChatBridge({
    onContext: applyTheme,
    onInput: (input) => followed.readSeatToken(input),
    onResult: (result) => followed.start(result),
    onTeardown: () => followed.stop(),
  });
  const followed = new FollowedGame(chat);
  const demoTimer = setTimeout(showDemo, CONNECT_TIMEOUT_MS);
  panel.actions = followed;
  chat.connect().then(() => {
    clearTimeout(demoTimer);
    watch(
      () => ({ ...followed.view, remark: followed.problem || followed.remark }),
      ({ game, side, remark }) => Object.assign(panel, { game, side: side ?? undefined, remark }),
    );
  }, showDemo);
}

for (const panel of document.querySelectorAll<Panel>('rk-panel')) start(panel);
