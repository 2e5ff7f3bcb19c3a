// The invitation that this tab came by. It leaves the address, which people copy and share.

import type { Color } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

const KEY = 'rookery-invitations';

const held = readLocal<Partial<Record<string, string>>>(KEY, 'sessionStorage');

export function keepInvitation(gameId: string, invitation: string): void {
  held[gameId] = invitation;
  writeLocal(KEY, held, 'sessionStorage');
}

export function invitationTo(gameId: string, side: Color): string | undefined {
  return held[gameId]?.startsWith(`${side}-`) ? held[gameId] : undefined;
}
