<!-- `/replay/ID` replays a table's game, `/replay#record=…` the record in the link, and `/replay` the last file opened. -->
<script lang="ts">
  import { identify } from '../api/held';
  import { api, messageOf } from '../api/http';
  import { loadGame } from '../games';
  import { keptPlace } from '../router.svelte';
  import { pastRecord } from '../storage/packed';
  import { pastGame } from '../storage/past';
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

  async function seatsAtTable(tokens: string[]): Promise<boolean[]> {
    const held = tokens.length > 0 ? await identify(id, tokens).catch(() => null) : null;
    return held?.tokens.map(Boolean) ?? [];
  }

  async function open(link: string): Promise<ReplayTable<unknown, unknown>> {
    const record = pastRecord(id) ?? linkedRecord(link) ?? (id ? await api.record(id) : openedRecord());
    // At a server with a passphrase, a seat's token will do in its place.
    const { tokens } = loadTable(id);
    const [token] = tokens;
    const first = await api.replay(record, 0, token);
    const replay = new ReplayTable(id, token, record, await loadGame(first.catalog.game), first);
    replay.reviewing = reviewing;
    replay.here = pastGame(id)?.seats.map(({ here }) => here) ?? (await seatsAtTable(tokens));
    replay.reviewed = Math.max(0, replay.here.indexOf(true));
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
