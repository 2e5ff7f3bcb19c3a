import { acceptFiles } from './shell/file-drop.ts';
import { keepOffline } from './shell/offline.ts';
import { start } from './shell/start.ts';
import { notices } from './state/notices.ts';
import './shell/app.ts';

const started = start();
acceptFiles(started);
void started
  .catch((error) => notices.offerReload(`Rookery could not start. ${error}`))
  .then(() => keepOffline(() => notices.offerReload('A new version is ready.')));
