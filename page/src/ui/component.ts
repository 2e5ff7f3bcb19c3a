import { SignalWatcher } from '@lit-labs/signals';
import { type CSSResultGroup, LitElement } from 'lit';
import { baseStyles } from './styles.ts';

/** An element that renders again when a store that it has read changes. */
export class Component extends SignalWatcher(LitElement) {
  static override styles: CSSResultGroup = baseStyles;

  /** A subclass's styles add to its parent's, where Lit's would replace them. */
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    // biome-ignore lint/complexity/noThisInStatic: Lit calls this on each subclass.
    return LitElement.finalizeStyles([Object.getPrototypeOf(this).elementStyles, styles]);
  }
}
