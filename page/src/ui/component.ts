import { SignalWatcher } from '@lit-labs/signals';
import { type CSSResultGroup, LitElement } from 'lit';
import { baseStyles } from './styles.ts';

/** An element with the base styles, which renders again when a store that it has read changes. */
export class Component extends SignalWatcher(LitElement) {
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    return LitElement.finalizeStyles([baseStyles, styles]);
  }
}
