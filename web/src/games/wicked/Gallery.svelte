<!-- Every Story card, Wizard card and chapter, for the rules page. -->
<script lang="ts">
  import type { Catalog, OzPieces } from '../../api/wire';
  import Fold from '../../ui/Fold.svelte';
  import { t } from '../../words/message';
  import { wizardArt } from './art';
  import Card from './Card.svelte';
  import Chapters from './Chapters.svelte';
  import { describeStory, standInNote } from './oz';

  const { catalog }: { catalog: Catalog<OzPieces> } = $props();
  const { pieces } = $derived(catalog);
</script>

{#snippet copies(count: number, marks: string[])}
  <small>{t.wk_ui_copies({ count })} {marks.length > 0 ? standInNote(marks) : ''}</small>
{/snippet}

<Fold title={t.wk_ui_story_cards()}>
  <ul role="list" class="entries">
    {#each pieces.stories as face (face.id)}
      <li>
        <div class="card"><Card {face} {pieces} /></div>
        <p><b>{face.name}</b>{describeStory(face)} {@render copies(face.count, face.stand_in)}</p>
      </li>
    {/each}
  </ul>
</Fold>
<Fold title={t.wk_ui_wizard_cards()}>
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
  <Fold title={t.wk_ui_chapters_for({ count: Number(players) })}><Chapters {pages} /></Fold>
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
