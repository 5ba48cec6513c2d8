<script lang="ts">
  import type { Study } from '../../figures/study.ts';
  import { SEVERITIES } from '../../balance/check.ts';
  import type { Finding } from '../../balance/findings.ts';
  import { describeOpenTests, type TableTests } from '../../balance/test-list.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { inspectTables, type Inspection } from '../../answers/inspect.ts';
  import { counted, joinWords } from '../../problems/phrases.ts';
  import { gridIn, type Situation, type Variant } from '../../rules/rule-file.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import GridView from '../grid/GridView.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import VariantName from '../VariantName.svelte';
  import OrderQuestion from './OrderQuestion.svelte';
  import TestList from './TestList.svelte';
  import { stepCautions } from '../../wording/assumptions.ts';
  import { leftOut } from '../../wording/no-odds.ts';

  interface Props {
    study: Study;
    editTarget: EditTarget;
    /** The view to keep after an edit. */
    search: string;
    onopen: (situation: Situation) => void;
  }
  const { study, editTarget, search, onopen }: Props = $props();

  const checking = new LiveTask<Inspection[]>(() => {
    const checked = study;
    return (workerPool, watch) => inspectTables(workerPool, checked, watch);
  });

  /** Variants that share a table share its faults, which are told once. */
  const listed = $derived.by(() => {
    const told: { finding: Finding; home: Inspection['home']; users: Variant[] }[] = [];
    for (const { findings, home, users } of checking.value ?? []) {
      for (const finding of findings) {
        const tables = ({ variant }: Inspection['home']): string =>
          JSON.stringify(finding.at.map(({ table }) => gridIn(variant.tables.get(table))));
        const twin = told.find(
          (other) =>
            other.finding.message === finding.message && tables(other.home) === tables(home),
        );
        if (twin)
          twin.users = [...twin.users, ...users.filter((user) => !twin.users.includes(user))];
        else told.push({ finding, home, users });
      }
    }
    return SEVERITIES.flatMap((severity) =>
      told.filter(({ finding }) => finding.severity === severity),
    );
  });
  /** Tables with one title and one outcome are listed together. */
  const tested = $derived.by(() => {
    const alike: Record<string, TableTests & { title: string; users: Variant[] }> = {};
    for (const { tables, home, users } of checking.value ?? []) {
      for (const table of tables) {
        const { title } = home.variant.tables.get(table.table)!;
        const key = JSON.stringify([title, table.tests]);
        // The order of called rules' results is theirs to give.
        const unconfirmedOrder = home.file === study.file ? table.unconfirmedOrder : undefined;
        (alike[key] ??= { ...table, title, unconfirmedOrder, users: [] }).users.push(...users);
      }
    }
    return Object.values(alike);
  });
  const unordered = $derived(tested.filter(({ unconfirmedOrder }) => unconfirmedOrder));
  const summary = $derived.by(() => {
    if (checking.value?.length === 0) return 'There is no table to check.';
    const counts = SEVERITIES.map(
      (severity) =>
        [severity, listed.filter(({ finding }) => finding.severity === severity).length] as const,
    );
    const found = joinWords(
      counts.filter(([, count]) => count > 0).map(([severity, count]) => counted(count, severity)),
    );
    const open = describeOpenTests(tested);
    return found
      ? `${found}.${open && ` ${open}.`}`
      : `No fault was found${open && `, but ${open}`}.`;
  });
</script>

<Card
  title="Faults in the tables"
  help="check"
  caption="Gaps, overlaps, rolls that never come up or run off the table, twin columns, and results that get worse with strength."
  wide
>
  <TaskStatus live={checking} doing="Checking" />
  {#if checking.isDone}
    <p class="display answer" data-testid="check-verdict">{summary}</p>
    {#each listed as { finding, home, users }, index (index)}
      {const tables = $derived(
        finding.at.map(({ table, cells }) => ({ table: home.variant.tables.get(table)!, cells })),
      )}
      <div class="finding stack" data-kind={finding.kind}>
        <p class="row quiet">
          <b class={finding.severity}>{finding.severity}</b>
          {joinWords([...new Set(tables.map(({ table }) => table.title))])}, under
          {#each users as variant (variant.id)}<VariantName
              series={seriesOf(study.file, variant)}
            />{/each}
        </p>
        <p>
          {finding.message}
          {#if finding.situation && home.file === study.file}
            <button type="button" class="link" onclick={() => onopen(finding.situation!)}>
              Open that situation
            </button>
          {/if}
        </p>
        <details open={index === 0 && finding.severity !== 'note'}>
          <summary class="quiet">The cells</summary>
          <div class="grids">
            {#each tables as { table, cells }, at (at)}
              <GridView
                title={table.title}
                grid={gridIn(table)!}
                flagged={new Set(cells)}
                compact
              />
            {/each}
          </div>
        </details>
      </div>
    {/each}
    {#if unordered.length > 0}
      <OrderQuestion
        file={study.file}
        proposed={unordered.flatMap(({ unconfirmedOrder }) => unconfirmedOrder!)}
        isNeeded={unordered.some(({ tests }) =>
          tests.some(({ kind, isOpen }) => isOpen && kind === 'non-monotonic'),
        )}
        {editTarget}
        {search}
      />
    {/if}
    <div class="halves">
      {#each tested as { title, users, tests }, at (at)}
        <TestList
          title="{title}, under {joinWords([...new Set(users)].map(({ name }) => name))}"
          {tests}
        />
      {/each}
    </div>
  {/if}
  {#each stepCautions(study) as caution (caution)}<p class="aside">{caution}</p>{/each}
  {#each leftOut(study, 'is not checked') as note (note)}<p class="quiet">{note}</p>{/each}
</Card>

<style>
  .finding {
    gap: 0.2rem;
    padding-top: 0.65rem;
    border-top: 1px solid var(--faint);
    font-size: 0.875rem;
  }
  b {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--faint);
    font-size: 0.75rem;
    text-transform: capitalize;
  }
  b.warning {
    background: var(--warn-paper);
    color: var(--warn-ink);
  }
  b.error {
    background: var(--error);
    color: var(--card);
  }
  .grids {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 30rem));
    gap: 1rem;
    align-items: start;
    margin-top: 0.3rem;
  }
</style>
