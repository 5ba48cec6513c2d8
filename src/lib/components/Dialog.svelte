<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Topic } from '../help/topics.ts';
  import HelpLink from './help/HelpLink.svelte';

  interface Props {
    title: string;
    help: Topic;
    onclose: () => void;
    children: Snippet;
  }

  const { title, help, onclose, children }: Props = $props();
</script>

<dialog aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  <h2 class="display">{title}</h2>
  {@render children()}
  <form method="dialog" class="row">
    <button class="button">Close</button><HelpLink topic={help} />
  </form>
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    width: min(48rem, 100vw - 1rem);
    max-width: none;
    margin-top: min(6vh, 3rem);
    padding: 1.25rem clamp(0.75rem, 3vw, 1.5rem);
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--card);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(10 14 22 / 55%);
  }

  h2 {
    padding-right: 7.5rem;
    font-size: 1.6rem;
  }

  form {
    position: absolute;
    flex-direction: row-reverse;
    top: 1rem;
    right: clamp(0.75rem, 3vw, 1.5rem);
  }
</style>
