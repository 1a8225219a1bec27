<!-- `/rules/GAME`, with the cards that Play would deal. -->
<script lang="ts">
  import { messageOf } from '../api/http';
  import { loadSetup } from '../storage/setups';
  import Rules from '../table/Rules.svelte';
  import { t } from '../words/message';
  import { BUILT_IN, cardsOf, editionFor } from './editions';
  import GamePage from './GamePage.svelte';

  const { id }: { id: string } = $props();
  const edition = $derived(editionFor(id, loadSetup(id).edition));
</script>

<GamePage {id} heading={t.lobby_how_to_play()}>
  {#snippet children(game, catalog)}
    <article class="paper">
      <h2 class="unseen">{t.lobby_the_rules()}</h2>
      {#await edition === BUILT_IN ? { catalog } : cardsOf(id, edition, true) then cards}
        <Rules {game} catalog={cards.catalog} />
      {:catch error}
        <p class="alert" role="alert">{messageOf(error)} {t.edition_usual_shown()}</p>
        <Rules {game} {catalog} />
      {/await}
    </article>
  {/snippet}
</GamePage>

<style>
  .alert {
    margin-bottom: 1rem;
  }
  article {
    padding: clamp(14px, 3vw, 32px);
  }
</style>
