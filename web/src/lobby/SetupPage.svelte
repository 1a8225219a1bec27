<!-- `/new/GAME`, or `/new/GAME/EDITION` to begin with one of this browser's editions chosen. -->
<script lang="ts">
  import GamePage from './GamePage.svelte';
  import SetupCards from './SetupCards.svelte';

  const { id }: { id: string } = $props();
</script>

<GamePage {id} heading="Set up a table">
  {#snippet children(game)}<SetupCards {id} {game} />{/snippet}
</GamePage>
