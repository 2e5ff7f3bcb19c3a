import { observed } from '../shared/signals.ts';
import { router } from '../state/router.ts';

export type SectionName = 'practice' | 'openings' | 'progress' | 'material';

/** Which part of the Learn view is chosen. */
class Section {
  @observed name: SectionName = 'practice';

  /** Unset while another view is open. */
  get shown(): SectionName | undefined {
    return router.view === 'learn' ? this.name : undefined;
  }

  show(name: SectionName): void {
    this.name = name;
  }
}

export const section = new Section();
