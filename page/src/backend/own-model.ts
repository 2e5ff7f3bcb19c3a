import type { ModelEndpoint } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed } from '../shared/signals.ts';

/** All but the key, which is kept apart. */
export interface ModelSettings {
  /** Unset until the person has chosen. */
  source?: 'relay' | 'claude' | 'openai';
  url?: string;
  /** As the core takes it, with "openai:" before any id that is not Claude's. */
  model?: string;
  effort?: string;
  /** For a million tokens. */
  inputPrice?: number;
  outputPrice?: number;
  tokenCap?: number;
  hasKey?: boolean;
  remembersKey?: boolean;
}

/** By the address that it was given for, so that it can go to no other. */
type Keys = Partial<Record<string, string>>;

const SETTINGS = 'rookery-model';
const KEYS = 'rookery-model-key';

/** The model that the person has chosen, and their key for it. */
class OwnModel {
  @observed settings = readLocal<ModelSettings>(SETTINGS);
  @observed private keys = { ...readLocal<Keys>(KEYS), ...readLocal<Keys>(KEYS, 'sessionStorage') };

  get key(): string {
    return this.keys[this.settings.url ?? ''] ?? '';
  }

  /** Unset if there is none of the person's own, or if its key has been forgotten. */
  get endpoint(): ModelEndpoint | undefined {
    const { source: provider, url, inputPrice, outputPrice, hasKey } = this.settings;
    if (!provider || provider === 'relay' || (hasKey && !this.key)) return undefined;
    return { provider, url, key: this.key, inputPrice, outputPrice, origin: location.origin };
  }

  save(settings: ModelSettings, key = ''): void {
    this.settings = { ...settings, hasKey: key !== '' };
    this.keys = key && settings.url ? { [settings.url]: key } : {};
    writeLocal(SETTINGS, this.settings);
    writeLocal(KEYS, settings.remembersKey ? this.keys : {});
    writeLocal(KEYS, settings.remembersKey ? {} : this.keys, 'sessionStorage');
  }
}

export const ownModel = new OwnModel();
