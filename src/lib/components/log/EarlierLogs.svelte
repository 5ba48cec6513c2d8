<script lang="ts">
  import { counted } from '../../problems/phrases.ts';
  import type { Log } from '../../storing/stored-log.ts';

  interface Props {
    /** The latest first. */
    logs: Log[];
    onrestore: (log: Log) => void;
    ondelete: (log: Log) => void;
  }
  const { logs, onrestore, ondelete }: Props = $props();

  function describe({ name, content }: Log): string {
    if (typeof content !== 'string') return `${name}, ${counted(content.length, 'byte')}`;
    const lines = content
      .replace(/<\/tr>/gi, '\n')
      .replace(/<[^>]*>/g, ' ')
      .trim()
      .split('\n');
    return `${name}, ${counted(lines.length, 'line')}, ending “${lines.at(-1)!.trim().slice(0, 40)}”`;
  }
</script>

{#each logs as log, at (at)}
  <p class="row quiet" data-testid="earlier-log">
    {describe(log)}
    <button type="button" class="link" onclick={() => onrestore(log)}>
      Bring back the earlier log
    </button>
    <button type="button" class="link" onclick={() => ondelete(log)}>Delete it for good</button>
  </p>
{/each}
