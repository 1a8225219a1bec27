<!-- `/replay/ID` replays a table's game, `/replay#record=…` the record in the link, and `/replay` the last file opened. -->
<script lang="ts">
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { keptPlace } from '../router.svelte';
  import { packedRecord, pastGames } from '../storage/past';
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
    const packed = id && packedRecord(id);
    const record =
      (await linkedRecord(packed ? `#record=${packed}` : link)) ?? (id ? await api.record(id) : openedRecord());
    // At a server with a passphrase, a seat's token will do in its place.
    const { tokens } = loadTable(id);
    const token = tokens.find(Boolean) ?? undefined;
    const first = await api.replay(record, 0, token);
    const replay = new ReplayTable(id, token, record, await loadGame(first.catalog.game), first);
    replay.reviewing = reviewing;
    const held =
      pastGames()
        .find((game) => game.id === id)
        ?.seats.map(({ here }) => here) ?? tokens;
    replay.reviewed = Math.max(0, held.findIndex(Boolean));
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
