// What only a page that a relay serves needs.

import '../arena/arena-view.ts';
import '../lobby/lobby.ts';
import '../sharing/invitations.ts';
import '../sharing/transcript.ts';
// A relay on plain http has no service worker, and these must work while it is down.
import './late-extras.ts';

export { askForKey } from '../dialogs/key-dialog.ts';
export { CombinedBackend } from '../relay/combined-backend.ts';
