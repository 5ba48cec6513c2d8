/** The situation in which each of the user's rules was left. It is a convenience, so it may be lost. */
const keyOf = (id: string): string => `grapeshot-situation ${id}`;

/** As a query string. */
export function lastSituation(id: string): string {
  try {
    return localStorage.getItem(keyOf(id)) ?? '';
  } catch {
    return '';
  }
}

export function rememberSituation(id: string, search: string): void {
  try {
    if (search) localStorage.setItem(keyOf(id), search);
    else localStorage.removeItem(keyOf(id));
  } catch {
    // With storage blocked, the rules open at their defaults.
  }
}
