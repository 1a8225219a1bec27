<!-- In the menu: how fast the bots play, and the standing answers of the seat whose side is shown. -->
<script lang="ts">
  import { api } from '../api/http';
  import { saveSetup } from '../storage/setups';
  import { PACES } from '../ui/bots';
  import Segments from '../ui/Segments.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toast.svelte';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { id, catalog, mine, member } = $derived(table);
  const answers = $derived(Object.entries(catalog.standing_answers));

  function setPace(pace: number): void {
    saveSetup(catalog.game, { pace });
    void attempt(() => api.pace(id, member ?? '', pace));
  }

  /** What the switches say, which is ahead of the table while a change is on its way. */
  let standing = $derived(mine?.standing ?? []);
  function stand(kind: string, on: boolean): void {
    standing = [...standing.filter((other) => other !== kind), ...(on ? [kind] : [])];
    void attempt(() => api.standing(id, table.connection.token(mine?.seat ?? 0), standing));
  }
</script>

{#if member && !table.winners && table.seats.some(({ bot }) => bot)}
  <div>
    <b>How fast the bots play</b>
    <Segments label="How fast the bots play" options={PACES} value={table.snapshot.pace} onchange={setPace} />
  </div>
{/if}
{#if mine && !table.winners && answers.length > 0}
  <div>
    <h3>Answer for me</h3>
    <p>Nobody else can see these.</p>
    {#each answers as [kind, label] (kind)}
      <Switch {label} checked={standing.includes(kind)} onchange={(on) => stand(kind, on)} />
    {/each}
  </div>
{/if}
