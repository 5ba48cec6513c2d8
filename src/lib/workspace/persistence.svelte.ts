/** Whether the browser has promised to keep what is saved. Safari otherwise clears it after seven days without a visit. */
import { LAST_BACKUP_KEY, readSetting, writeSetting } from './local-settings.ts';

class Persistence {
  /** Undefined until the browser has answered. */
  isGranted: boolean | undefined = $state();
  lastBackup = $state('');
  #hasAsked = false;

  /** Some browsers put the question to the user, so it waits for the first save. */
  ask(): void {
    if (!this.#hasAsked) void this.#learn('persist');
    this.#hasAsked = true;
  }

  look(): void {
    this.lastBackup = readSetting(LAST_BACKUP_KEY);
    void this.#learn('persisted');
  }

  noteBackup(): void {
    this.lastBackup = new Date().toISOString();
    writeSetting(LAST_BACKUP_KEY, this.lastBackup);
  }

  async #learn(question: 'persist' | 'persisted'): Promise<void> {
    // A page that is not on HTTPS has no one to ask.
    const answer = await navigator.storage?.[question]?.().catch(() => false);
    this.isGranted ||= answer ?? false;
  }
}

export const persistence = new Persistence();
