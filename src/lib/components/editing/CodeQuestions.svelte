<script lang="ts">
  import { knownCodes, type CodeAnswer } from '../../authoring/codes.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';

  interface Props {
    file: RuleFile;
    codes: string[];
    answers: ReadonlyMap<string, CodeAnswer>;
    onchange: (answers: ReadonlyMap<string, CodeAnswer>) => void;
  }

  const { file, codes, answers, onchange }: Props = $props();

  const NEW = 'new';
  const known = $derived(knownCodes(file));

  function answer(code: string, given: CodeAnswer): void {
    onchange(new Map([...answers, [code, given]]));
  }
</script>

<fieldset>
  <legend>These rules do not know {codes.length > 1 ? 'these results' : 'this result'}</legend>
  {#each codes as code (code)}
    {const given = $derived(answers.get(code))}
    <div class="row">
      <label>
        <b>{code}</b> means
        <select
          class="field"
          value={given ? ('means' in given ? String(known.indexOf(given.means)) : NEW) : ''}
          onchange={({ currentTarget: { value } }) =>
            answer(code, value === NEW ? { label: code } : { means: known[Number(value)]! })}
        >
          <option value="" disabled>Choose…</option>
          {#each known as other, index (other)}
            <option value={String(index)}>
              {other}{file.results.has(other) ? `: ${file.results.get(other)!.label}` : ''}
            </option>
          {/each}
          <option value={NEW}>A new result</option>
        </select>
      </label>
      {#if given && 'label' in given}
        <input
          class="field"
          aria-label="Name for {code}"
          value={given.label}
          oninput={({ currentTarget }) => answer(code, { label: currentTarget.value })}
        />
      {/if}
    </div>
  {/each}
  <p class="quiet">
    A new result is counted, but these rules give it no effect of its own, such as a loss.
  </p>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 0.5rem;
    min-width: 0;
    margin: 0;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    font-size: 0.875rem;
  }

  legend {
    font-weight: 600;
  }
</style>
