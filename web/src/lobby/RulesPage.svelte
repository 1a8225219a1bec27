<!-- `/rules/GAME`. -->
<script lang="ts">
  import Rules from '../table/Rules.svelte';
  import { t } from '../words/message';
  import GamePage from './GamePage.svelte';

  const { id }: { id: string } = $props();
</script>

<GamePage {id} heading={t.lobby_how_to_play()}>
  {#snippet children(game, catalog)}
    <article class="paper">
      <h2 class="unseen">{t.lobby_the_rules()}</h2>
      <Rules {game} {catalog} />
    </article>
  {/snippet}
</GamePage>

<style>
  article {
    padding: clamp(14px, 3vw, 32px);
  }
</style>
