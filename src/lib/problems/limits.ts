/** Every limit on input. The manual's page on limits explains each. */
export const LIMITS = {
  fileBytes: 10_000_000,
  workbookBytes: 50_000_000,
  linkBytes: 1_000_000,
  lineCharacters: 250_000,
  tableCells: 20_000,
  nesting: 64,
  chainLength: 400,
  planSize: 100_000,
  dieSides: 1_000_000,
  keptDice: 20,
  exactNumber: 1e15,
  trials: 10_000_000_000,
  stepsPerTrial: 1_000_000,
  unfinishedTrials: 100,
  workers: 64,
} as const;
