import type { ReactiveControllerHost } from 'lit';
import type { AnalysisSnapshot, RankedLine } from '#core/types.ts';
import { type Evaluate, EvaluationController } from '../game/evaluation-controller.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { isActive } from '../state/last-job.ts';
import { preferences } from '../state/preferences.ts';
import { reviews } from './reviews.ts';

const linesOf = ({ isCurrent, latest }: EvaluationController) =>
  isCurrent ? (latest?.lines ?? []) : [];

/** The engine's lines on the analysis board, and the threat if that is asked for. */
export class EngineSearch {
  @observed showsThreat = false;
  readonly evaluation: EvaluationController;
  readonly threat: EvaluationController;

  constructor(host: ReactiveControllerHost) {
    this.evaluation = new EvaluationController(host);
    this.threat = new EvaluationController(host);
  }

  get lines(): RankedLine[] {
    return linesOf(this.evaluation);
  }

  get threatLine(): RankedLine | undefined {
    return linesOf(this.threat)[0];
  }

  follow({ history }: AnalysisSnapshot, isOn: boolean): void {
    const { analyst, lineCount: lines } = preferences;
    // A review needs the processor more.
    const deepens = !reviews.job || !isActive(reviews.job);
    const position = JSON.stringify([history, analyst]);
    const search =
      (question: { lines: number } | { threat: true }): Evaluate =>
      (effort, signal) =>
        backend.ask(
          'analysis.evaluatePosition',
          { ...history, ...effort, ...question },
          { signal },
        );
    this.evaluation.follow(`${position} ${lines}`, isOn ? search({ lines }) : undefined, deepens);
    this.threat.follow(position, isOn && this.showsThreat ? search({ threat: true }) : undefined);
  }
}
