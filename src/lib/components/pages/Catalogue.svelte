<script lang="ts">
  import { resolve } from '$app/paths';
  import { byGame, type ListedRules } from '../../wording/catalogue.ts';
  import { joinWords } from '../../problems/phrases.ts';
  import Badge from '../controls/Badge.svelte';

  const { listed }: { listed: ListedRules[] } = $props();
</script>

<div class="games">
  {#each byGame(listed) as [game, all] (game)}
    <section class={{ single: all.length === 1 }} aria-label={game}>
      <h3 class="display">{game}</h3>
      <p class="quiet">
        <cite>{joinWords([...new Set(all.flatMap(({ source }) => source ?? []))])}</cite>
      </p>
      <div class="entries">
        {#each all as { id, title, about, variants, rulebook } (id)}
          <article>
            <h4><a href={resolve(`/rules/${id}/`)}>{title}</a></h4>
            <p class="quiet">{about}</p>
            <ul>
              {#each variants as variant (variant.id)}
                <li>
                  <span>{variant.name}</span>
                  {#each variant.badges as badge (badge.text)}<Badge {...badge} />{/each}
                </li>
              {/each}
            </ul>
            {#if rulebook.length > 0}
              <p class="caution">From your rulebook: {joinWords(rulebook).toLowerCase()}.</p>
            {/if}
          </article>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .games,
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 1rem;
  }

  .games {
    row-gap: 0;
  }

  section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    row-gap: 0;
  }

  section:not(.single) {
    grid-column: 1 / -1;
  }

  h3 {
    font-size: 1.5rem;
  }

  .entries {
    margin-block: 0.75rem 2rem;
  }

  article {
    position: relative;
    display: grid;
    gap: 0.45rem;
    align-content: start;
    padding: 0.9rem 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--card);
  }

  article:hover {
    border-color: var(--link);
  }

  a {
    font-weight: 600;
    text-decoration: none;
  }

  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  ul {
    display: grid;
    gap: 0.2rem;
    font-size: 0.8125rem;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  li > span {
    flex: 1;
  }

  .caution {
    font-size: 0.75rem;
  }
</style>
