import { isFailure, type TutorTurn } from '#core/types.ts';
import { observed, watch } from '../shared/signals.ts';
import { playSound } from '../shared/sounds.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { notices } from '../state/notices.ts';
import { preferences } from '../state/preferences.ts';
import { router } from '../state/router.ts';
import { explorer } from './explorer.ts';
import { practice } from './practice.ts';
import { section } from './section.ts';
import { voice } from './voice.ts';
import type { Feedback } from './wording.ts';

export function shownFen(): string | undefined {
  const { name, id } = router.route;
  if ((name === 'library' ? id : section.shown) === 'openings') return explorer.board?.fen;
  return section.shown === 'practice' ? practice.board?.fen : undefined;
}

function announce({ text, sound }: Feedback): void {
  if (!shownFen()) return;
  voice.setPosition(shownFen());
  if (preferences.sound && sound) playSound(sound);
  if (preferences.voice) void voice.say(text);
}

/** What the tutor says about the position shown, in writing and aloud. */
class Tutor {
  @observed isThinking = false;
  @observed private latest: TutorTurn | undefined;

  constructor() {
    onCoreEvent('tutor', ({ tutor }) => this.#show(tutor));
    watch(shownFen, (fen) => voice.setPosition(fen));
    watch(
      () => practice.feedback,
      (feedback) => feedback && announce(feedback),
    );
  }

  /** Unset once the board shows another position. */
  get turn(): TutorTurn | undefined {
    return this.latest?.fen === shownFen() ? this.latest : undefined;
  }

  async explain(): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    const isPractice = section.shown === 'practice';
    // The relay sends no events, so its answer is shown from here.
    const isOnRelay = isPractice && practice.relayExercise;
    const turn = await (isPractice
      ? practice.askAboutExercise('tutor_turn', { intent: 'explain' })
      : backend.ask('tutor_turn', { intent: 'explain', moves: explorer.moves }));
    this.isThinking = false;
    if (isFailure(turn)) notices.show(turn.message);
    else if (turn && isOnRelay) await this.#show(turn);
  }

  async #show(turn: TutorTurn): Promise<void> {
    this.latest = turn;
    // What is said of a finished exercise is about its first position, or about its last move.
    const { startFen, kind, topic, played = [] } = practice.exercise ?? {};
    if (turn.fen === startFen) await practice.replay(-Infinity);
    else if (!this.turn && section.shown === 'practice' && (kind === 'drill' || topic))
      await practice.replay(played.length - 1 - practice.ply);
    if (this.turn && preferences.voice) voice.play(turn.speech);
  }
}

export const tutor = new Tutor();
