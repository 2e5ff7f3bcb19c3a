import type { Backend } from '../backend/backend.ts';

/** What the Learn view's state needs from the tab round it. */
export interface StudyHost {
  backend: Backend;
  onChange(): void;
  onNotice(message: string): void;
}
