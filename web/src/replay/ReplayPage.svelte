<!-- `/replay/ID` replays a table's game, `/replay#record=…` the record in the link, and `/replay` the last file opened. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { openedRecord } from '../storage/record';
  import { recall } from '../storage/tables';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { linkedRecord } from './link';
  import { ReplayTable } from './replay.svelte';
  import Replaying from './Replaying.svelte';

  const { id, reviewing = false }: { id: string; reviewing?: boolean } = $props();
  let hash = $state(location.hash);

  async function open(link: string): Promise<ReplayTable<unknown, unknown>> {
    const record = id ? await api.record(id) : ((await linkedRecord(link)) ?? openedRecord());
    const first = await api.replay(record, 0);
    const replay = new ReplayTable(record, await loadGame(first.catalog.game), first);
    replay.reviewing = reviewing;
    if (id) replay.reviewed = Math.max(0, recall(id).tokens.findIndex(Boolean));
    return replay;
  }
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#key hash}
  {#await open(hash)}
    <Loading />
  {:then replay}
    <Replaying {replay} />
  {:catch error}
    <Problem message={messageOf(error)} />
  {/await}
{/key}
