import { Host } from './chat-bridge.ts';
import { demoGame } from './demo.ts';
import { Follower } from './followed-game.ts';
import { applyTheme } from './theme.ts';
import './panel.ts';

/** A frame on an ordinary page has a parent too, but one that never answers. */
const GREETING_MS = 1500;

function start(panel: HTMLElementTagNameMap['rk-panel']): void {
  const showDemo = () => {
    panel.game = demoGame(new URLSearchParams(location.search));
    panel.remark = 'A preview. In a chat, this board follows a live game.';
  };
  if (parent === window) {
    showDemo();
    return;
  }
  const show = () => {
    panel.game = follower.view?.game;
    panel.side = follower.view?.side ?? undefined;
    panel.remark = follower.problem || follower.remark;
  };
  const host: Host = new Host({
    onContext: applyTheme,
    onInput: (input) => follower.noteInput(input),
    onResult: (result) => follower.start(result),
    onTeardown: () => follower.stop(),
  });
  const follower = new Follower(host, show);
  panel.table = follower;
  const demoTimer = setTimeout(showDemo, GREETING_MS);
  host.connect().then(() => {
    clearTimeout(demoTimer);
    show();
  }, showDemo);
}

for (const panel of document.querySelectorAll('rk-panel')) start(panel);
