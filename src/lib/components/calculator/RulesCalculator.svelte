<script lang="ts">
  import { attackersFigure, seemsBadForAttacker } from '../../balance/attackers-figure.ts';
  import { MAX_TRIALS_A_CELL } from '../../balance/sweep.ts';
  import { MAX_STEPS_TRIED, whatWouldHelp, type Help } from '../../balance/what-would-help.ts';
  import { compiledVariantOf } from '../../figures/odds.ts';
  import { limitedReach } from '../../report/link-reach.ts';
  import { inputsInPlay, USES_LIST } from '../../rules/situation-list.ts';
  import { openingView } from '../../storing/view.ts';
  import { assumedRules, cautionsFor, describeReading } from '../../wording/assumptions.ts';
  import { describeRules, inputName } from '../../wording/situation-words.ts';
  import { workingOf } from '../../wording/working.ts';
  import { oddsInWorkers } from '../../workers/run-job.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import CopyLink from '../controls/CopyLink.svelte';
  import FigureWanted from '../controls/FigureWanted.svelte';
  import Calculator from './Calculator.svelte';
  import {
    facesOf,
    headlineOf,
    listedMeasure,
    oddsInBrief,
    outcomesOf,
    tipFrom,
  } from './rules-answer.ts';
  import type { ShownAnswer } from './shown.ts';
  import HelpLink from '../help/HelpLink.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    link: () => Promise<string>;
  }
  const { live, view, onchange, link }: Props = $props();

  const MAX_TIPS = 5;

  const { study, exactOdds, results } = $derived(live);
  const { library, file, situation } = $derived(study);
  const playable = $derived(results.filter(({ status }) => status !== 'needs-table'));
  const result = $derived(
    results.find(({ variant }) => variant.id === view.calculated) ?? playable.at(-1) ?? results[0]!,
  );
  const variant = $derived(result.variant);
  // The view is read anew for every change to it, which must not start the work again.
  const { measure, value } = $derived(view.selected ?? attackersFigure(library, file));
  const figure = $derived({ measure, value });
  const seed = $derived(view.seed);
  const isLowerBetter = $derived(
    view.better ? view.better === 'lower' : seemsBadForAttacker(library, file, figure),
  );
  const inputs = $derived(inputsInPlay(file, situation));

  const helps = new LiveTask<Help[]>(() => {
    const compiledVariants = [compiledVariantOf(library, file, variant)];
    if (!compiledVariants[0]!.program) return undefined;
    const settings = { trials: MAX_TRIALS_A_CELL, seed };
    const levers = inputs.filter(
      ({ name, assumption, role }) =>
        !assumption && role !== 'column' && name !== USES_LIST && !variant.fixed.has(name),
    );
    const question = { inputs: levers, here: situation, figure, isLowerBetter };
    return (workerPool, { signal }) =>
      whatWouldHelp(question, async (situations) =>
        (
          await oddsInWorkers(workerPool, { compiledVariants, situations, settings }, { signal })
        ).flat(),
      );
  });

  const listed = $derived(listedMeasure(file, figure, view.selected !== undefined));
  const shade = $derived(isLowerBetter ? 'bad' : 'good');
  const faces = $derived(facesOf(study, variant, listed, shade));
  const answer: ShownAnswer = $derived.by(() => {
    const at = results.indexOf(result);
    const [variantPlan, usage] = [study.variantPlans[at]!, exactOdds.usages[at]];
    const own = { ...study, variantPlans: [variantPlan] };
    return {
      ...headlineOf(file, figure, result),
      working: (variantPlan.plan ? workingOf(variantPlan.plan, usage) : [])
        .map((line) => `${line}.`)
        .join(' '),
      faces,
      outcomes: outcomesOf(file, listed, result, shade),
      tips: (helps.value ?? []).slice(0, MAX_TIPS).map((help) => tipFrom(file, figure, help)),
      noTips:
        helps.task?.failure ??
        (helps.task?.state === 'running'
          ? 'Looking for what would help…'
          : `No one change to the situation was found to help. Each number was moved up to ${MAX_STEPS_TRIED} places either way.`),
      assumed: [
        ...exactOdds.reliances.map(describeReading),
        ...assumedRules(own, [usage]).map(({ text }) => text),
        ...cautionsFor(own),
      ],
    };
  });
</script>

<h1>{describeRules(file)}</h1>
<Calculator
  variants={results.map((one) => ({
    key: one.variant.id,
    name: one.variant.name,
    odds: oddsInBrief(figure, one),
  }))}
  chosen={{ key: variant.id, variant }}
  onchoose={(calculated) => onchange({ calculated }, 'variant')}
  answer={exactOdds.fault ?? exactOdds.failure ?? answer}
  inputs={inputs.map((input) => ({ ...input, label: inputName(file, input.name) }))}
  {situation}
  start={openingView(file).situation}
  onchange={(situation, input) => onchange({ situation }, `input ${input}`)}
>
  <div class="form">
    <FigureWanted {live} {figure} {isLowerBetter} label="You want it" {onchange} />
  </div>
  <div class="row">
    <button
      type="button"
      class="link"
      onclick={() => onchange({ tab: 'compare', baseline: variant.id }, 'tab compare')}
    >
      Compare the variants in full
    </button>
    <HelpLink topic="calculator" isWord />
    <CopyLink {link} content={view} warnings={limitedReach(location.href) ?? ''} isAtFoot />
  </div>
</Calculator>

<style>
  h1 {
    max-width: 30rem;
    margin: -0.75rem auto 0.95rem;
    color: var(--quiet);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .row {
    justify-content: space-between;
  }

  @media (min-width: 56rem) {
    h1 {
      max-width: 60rem;
      margin-block: 0;
      font-size: 1rem;
    }
  }
</style>
