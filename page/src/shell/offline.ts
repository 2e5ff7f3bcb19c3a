/** Installs the service worker, and calls back when a version newer than this page is ready. */
export async function keepOffline(onOutdated: () => void): Promise<void> {
  const version = document.querySelector<HTMLMetaElement>('meta[name="rookery-version"]')?.content;
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    const introduce = () => registration.active && registration.waiting?.postMessage(version);
    const watchInstall = () => registration.installing?.addEventListener('statechange', introduce);
    navigator.serviceWorker.onmessage = onOutdated;
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    introduce();
  } catch {
    // Plain http and some private windows allow no service worker. The page works without one.
  }
}
