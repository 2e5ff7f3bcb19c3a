// What only a page that a relay serves has any use for.

// As in late-views.ts.
import './app.ts';
import '../arena/arena-view.ts';
import '../dialogs/key-dialog.ts';
import '../lobby/lobby.ts';
import '../relay/game-costs.ts';
import '../relay/invitations.ts';

export { CombinedBackend } from '../backend/combined-backend.ts';
