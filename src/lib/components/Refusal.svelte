<script lang="ts">
  import { describeCause, type Problem } from '../problems/problem.ts';

  const { problem }: { problem?: Problem } = $props();
</script>

<!-- Why a form's change was not made. Its place is in text that the user has not seen. -->
{#if problem}<p class="error" role="alert">
    {describeCause(problem)}
  </p>{/if}
