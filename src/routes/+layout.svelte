<script lang="ts">
  import UnsavedBanner from '$lib/components/own/UnsavedBanner.svelte';
  import { guardClicks } from '$lib/workspace/clicks.ts';
  import { hasUnsavedWork } from '$lib/workspace/unsaved.svelte.ts';
  import { onMount, type Snippet } from 'svelte';
  import { dev } from '$app/environment';
  import { resolve } from '$app/paths';
  import UpdateOffer from '$lib/components/UpdateOffer.svelte';
  import { Offline } from '$lib/workspace/offline.svelte.ts';
  import '../app.css';

  const { children }: { children: Snippet } = $props();

  const offline = new Offline();
  onMount(() => void (dev || offline.start()));
  onMount(guardClicks);

  let main: HTMLElement;
  let installer: (Event & { prompt(): void }) | undefined = $state.raw();
  $effect(() => {
    const keep = (event: Event): void => void (installer = event as typeof installer);
    addEventListener('beforeinstallprompt', keep);
    return () => removeEventListener('beforeinstallprompt', keep);
  });

  function install(): void {
    installer?.prompt();
    installer = undefined;
  }
</script>

<svelte:window onbeforeunload={(event) => hasUnsavedWork() && event.preventDefault()} />

<header>
  <!-- Not a link, because a shared page keeps its rules in the fragment. -->
  <button type="button" class="button skip" onclick={() => main.focus()}>
    Skip to the content
  </button>
  <nav aria-label="Site">
    <a class="display brand" href={resolve('/')}>Grapeshot</a>
    <a href={resolve('/#games')}>Games</a>
    <a href={resolve('/charge/')}>Charge</a>
    <a href={resolve('/dice/')}>Dice</a>
    <a href={resolve('/mine/')}>My rules</a>
    <a href={resolve('/help/')}>Help</a>
  </nav>
  <UnsavedBanner />
</header>
<main tabindex="-1" bind:this={main}>{@render children()}</main>
<footer class="quiet">
  Everything is worked out in your browser. The games' tables belong to their publishers and
  authors.
  {#if offline.isReady}<span data-testid="offline">Ready to work offline.</span>{/if}
  {#if installer}<button type="button" class="link" onclick={install}>Install the app</button>{/if}
</footer>
<UpdateOffer {offline} />

<style>
  header {
    background: var(--navy);
  }

  nav,
  main,
  footer {
    max-width: 92rem;
    margin-inline: auto;
    padding-inline: clamp(0.875rem, 2.2vw, 1.75rem);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.5rem, 2.4vw, 1.75rem);
    align-items: baseline;
    font-size: clamp(0.75rem, 3.5vw, 0.9375rem);
    padding-block: clamp(0.5rem, 2vw, 0.8rem);
  }

  a {
    color: var(--on-navy);
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  a:focus-visible {
    outline-color: var(--on-navy);
  }

  .brand {
    font-size: clamp(1.25rem, 5.6vw, 1.65rem);
  }

  .skip {
    position: absolute;
    top: 0.4rem;
    left: 0.4rem;
  }
  .skip:not(:focus) {
    clip-path: inset(50%);
  }
  main {
    outline: none;
    min-height: 85vh;
    padding-block: 1.25rem 2rem;
  }

  footer {
    padding-bottom: 1.5rem;
  }
</style>
