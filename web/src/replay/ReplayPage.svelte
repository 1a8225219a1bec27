<!-- `/replay/ID` replays a table's game, and `/replay` the record last opened from a file. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { openedRecord } from './opened';
  import { ReplayTable } from './replay.svelte';
  import Replaying from './Replaying.svelte';

  const { id }: { id: string } = $props();

  async function open(): Promise<ReplayTable<unknown, unknown>> {
    const record = id ? await api.record(id) : openedRecord();
    const first = await api.replay(record, 0);
    return new ReplayTable(record, await loadGame(first.catalog.game), first);
  }
</script>

{#await open()}
  <Loading />
{:then replay}
  <Replaying {replay} />
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
