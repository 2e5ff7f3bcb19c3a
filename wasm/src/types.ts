import type { Assistance, Controls, Refusal, Tools } from './generated.ts';

export type * from './generated.ts';

export type Failure = Refusal & { isError: true };

export function failure(error: string, message: string): Failure {
  return { isError: true, error, message };
}

export function isFailure(value: unknown): value is Failure {
  return typeof value === 'object' && value !== null && 'isError' in value;
}

export interface ToolDescription {
  name: string;
  pageName: string;
  sets: string[];
  description: string;
  inputSchema: object;
  readOnly: boolean;
  needs: Assistance;
}

/** All that a page may call for the person. */
export type Operations = Tools & Controls;
export type Input<Name extends keyof Operations> = Operations[Name]['input'];
export type Output<Name extends keyof Operations> = Operations[Name]['output'] & {
  warnings?: string[];
};
export type Answer<Name extends keyof Operations> = Promise<Output<Name> | Failure>;

/** The chess board that a page shows, and an endpoint that a person has given it. */
export type ShownBoard = NonNullable<Input<'coach.answer'>['board']>;
export type ModelEndpoint = NonNullable<Input<'coach.move'>['endpoint']>;
