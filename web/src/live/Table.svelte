<!-- A live table: keeps it connected, and shows a set piece or the board once the first snapshot is in. -->
<script lang="ts">
  import { setStage } from '../table/stage';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Theme from '../ui/Theme.svelte';
  import type { LiveTable } from './live.svelte';
  import Playing from './Playing.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each table)
  setStage(table);

  $effect(() => table.connect());
</script>

<Theme game={table.catalog.game} />

{#if table.director.latest}
  <Playing {table} />
{:else if table.refusal}
  <Problem message={table.refusal} />
{:else}
  <Loading />
{/if}
