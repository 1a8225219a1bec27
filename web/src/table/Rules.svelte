<!-- A game's rules, each with a picture; and, folded away, its characters, pieces and rulings. -->
<script lang="ts">
  import type { Catalog } from '../api/wire';
  import Fold from '../ui/Fold.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import { formOf, t } from '../words/message';
  import EditionNote from './EditionNote.svelte';
  import type { AnyGame } from './game';

  const { game, catalog }: { game: AnyGame; catalog: Catalog<unknown> } = $props();
</script>

<div class="rules">
  <EditionNote {game} {catalog} />
  <div class="manual">
    {#each catalog.manual as { id, title, paragraphs } (id)}
      <section>
        <h3><img src={game.illustrations[id]} alt="" />{title}</h3>
        {#each paragraphs as paragraph, index (index)}
          {const term = $derived(formOf(paragraph, 'term') ?? '')}
          <p class={{ term }}><b>{term}</b>{String(paragraph).slice(term.length)}</p>
        {/each}
      </section>
    {/each}
  </div>
  <div>
    <Fold title={t.table_rules_characters()}>
      <ul role="list" class="entries">
        {#each catalog.characters as { id, name, ability } (id)}
          <li>
            <Portrait look={game.look(catalog, id)} />
            <p><b>{name}</b>{ability}</p>
          </li>
        {/each}
      </ul>
    </Fold>
    <game.Gallery {catalog} />
    <Fold title={t.table_rulings_title()}>
      <p>{t.table_rulings_about()}</p>
      <ul class="rulings">
        {#each catalog.rulings as ruling, index (index)}<li>{ruling}</li>{/each}
      </ul>
    </Fold>
  </div>
  {#if catalog.stand_ins}<p class="stand-in">{catalog.stand_ins}</p>{/if}
</div>

<style>
  .rules {
    --size: 56px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    user-select: text;
  }
  .manual {
    columns: 19rem;
    column-gap: 12px;
    margin-bottom: -12px;
  }
  section {
    break-inside: avoid;
    margin-bottom: 12px;
    padding: 10px 12px 12px;
    border: 1.5px solid #0000001a;
    border-radius: 14px;
    line-height: 1.3;
    background: #fff9;
  }
  section:first-child {
    column-span: all;
    border-color: var(--gold);
    font-size: 1.125rem;
    font-weight: 700;
    background: #ffe9a880;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 1.35rem;
    color: var(--heading);
  }
  h3 img {
    flex: none;
    width: 64px;
    height: 52px;
    border-radius: 9px;
    object-fit: cover;
  }
  section p,
  .rulings li {
    margin-top: 0.5em;
  }
  .term {
    padding-left: 0.6em;
    border-left: 3px solid var(--gold);
  }
  b {
    font-weight: 900;
  }
  .rulings {
    padding-left: 1.2em;
  }
  .stand-in {
    padding: 0.6em 0.9em;
    font-size: 1rem;
  }
  /* A game's gallery uses these too. */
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
  .rules :global(.entries p) {
    overflow-wrap: anywhere;
  }
  .rules :global(.entries p > b:first-child) {
    display: block;
    font-weight: 900;
  }
</style>
