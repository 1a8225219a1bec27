<!-- `/new/GAME`. -->
<script lang="ts">
  import GamePage from './GamePage.svelte';
  import Setup from './Setup.svelte';

  const { id }: { id: string } = $props();
</script>

<GamePage {id} heading="Set up a table">
  {#snippet children(game, catalog)}<Setup {game} {catalog} />{/snippet}
</GamePage>
