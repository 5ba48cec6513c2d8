<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import Notice from './Notice.svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Notice>
    This part of Grapeshot could not be loaded. Check the connection, and reload the page. Nothing
    is lost.
  </Notice>
{/await}
