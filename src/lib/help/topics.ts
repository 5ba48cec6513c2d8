/** Where under /help/ each screen, card and dialog is explained. */
export const TOPICS = {
  // The tabs, by their names in an address.
  compare: 'comparing/#reading-a-comparison',
  steps: 'combat-builder/',
  tables: 'comparing/#tables',
  text: 'your-own-rules/#the-rule-text',
  sweep: 'balance/#sweep',
  units: 'whole-game/#matchups',
  check: 'balance/#check',
  log: 'logs/',
  calculator: 'comparing/#the-calculator',

  battles: 'whole-game/#battles',
  causes: 'glossary/#interaction',
  charge: 'getting-started/#for-players',
  choosingSteps: 'combat-builder/#which-step-to-use',
  dice: 'dice/',
  differ: 'balance/#where-they-differ',
  editingTables: 'your-own-rules/#editing-a-table',
  fillingInSteps: 'combat-builder/#filling-in-a-step',
  importing: 'importing/',
  logAnswers: 'logs/#what-it-answers',
  oddsCards: 'whole-game/#odds-cards',
  ownRules: 'your-own-rules/',
  report: 'balance/#report',
  resultOrder: 'balance/#the-order-of-results',
  saving: 'your-own-rules/#saving',
  situations: 'whole-game/#a-list-of-situations',
  statistics: 'comparing/#how-far-to-trust-the-numbers',
  targets: 'balance/#targets',
  tune: 'balance/#tune',
  unitSheet: 'whole-game/#a-sheet-of-units',
  writingLogs: 'logs/#writing-a-log',
} as const;

export type Topic = keyof typeof TOPICS;
