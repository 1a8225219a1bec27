<!-- `/t/ID`: finds the table's game and loads it. `/t/ID#TOKEN` first takes that seat to this device. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { recall, remember } from '../storage/tables';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { LiveTable } from './live.svelte';
  import Table from './Table.svelte';

  const { id }: { id: string } = $props();

  async function takeSeat(token: string): Promise<void> {
    const seat = await api.seatOf(id, token);
    const held = recall(id).tokens;
    const length = Math.max(held.length, seat + 1);
    remember(id, { tokens: Array.from({ length }, (_, other) => (other === seat ? token : (held[other] ?? null))) });
    history.replaceState(null, '', location.pathname);
  }

  async function open(): Promise<LiveTable<unknown, unknown>> {
    if (location.hash.length > 1) await takeSeat(location.hash.slice(1));
    const catalog = await api.catalog(id);
    return new LiveTable(id, await loadGame(catalog.game), catalog);
  }

  let opening = $state.raw(open());
  const reopen = (): void => void (opening = open());
</script>

<svelte:window onhashchange={reopen} />

{#await opening}
  <Loading />
{:then table}
  {#key table}<Table {table} onseatschange={reopen} />{/key}
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
