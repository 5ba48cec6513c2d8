<script lang="ts">
  import { describeStatus, TEST_NAMES, type TestResult } from '../../balance/test-list.ts';

  const { title, tests }: { title: string; tests: TestResult[] } = $props();
</script>

<div class="prose" role="group" aria-label="Tests of {title}">
  <h4>{title}</h4>
  <ul>
    {#each tests as test (test.kind)}
      <li data-test={test.kind}>
        <span class={['status', { wanting: test.status === 'failed' || test.isOpen }]}>
          {describeStatus(test)}
        </span>
        <span>{TEST_NAMES[test.kind]}. <span class="quiet">{test.detail}</span></span>
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
  }

  .status {
    color: var(--quiet);
  }

  .wanting {
    color: var(--warn-ink);
    font-weight: 600;
  }
</style>
