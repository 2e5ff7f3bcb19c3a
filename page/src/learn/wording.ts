import type { ExerciseKind, ExerciseSnapshot, LearnerProgress } from '#core/types.ts';
import type { Sound } from '../shared/sounds.ts';
import { WHOLE } from '../shared/usage.ts';

export const KIND_NAMES: Record<ExerciseKind, string> = {
  puzzle: 'puzzle',
  drill: 'repertoire move',
  lesson: 'lesson',
  position: 'position',
  ending: 'ending',
};

const DAY_MS = 86_400_000;
// The core's dates are the learner's own already, so no time zone may shift them.
const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function counted(count: number, noun: string): string {
  return `${WHOLE.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(change: number): string {
  return `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function shortDate(date: string): string {
  return DAY.format(Date.parse(date));
}

/** An overdue date reads "today". `lead` goes before a date, but not before "tomorrow". */
export function dueDay(date: string, today: string | undefined, lead = ''): string {
  const days = today ? daysBetween(today, date) : Number.NaN;
  if (days <= 0) return 'today';
  return days === 1 ? 'tomorrow' : lead + shortDate(date);
}

export function conceptNames(keys: string[], progress: LearnerProgress | undefined): string {
  const nameOf = (key: string) =>
    progress?.themes.find(({ theme }) => theme === key)?.name ??
    progress?.concepts.find(({ concept }) => concept === key)?.name ??
    key;
  return keys.map(nameOf).join(', ');
}

export function learnerName(learner: string): string {
  return learner === 'default' ? 'Me' : learner;
}

export interface Feedback {
  text: string;
  sound?: Sound;
}

/** What is worth saying aloud about a change to the exercise. */
export function feedbackOn(now: ExerciseSnapshot, before?: ExerciseSnapshot): Feedback | undefined {
  if (now.exerciseId !== before?.exerciseId)
    return now.state === 'open' ? { text: now.prompt } : undefined;
  const text = now.lastAnswer?.text ?? '';
  if (now.state !== before.state) return { text: `${text} ${now.explanation ?? ''}`, sound: 'end' };
  if (now.played.length > before.played.length) return { text, sound: 'move' };
  const hint = now.hints[before.hints.length] && now.hints.at(-1);
  if (hint) return { text: hint.text };
  return now.lastAnswer?.move === before.lastAnswer?.move ? undefined : { text };
}
