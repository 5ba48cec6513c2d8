<script lang="ts">
  import { extending } from '../../authoring/draft.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import { Address } from '../../workspace/address.svelte.ts';
  import { copyOnEdit } from '../../workspace/edit-target.ts';
  import { library } from '../../workspace/built-in.ts';
  import RulesPage from './RulesPage.svelte';

  const { file }: { file: RuleFile } = $props();
  const address = new Address();
  const editTarget = copyOnEdit(() => extending(file.id, `${file.title} (mine)`));
</script>

<RulesPage {library} {file} {address} {editTarget} />
