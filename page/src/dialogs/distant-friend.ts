import { html } from 'lit';

/** For a page that no relay serves. */
export function distantFriendHelp() {
  return html`<details>
    <summary>Play a friend who is far away</summary>
    <p class="muted">
      This page keeps its games in your browser, so nobody else can join them. To play by a link, one of you runs Rookery's
      free program with <code>rookery serve</code>, on a machine that both can reach. Its page then offers “Me vs a friend”.
      Your friend needs only a browser.
    </p>
  </details>`;
}
