import { css, html, LitElement, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Emotion } from '#core/types.ts';

interface Expression {
  brows: string;
  mouth: string;
  /** Filled in blue: a tear, or sweat. */
  drop?: string;
}

export const EXPRESSIONS: Record<Emotion, Expression> = {
  neutral: { brows: '', mouth: 'M14 27h12' },
  happy: { brows: 'M10 12q3-3 6 0M24 12q3-3 6 0', mouth: 'M12 24h16c-1 9-15 9-16 0z' },
  sad: {
    brows: 'M10 14l6-3M30 14l-6-3',
    mouth: 'M14 30q6-7 12 0',
    drop: 'M11 21q-4 6 0 6t0-6',
  },
  angry: { brows: 'M9 11l8 4M31 11l-8 4', mouth: 'M13 29q7-5 14 0' },
  surprised: {
    brows: 'M10 10q3-3 6-1M30 10q-3-3-6-1',
    mouth: 'M20 24a3.5 4.5 0 100 9 3.5 4.5 0 000-9z',
  },
  nervous: {
    brows: 'M10 13l6-2M30 13l-6-2',
    mouth: 'M12 28q2-3 4 0t4 0 4 0 4 0',
    drop: 'M34 8q-5 8 0 8t0-8',
  },
  confident: { brows: 'M10 14h7M23 12q3-4 7-1', mouth: 'M13 27q9 4 15-4' },
  thinking: { brows: 'M10 11q3-3 7-1M23 13h7', mouth: 'M17 29l9-2' },
};

/** A player's picture, which shows their emotion. Its colours are `--skin` and `--ink`. */
@customElement('rk-avatar')
export class Avatar extends LitElement {
  static override styles = css`
    svg {
      display: block;
      overflow: visible;
      fill: var(--ink);
    }
    .head {
      fill: var(--skin);
    }
    path {
      fill: none;
      stroke: var(--ink);
      stroke-width: 2.2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .drop {
      fill: #4aa8f0;
      stroke: none;
    }
    g {
      transform-origin: 20px 18px;
    }
    @media (prefers-reduced-motion: no-preference) {
      /* Each expression plays for a moment and then rests, so as not to distract a player. */
      svg {
        animation: var(--gesture, none) ease-in-out;
      }
      g {
        animation: blink 4s 3;
      }
    }
    .happy {
      --gesture: hop 0.5s 6;
    }
    .surprised {
      --gesture: start 0.6s 2;
    }
    .angry,
    .nervous {
      --gesture: shake 0.2s 12;
    }
    .sad,
    .confident,
    .thinking {
      --gesture: tilt 2s 3;
    }
    @keyframes blink {
      96% {
        scale: 1;
      }
      98% {
        scale: 1 0.1;
      }
    }
    @keyframes hop {
      50% {
        translate: 0 -8%;
      }
    }
    @keyframes start {
      30% {
        scale: 1.2;
      }
    }
    @keyframes shake {
      50% {
        translate: 5% 0;
      }
    }
    @keyframes tilt {
      50% {
        rotate: -12deg;
      }
    }
  `;

  @property() emotion: Emotion = 'neutral';
  /** Whose it is, for a screen reader. */
  @property() owner = '';

  override render() {
    const { brows, mouth, drop = '' } = EXPRESSIONS[this.emotion];
    const eye = (x: number) =>
      svg`<circle cx=${x} cy="18" r=${this.emotion === 'surprised' ? 3.2 : 2.3} />`;
    return html`<svg class=${this.emotion} viewBox="0 0 40 40" role="img" aria-label="${this.owner} looks ${this.emotion}">
      <circle class="head" cx="20" cy="20" r="20" />
      <g>${eye(13.5)}${eye(26.5)}</g>
      <path d=${brows + mouth} /><path class="drop" d=${drop} />
    </svg>`;
  }
}
