// The dialogs, the exports, the opening's name and Connect Four's board.

import '../board/grid-board.ts';
import '../dialogs/games-dialog.ts';
import '../dialogs/new-game-dialog.ts';
import '../dialogs/settings-dialog.ts';
import '../game/export-bar.ts';
import '../game/opening-name.ts';

export { exportGames } from '../dialogs/export-games.ts';
