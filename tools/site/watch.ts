// Keeps a copy of the site that is rebuilt on each change, and whose pages then reload themselves:
// `watch.ts FOLDER PROCESS_ID`. It ends when that process has.

import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { watch } from 'chokidar';
import { fromRoot } from '../lib/paths.ts';

const SETTLE_MS = 100;
const RELOADER = `const version = (page) => /rookery-version" content="(\\w+)/.exec(page)?.[1];
setInterval(async () => {
  const latest = version(await (await fetch('index.html')).text());
  if (latest && latest !== version(document.head.innerHTML)) location.reload();
}, 1000);`;

const [folder = '', relayId = ''] = process.argv.slice(2);

function publish(): void {
  cpSync(fromRoot('build/site'), folder, {
    recursive: true,
    filter: (path) => !path.endsWith('index.html'),
  });
  writeFileSync(`${folder}/reload.js`, RELOADER);
  const page = readFileSync(fromRoot('build/site/index.html'), 'utf8');
  writeFileSync(
    `${folder}/index.html`,
    page.replace('</head>', '<script src="reload.js"></script></head>'),
  );
}

function rebuild(): void {
  if (spawnSync(fromRoot('tools/build'), ['--site'], { stdio: 'inherit' }).status === 0) publish();
}

publish();
let timer: NodeJS.Timeout | undefined;
watch(['engine', 'wasm', 'page'].map(fromRoot), { ignoreInitial: true }).on('all', () => {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLE_MS);
});
setInterval(() => {
  try {
    process.kill(Number(relayId), 0);
  } catch {
    process.exit();
  }
}, 1000);
