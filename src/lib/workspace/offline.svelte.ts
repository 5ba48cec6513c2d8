import { asset } from '$app/paths';
import { unsaved } from './unsaved.svelte.ts';

/** The app's copy in this browser, and any newer one that waits to replace it. */
export class Offline {
  isReady = $state(false);
  hasUpdate = $state(false);
  /** Why the update was not made. */
  obstacle: string | undefined = $state();
  #registration?: ServiceWorkerRegistration;

  /** Without HTTPS, or where the browser forbids it, the app works online as usual. */
  async start(): Promise<void> {
    const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    const registration = await container
      ?.register(asset('/service-worker.js' as never))
      .catch(() => undefined);
    if (!container || !registration) return;
    this.#registration = registration;

    this.isReady = container.controller !== null;
    container.addEventListener('controllerchange', () => {
      // Another tab took the update. This one goes on as it is until its user asks too.
      this.hasUpdate ||= this.isReady;
      this.isReady = true;
    });
    const look = (): void => {
      this.hasUpdate ||= registration.waiting !== null && container.controller !== null;
      registration.installing?.addEventListener('statechange', look, { once: true });
    };
    registration.addEventListener('updatefound', look);
    look();
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
    });
  }

  async update(): Promise<void> {
    await (await import('./browser-store.ts')).settled();
    if (unsaved.records.size > 0) {
      this.obstacle =
        'Some of your work could not be saved in this browser. Save a backup from My rules, and then reload.';
      return;
    }
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener(
      'statechange',
      () => waiting.state === 'activated' && location.reload(),
    );
    waiting.postMessage('take over');
  }
}
