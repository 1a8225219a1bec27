<!-- `/new/GAME`, or `/new/GAME/EDITION` to begin with one of this browser's editions chosen. -->
<script lang="ts">
  import { t } from '../words/message';
  import GamePage from './GamePage.svelte';
  import SetupCards from './SetupCards.svelte';

  const { id }: { id: string } = $props();
</script>

<GamePage {id} heading={t.front_set_up()}>
  {#snippet children(game)}<SetupCards {id} {game} />{/snippet}
</GamePage>
