<!-- `/replay/ID` replays a table's game, `/replay#record=…` the record in the link, and `/replay` the last file opened. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { keptPlace } from '../router.svelte';
  import { openedRecord } from '../storage/record';
  import { loadTable } from '../storage/tables';
  import Loading from '../ui/Loading.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import { linkedRecord } from './link';
  import { returnTo } from './place';
  import { ReplayTable } from './replay.svelte';
  import ReplayScreen from './ReplayScreen.svelte';

  const { id, reviewing = false }: { id: string; reviewing?: boolean } = $props();
  let hash = $state(location.hash);

  async function open(link: string): Promise<ReplayTable<unknown, unknown>> {
    const record = id ? await api.record(id) : ((await linkedRecord(link)) ?? openedRecord());
    const first = await api.replay(record, 0);
    const replay = new ReplayTable(id, record, await loadGame(first.catalog.game), first);
    replay.reviewing = reviewing;
    if (id) replay.reviewed = Math.max(0, loadTable(id).tokens.findIndex(Boolean));
    await returnTo(replay, keptPlace());
    return replay;
  }
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#key hash}
  {#await open(hash)}
    <Loading />
  {:then replay}
    <ReplayScreen {replay} />
  {:catch error}
    <ErrorPage message={messageOf(error)} />
  {/await}
{/key}
