// The dialogs, and the parts of the Play view that a first game does without.

import '../agent/agent-panel.ts';
import '../board/grid-board.ts';
import '../dialogs/games-dialog.ts';
import '../dialogs/new-game-dialog.ts';
import '../dialogs/settings-dialog.ts';
import '../game/advice-list.ts';
import '../game/clock.ts';
import '../game/eval-bar.ts';
import '../game/export-bar.ts';
import '../game/opening-name.ts';
import '../game/rating-change.ts';
import '../sharing/game-costs.ts';
import './storage-banner.ts';

export { exportGames } from '../dialogs/export-games.ts';
