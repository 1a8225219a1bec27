<!-- Every Story card, Wizard card and chapter, for the rules page. -->
<script lang="ts">
  import type { Catalog, OzPieces } from '../../api/wire';
  import Fold from '../../ui/Fold.svelte';
  import { wizardArt } from './art';
  import Card from './Card.svelte';
  import Chapters from './Chapters.svelte';
  import { describeStory, standInNote } from './oz';

  const { catalog }: { catalog: Catalog<OzPieces> } = $props();
  const { pieces } = $derived(catalog);
</script>

{#snippet copies(count: number, marks: string[])}
  <small>{count} in the deck. {marks.length > 0 ? standInNote(marks) : ''}</small>
{/snippet}

<Fold title="Story cards">
  <ul role="list" class="entries">
    {#each pieces.stories as face (face.id)}
      <li>
        <div class="card"><Card {face} {pieces} /></div>
        <p><b>{face.name}</b>{describeStory(face)} {@render copies(face.count, face.stand_in)}</p>
      </li>
    {/each}
  </ul>
</Fold>
<Fold title="Wizard cards">
  <ul role="list" class="entries">
    {#each pieces.wizard as { id, name, text, count, picture, stand_in } (id)}
      <li>
        <img src={wizardArt({ id, picture })} alt="" loading="lazy" />
        <p><b>{name}</b>{text} {@render copies(count, stand_in)}</p>
      </li>
    {/each}
  </ul>
</Fold>
{#each Object.entries(pieces.books) as [players, pages] (players)}
  <Fold title="Chapters for {players} players"><Chapters {pages} /></Fold>
{/each}

<style>
  .card,
  img {
    flex: none;
    width: 86px;
  }
  .card {
    height: 120px;
  }
  img {
    border-radius: 10px;
  }
  small {
    display: block;
    font-size: 0.9rem;
    color: var(--faded);
  }
</style>
