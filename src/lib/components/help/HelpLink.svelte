<!-- It opens a new tab, so that a form that is half filled in is still there afterwards. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { TOPICS, type Topic } from '../../help/topics.ts';

  const { topic, isWord = false }: { topic: Topic; isWord?: boolean } = $props();
  const path: `/help/${string}/` | `/help/${string}/#${string}` = $derived(
    `/help/${TOPICS[topic]}` as const,
  );
</script>

<a
  class={{ sign: !isWord }}
  href={resolve(path)}
  target="_blank"
  aria-label="Help with this"
  title="Help with this (opens a new tab)"
>
  {isWord ? 'Help with this' : '?'}
</a>

<style>
  .sign {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    color: var(--quiet);
    font: 600 0.8125rem/1 var(--sans);
    text-decoration: none;
  }

  .sign:hover {
    border-color: var(--link);
    color: var(--link);
  }

  @media (pointer: coarse) {
    .sign {
      width: 2rem;
      height: 2rem;
    }
  }
</style>
