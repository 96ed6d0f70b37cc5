/** Why a game may be unranked, each to follow "Unranked: ". The keys are stored. */
export const UNRANKED_REASONS = {
  undo: 'a move was taken back',
  hint: 'a hint was used',
  analysis: 'it was analysed while it ran',
  copied: 'it was copied while it ran',
  guest: 'one player is a guest',
  watched: 'both players are computers',
  'custom-board': 'the board is a custom one',
  'chosen-position': 'the starting position is a chosen one',
  'daily-repeat': 'only the first try at a daily board counts',
  'hurried-master': 'Master has less than its usual time',
} as const;

export type UnrankedReason = keyof typeof UNRANKED_REASONS;
