<script lang="ts">
  import { onMount } from 'svelte';
  import { DRAFT_FILE } from '../../authoring/draft.ts';
  import { describeCause, type Problem } from '../../problems/problem.ts';
  import type { RuleEditor } from './text-editor.ts';

  const {
    text,
    problem,
    ontype,
  }: { text: string; problem?: Problem; ontype?: (text: string) => void } = $props();

  let parent: HTMLElement;
  let editor: RuleEditor | undefined = $state.raw();

  onMount(() => {
    const made = import('./text-editor.ts').then(
      ({ createRuleEditor }) => (editor = createRuleEditor(parent, text, ontype)),
    );
    return () => void made.then((created) => created.destroy());
  });
  $effect(() => editor?.setText(text));
  $effect(() => {
    const place = problem?.place?.file === DRAFT_FILE ? problem.place : undefined;
    editor?.showMistake(place && { ...place, message: describeCause(problem!) });
  });
</script>

<div bind:this={parent}></div>
