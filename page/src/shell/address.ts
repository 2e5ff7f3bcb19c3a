export const LOBBY_ADDRESS = '#/';

export const gameAddress = (id: string) => `#/game/${id}`;
export const arenaAddress = (id: string) => `#/arena/${id}`;
export const gameIdIn = (hash: string) => /^#\/game\/(\w+)$/.exec(hash)?.[1];
export const arenaIdIn = (hash: string) => /^#\/arena\/(\w+)$/.exec(hash)?.[1];
