/** How many of a relay's games each page of the lobby adds, by their status. */
export const GAMES_A_PAGE = { active: 200, finished: 50 };
