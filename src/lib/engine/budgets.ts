/** Budgets count work, not time, so one situation is solved or not on every machine alike. */
export const QUICK_BUDGET = 150_000;
export const FULL_BUDGET = 60_000_000;
