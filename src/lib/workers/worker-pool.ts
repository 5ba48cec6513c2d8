/** Owns the workers. It serves Web Workers and Node's threads alike, through Comlink. */
import { wrap, type Endpoint } from 'comlink';
import type { EngineApi } from './engine-api.ts';
import { watchAbort } from './watch-abort.ts';
import { watched } from './watch-silence.ts';

export interface SpawnedWorker {
  endpoint: Endpoint;
  terminate(): void;
  /** It can end with no event, as a Web Worker can, so its silence is watched. */
  mayEndSilently?: boolean;
}

export type Spawn = (onCrash: (detail: string) => void) => SpawnedWorker;

/** Comlink's own `Remote` splits a union result into a union of promises. */
export type RemoteEngine = {
  [Name in keyof EngineApi]: (
    ...args: Parameters<EngineApi[Name]>
  ) => Promise<Awaited<ReturnType<EngineApi[Name]>>>;
};

export interface EngineWorker {
  api: RemoteEngine;
  /** The keys of the plans that it holds. */
  plans: Map<number, true>;
}

export class WorkerCrash extends Error {
  constructor(detail: string) {
    super(`A worker stopped unexpectedly (${detail}). Nothing is lost: run it again.`);
    this.name = 'WorkerCrash';
  }
}

interface Member extends EngineWorker {
  terminate(): void;
  /** Fails the task in hand. */
  reject?: (error: unknown) => void;
}

/** A cancelled task that has not come back by now is stopped with its worker. */
const PATIENCE_MILLISECONDS = 60;

export class WorkerPool {
  readonly size: number;
  readonly #spawn: Spawn;
  readonly #members = new Set<Member>();
  readonly #idle: Member[] = [];
  readonly #queue: (() => void)[] = [];
  #busy = 0;

  constructor(spawn: Spawn, size: number) {
    this.#spawn = spawn;
    this.size = size;
  }

  /** Runs a task on the next free worker. An abort rejects at once, with the signal's reason. */
  run<T>(task: (worker: EngineWorker) => Promise<T>, signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let member: Member | undefined;
      let patience: ReturnType<typeof setTimeout> | undefined;
      const onAbort = (): void => {
        reject(signal.reason);
        if (member)
          patience = setTimeout(() => this.#dismiss(member!, signal.reason), PATIENCE_MILLISECONDS);
      };
      const stopWatching = watchAbort(signal, onAbort);

      this.#queue.push(() => {
        if (signal.aborted) return;
        this.#busy++;
        this.#perform(task, (hired) => (member = hired))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(patience);
            stopWatching();
            this.#busy--;
            this.#startWaiting();
          });
      });
      this.#startWaiting();
    });
  }

  close(): void {
    for (const member of this.#members)
      this.#dismiss(member, new WorkerCrash('the pool was closed'));
  }

  #startWaiting(): void {
    while (this.#busy < this.size && this.#queue.length > 0) this.#queue.shift()!();
  }

  async #perform<T>(
    task: (worker: EngineWorker) => Promise<T>,
    onHired: (member: Member) => void,
  ): Promise<T> {
    let member: Member | undefined;
    try {
      const hired = (member = this.#idle.pop() ?? this.#hire());
      onHired(hired);
      const result = await new Promise<T>((resolve, reject) => {
        hired.reject = reject;
        task(hired).then(resolve, reject);
      });
      hired.reject = undefined;
      if (this.#members.has(hired)) this.#idle.push(hired);
      return result;
    } catch (error) {
      // The user's mistakes come back as data, so anything thrown leaves the worker in doubt.
      if (member) this.#dismiss(member, error);
      throw error instanceof WorkerCrash
        ? error
        : new WorkerCrash(error instanceof Error ? error.message : String(error));
    }
  }

  #hire(): Member {
    const onCrash = (detail: string): void => this.#dismiss(member, new WorkerCrash(detail));
    const { endpoint, terminate, mayEndSilently } = this.#spawn(onCrash);
    const api: RemoteEngine = wrap<EngineApi>(endpoint);
    const member: Member = {
      api: mayEndSilently ? watched(api, () => onCrash('it no longer answers')) : api,
      plans: new Map(),
      terminate,
    };
    this.#members.add(member);
    return member;
  }

  #dismiss(member: Member, reason: unknown): void {
    if (!this.#members.delete(member)) return;
    if (this.#idle.includes(member)) this.#idle.splice(this.#idle.indexOf(member), 1);
    member.terminate();
    member.reject?.(reason);
  }
}
