import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';
import { storageWarning } from '../state/storage-warning.ts';
import { Component } from '../ui/component.ts';
import { exportButtons } from '../ui/export-buttons.ts';
import { iconButton } from '../ui/icons.ts';

/**
 * Warns that the browser has refused to keep this site's storage.
 *
 * @fires export-asked
 */
@customElement('rk-storage-banner')
export class StorageBanner extends Component {
  static override styles = css`
    :host {
      display: contents;
    }
    /* It must neither cover nor move a game in progress. */
    aside {
      gap: 4px;
      max-width: 560px;
      margin: 0 auto 8px;
      padding: 4px 0 4px 12px;
      font-size: 0.8rem;
    }
    button {
      flex: none;
      padding: 0 6px;
    }
    aside.pinned {
      position: sticky;
      bottom: 0;
      z-index: 5;
    }
    @media (width < 390px) {
      aside {
        flex-wrap: wrap;
      }
      span {
        min-width: 100%;
      }
    }
    @media (height < 480px) and (orientation: landscape) {
      aside {
        max-width: calc(100vw - 100svh - 16px);
        margin-right: 8px;
      }
    }
    @media (width >= 1350px) {
      aside,
      aside.pinned {
        position: absolute;
        inset: 5px 390px auto 450px;
        width: fit-content;
        margin: auto;
      }
    }
  `;

  override render() {
    if (!storageWarning.isShown) return nothing;
    const showsGame = router.view === 'play' && router.play?.name === 'game';
    const isPlaying = showsGame && openGame.game?.status === 'active';
    return html`
      <aside class="panel row ${isPlaying ? '' : 'pinned'}" aria-label="Storage">
        <span class="grow">This browser may erase your data.</span>
        ${exportButtons()}
        ${iconButton('close', 'Hide this warning', () => storageWarning.dismiss())}
      </aside>
    `;
  }
}
