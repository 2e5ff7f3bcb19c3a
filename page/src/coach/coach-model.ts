import type { Input, Usage } from '#core/types.ts';
import { ownModel } from '../backend/own-model.ts';
import { OPENAI, usualModel } from '../dialogs/model-field.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed } from '../shared/signals.ts';
import { tokensIn, USUAL_TOKEN_CAP } from '../shared/usage.ts';
import { backend, relay } from '../state/connection.ts';
import { hasModels } from '../ui/presets.ts';
import { addUsage, NO_USAGE } from './spending.ts';

export type Message = Input<'coach.step'>['messages'][number];

const KEY = 'rookery-coach-usage';

/** The model that answers, the person's own or else the relay's, and what it has spent in this tab. */
class CoachModel {
  @observed spent: Usage = { ...NO_USAGE, ...readLocal<Usage>(KEY, 'sessionStorage') };

  /** Unset if there is none to ask. */
  get id(): string | undefined {
    const { source, model } = ownModel.settings;
    if (ownModel.endpoint || (source === 'relay' && hasModels(relay.info))) return model;
    return relay.info?.llmAvailable ? usualModel(relay.info).model : undefined;
  }

  get name(): string {
    return this.id?.replace(OPENAI, '') ?? '';
  }

  get cap(): number {
    return ownModel.settings.tokenCap ?? USUAL_TOKEN_CAP;
  }

  get isAtCap(): boolean {
    return tokensIn(this.spent) >= this.cap;
  }

  charge(usage: Usage): void {
    this.spent = addUsage(this.spent, usage);
    writeLocal(KEY, this.spent, 'sessionStorage');
  }

  step(messages: Message[], mustAnswer: boolean, signal: AbortSignal) {
    const { endpoint, settings } = ownModel;
    const input = { model: this.id, effort: settings.effort, messages, mustAnswer };
    return endpoint
      ? backend.ask('coach.step', { ...input, endpoint }, { signal })
      : backend.followRelay('coach.step', input, { signal });
  }
}

export const coachModel = new CoachModel();
