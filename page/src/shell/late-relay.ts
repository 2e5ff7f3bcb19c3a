// What only a page that a relay serves has any use for.

// As in late-views.ts.
import './app.ts';
import '../arena/arena-view.ts';
import '../dialogs/key-dialog.ts';
import '../lobby/lobby.ts';
import '../sharing/game-costs.ts';
import '../sharing/invitations.ts';

export { CombinedBackend } from '../relay/combined-backend.ts';
