<!-- `/rules/GAME`. -->
<script lang="ts">
  import Rules from '../table/Rules.svelte';
  import GamePage from './GamePage.svelte';

  const { id }: { id: string } = $props();
</script>

<GamePage {id} heading="How to play">
  {#snippet children(game, catalog)}
    <article class="paper">
      <h2 class="unseen">The rules</h2>
      <Rules {game} {catalog} />
    </article>
  {/snippet}
</GamePage>

<style>
  article {
    padding: clamp(14px, 3vw, 32px);
  }
</style>
