<!-- A live table: keeps it connected, and shows a cutscene or the board once the first snapshot is in. -->
<script lang="ts">
  import { keepAwake } from '../online/awake';
  import { setTable } from '../table/model';
  import Loading from '../ui/Loading.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import Theme from '../ui/Theme.svelte';
  import type { LiveTable } from './live.svelte';
  import GameScreen from './GameScreen.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each table)
  setTable(table);

  $effect(() => table.connection.open(table.reseat));

  /** After a game, the others may be waiting for this device to show the next. */
  const isInUse = $derived(table.connection.latest && !table.slow && (!table.winners || table.others));
  $effect(() => (isInUse ? keepAwake() : undefined));
</script>

<Theme game={table.catalog.game} />

{#if table.connection.latest}
  <GameScreen {table} />
{:else if table.connection.error}
  <ErrorPage message={String(table.connection.error)} />
{:else}
  <Loading />
{/if}
