<!-- `/t/ID`: the table's waiting room or its game. `/t/ID#TOKEN` first takes that seat to this device. -->
<script lang="ts">
  import { memberOf } from '../api/held';
  import { api, hasStatus, messageOf, retryAfter } from '../api/http';
  import { loadGame } from '../games';
  import { newest } from '../lobby/rematch';
  import { findSeats, readFragment } from '../online/seats';
  import { WaitingTable } from '../online/waiting.svelte';
  import WaitingRoom from '../online/WaitingRoom.svelte';
  import { go, route, setFragment } from '../router.svelte';
  import { hostOf, loadTable, unsavedTokens } from '../storage/tables';
  import { UNSAVED } from '../storage/unsaved.svelte';
  import type { AnyGame } from '../table/game';
  import Loading from '../ui/Loading.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import { say } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { LiveTable } from './live.svelte';
  import Table from './Table.svelte';

  const { id }: { id: string } = $props();

  interface Opened {
    game: AnyGame;
    table: LiveTable<unknown, unknown> | WaitingTable;
  }

  // A token that the browser will not keep stays in the address, so that a reload still finds the seat. So does an
  // invitation, since people pass on the address itself.
  const unsaved = $derived(unsavedTokens(id));
  function showInAddress(): void {
    // A host may answer after the page has been left.
    if (route.path !== `/t/${id}`) return;
    const saved = loadTable(id);
    // A host whose key has not been kept would come back as its own guest.
    setFragment([unsaved, unsaved ? hostOf(saved) : saved.invitation].filter(Boolean).join());
  }
  let inAddress = '';
  $effect(() => {
    if (unsaved !== inAddress) showInAddress();
    inAddress = unsaved;
    if (!unsaved) return;
    // A game has a banner for it.
    opening.then(
      ({ table }) => table instanceof WaitingTable && say(UNSAVED),
      () => {},
    );
  });

  async function open(): Promise<Opened> {
    const isNew = loadTable(id).visited === 0;
    const brought = readFragment(id, location.hash.slice(1));
    const [held, catalog] = await Promise.all([findSeats(id, brought), api.catalog(id)]);
    showInAddress();
    const game = await loadGame(catalog.game);
    const { snapshot } = held;
    // Whoever comes late by the evening's first link wants the game that is on now.
    if (isNew && snapshot.rematch && !memberOf(held)) {
      const now = await newest(id);
      if (now.snapshot.winners === null && route.path === `/t/${id}`) go(`/t/${now.id}`, true);
    }
    if (snapshot.waiting) return { game, table: new WaitingTable(id, snapshot, catalog, held, reopen) };
    return { game, table: new LiveTable(id, game, catalog, held, reopen) };
  }

  let opening = $state.raw(open());
  function reopen(): void {
    opening = open();
  }

  // A host that is away, or busy, is tried again, and meanwhile the page goes on saying why. One that has said no is not.
  const PASSING = [0, 429, 502, 503];
  let waitingFor = $state.raw<unknown>(null);
  $effect(() => {
    opening.then(
      () => (waitingFor = null),
      (error: unknown) => (waitingFor = hasStatus(error, ...PASSING) ? error : null),
    );
    return retryAfter(opening, PASSING, reopen);
  });
</script>

<svelte:window onhashchange={reopen} />

{#if waitingFor}
  <ErrorPage
    heading={t.table_still_trying()}
    message={messageOf(waitingFor)}
    back={hostOf(loadTable(id)) ? t.table_play_on_one_device() : undefined}
  />
{:else}
  {#key opening}
    {#await opening}
      <Loading />
    {:then { game, table }}
      {#if table instanceof WaitingTable}<WaitingRoom {table} {game} />{:else}<Table {table} />{/if}
    {:catch error}
      <ErrorPage message={messageOf(error)} />
    {/await}
  {/key}
{/if}
