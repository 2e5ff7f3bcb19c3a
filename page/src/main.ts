import { keepOffline } from './shell/offline.ts';
import './shell/app.ts';

const app = document.querySelector('rk-app');
void app?.start().then(() => keepOffline(() => app.offerReload('A new version is ready.')));
