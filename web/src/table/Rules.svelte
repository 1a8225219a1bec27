<!-- A game's rules, characters, pieces, stand-ins and rulings. -->
<script lang="ts">
  import type { Catalog } from '../api/wire';
  import Portrait from '../ui/Portrait.svelte';
  import type { AnyGame } from './game';

  const { game, catalog }: { game: AnyGame; catalog: Catalog<unknown> } = $props();
</script>

<div class="rules">
  <div class="manual">
    {#each catalog.manual as { title, paragraphs } (title)}
      <section>
        <h3>{title}</h3>
        {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      </section>
    {/each}
  </div>
  {#if catalog.stand_ins}<p class="stand-in">{catalog.stand_ins}</p>{/if}
  <section>
    <h3>Characters</h3>
    <ul role="list" class="entries">
      {#each catalog.characters as { id, name, ability } (id)}
        <li>
          <Portrait look={game.look(catalog, id)} />
          <p><b>{name}</b>{ability}</p>
        </li>
      {/each}
    </ul>
  </section>
  <game.Gallery {catalog} />
  <section>
    <h3>Our rulings</h3>
    <p>The published rules leave these open. This is how the table plays them.</p>
    <ul class="rulings">
      {#each catalog.rulings as ruling (ruling)}<li>{ruling}</li>{/each}
    </ul>
  </section>
</div>

<style>
  .rules {
    --size: 56px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
    user-select: text;
  }
  .manual {
    columns: 20rem;
    column-gap: 2rem;
    margin-bottom: -1.2rem;
  }
  .manual section {
    break-inside: avoid;
    padding-bottom: 1.2rem;
  }
  .manual p + p,
  .rulings li {
    margin-top: 0.45em;
  }
  .rulings {
    padding-left: 1.2em;
  }
  .stand-in {
    padding: 0.6em 0.9em;
    font-size: 1rem;
  }
  /* A game's gallery uses these too. */
  .rules :global(h3) {
    margin-bottom: 0.4rem;
    font-size: 1.45rem;
    color: var(--heading);
  }
  .rules :global(.entries) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 12px 18px;
  }
  .rules :global(.entries > li) {
    display: flex;
    align-items: center;
    gap: 12px;
    line-height: 1.25;
  }
  .rules :global(.entries p > b:first-child) {
    display: block;
    font-weight: 900;
  }
</style>
