<script lang="ts">
  import { seriesAt } from '$lib/charts/series.ts';
  import CopyLink from '$lib/components/controls/CopyLink.svelte';
  import Menu from '$lib/components/controls/Menu.svelte';
  import { setChartFacts } from '$lib/components/export-context.ts';
  import { DEFAULT_SEED } from '$lib/figures/run-settings.ts';
  import type { Reading } from '$lib/figures/spread.ts';
  import { counted } from '$lib/problems/phrases.ts';
  import { limitedReach } from '$lib/report/link-reach.ts';
  import { readDiceView, writeDiceView, type DiceView } from '$lib/storing/dice-view.ts';
  import { describeTotals, diceVerdict } from '$lib/wording/dice-figures.ts';
  import { Address } from '$lib/workspace/address.svelte.ts';
  import { DiceLines } from '$lib/workspace/dice-lines.svelte.ts';
  import { download } from '$lib/workspace/download.ts';
  import ChartCard from './ChartCard.svelte';
  import ContestCard from './ContestCard.svelte';
  import DiceEditor from './DiceEditor.svelte';
  import Examples from './Examples.svelte';
  import InWords from './InWords.svelte';
  import NumbersCard from './NumbersCard.svelte';
  import type { Shown } from './shown.ts';
  import HelpLink from '$lib/components/help/HelpLink.svelte';

  const CSV_PAUSE_MILLISECONDS = 30;
  const id = $props.id();

  // A host may refuse a long query, but it is never sent the fragment.
  const address = new Address({ read: () => location.hash.slice(1), write: (view) => `#${view}` });
  const { text, reading } = $derived(readDiceView(address.search));
  const dice = new DiceLines(() => text);

  const shown = $derived(
    dice.lines.flatMap(({ text, odds: { totals } }, position): Shown[] =>
      totals?.hasOdds ? [{ series: seriesAt(position, text), totals }] : [],
    ),
  );
  const all = $derived(shown.map(({ totals }) => totals));
  const isWorking = $derived(dice.lines.some(({ odds }) => odds.isWorking));
  const leftOut = $derived(
    dice.lines.length > shown.length
      ? `${counted(dice.lines.length - shown.length, 'line')} ${isWorking ? 'with no odds yet' : 'with no odds'} ${dice.lines.length - shown.length === 1 ? 'is' : 'are'} left out.`
      : '',
  );
  const headline = $derived.by(() => {
    if (shown.length > 0) return diceVerdict(all);
    if (isWorking) return 'Working out the odds…';
    return dice.lines.length > 0
      ? 'Mend the marked line to see its odds.'
      : 'Type some dice, or pick an example.';
  });

  setChartFacts(() => ({
    file: { title: 'Dice odds' },
    notes: [...all.map((totals) => describeTotals(totals, DEFAULT_SEED)), leftOut].filter(Boolean),
  }));

  function change(changes: Partial<DiceView>, control: string): void {
    address.change(writeDiceView({ text, reading, ...changes }), control);
  }

  function onreading(chosen: Reading): void {
    change({ reading: chosen }, 'reading');
  }

  async function link(): Promise<string> {
    return `${location.origin}${location.pathname}#${writeDiceView({ text, reading })}`;
  }

  async function saveCsv(): Promise<void> {
    const saved = all;
    const { diceCsv } = await import('$lib/wording/dice-data.ts');
    const pieces: Blob[] = [];
    let pausesAt = performance.now() + CSV_PAUSE_MILLISECONDS;
    for (const piece of diceCsv(saved, DEFAULT_SEED, true)) {
      pieces.push(new Blob([piece]));
      if (performance.now() < pausesAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pausesAt = performance.now() + CSV_PAUSE_MILLISECONDS;
    }
    const names = saved.map(({ expression }) => expression.text);
    download(`Dice odds ${names.join(' ')}`, 'csv', new Blob(pieces));
  }
</script>

<div class="page">
  <header class="row">
    <h1 class="display">Dice odds</h1>
    <div class="row">
      <CopyLink {link} content={address.search} warnings={limitedReach(location.href) ?? ''} />
      {#if shown.length > 0}<Menu label="Export" items={[['Numbers as CSV', saveCsv]]} />{/if}
      <HelpLink topic="dice" />
    </div>
  </header>

  <div class="column">
    <div class="entry">
      <DiceEditor
        {text}
        lines={dice.lines}
        firstUnread={dice.firstUnread}
        describedBy={id}
        oninput={(typed) => change({ text: typed }, 'text')}
      />
      <InWords {id} {dice} />
    </div>
    <div class="help"><Examples onpick={(example) => change({ text: example }, example)} /></div>
  </div>

  <div class="column">
    <div class="odds" aria-busy={isWorking}>
      <div aria-live="polite">
        <h2 class="display" data-testid="verdict">{headline}</h2>
        {#if shown.length > 0 && leftOut}<p class="quiet">{leftOut}</p>{/if}
      </div>
      {#if shown.length > 0}<ChartCard {shown} {reading} {onreading} />{/if}
    </div>
    {#if shown.length > 0}
      <div class="cards">
        {#if shown.length > 1}<ContestCard {shown} />{/if}
        <NumbersCard {shown} {reading} />
      </div>
    {/if}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 22rem minmax(0, 1fr);
    gap: 1rem 2rem;
    align-items: start;
  }

  header {
    grid-column: 1 / -1;
    gap: 0.5rem;
    justify-content: space-between;
  }

  h1 {
    font-size: 1.9rem;
  }

  h2 {
    font-size: clamp(1.3rem, 1.1rem + 0.8vw, 1.75rem);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }

  .column,
  .entry,
  .odds,
  .help {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  .column,
  .odds {
    gap: 1rem;
  }

  .help {
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }

  .cards {
    align-items: start;
  }

  /* The chart comes straight after the dice, and the examples before the long table. */
  @media (max-width: 56rem) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }

    .column {
      display: contents;
    }

    .help,
    .cards {
      order: 1;
    }
  }
</style>
