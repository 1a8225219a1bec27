<!-- The games that this browser has begun and not finished. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Close from '~icons/ph/x-bold';
  import { api } from '../api/http';
  import { boxOf } from '../games';
  import { href } from '../router.svelte';
  import { noteTurn, saveTable, savedTables, type SavedTable } from '../storage/tables';
  import Confirm from '../ui/Confirm.svelte';
  import { listed, shortDate } from '../ui/words';
  import { watchForRematch } from './rematch';

  const unfinished = (): (SavedTable & { id: string })[] =>
    savedTables().filter(({ finished, game }) => !finished && boxOf(game));
  let tables = $state(unfinished());

  const WEEK = 7 * 24 * 3600 * 1000;
  const waiting = $derived(tables.filter(({ yourTurn }) => yourTurn).length);
  const first = $derived(Math.max(1, waiting));
  let all = $state(false);
  /** The game that is about to be put away. */
  let leaving = $state.raw<(typeof tables)[number] | null>(null);

  function putAway(id: string): void {
    saveTable(id, { hidden: true });
    tables = unfinished();
  }

  // Whoever has left a result may be missed at its rematch. Only the latest tables are worth asking about.
  $effect(() => {
    const recent = savedTables().filter(({ others, visited }) => others && Date.now() - visited < WEEK);
    const stops = recent.slice(0, 3).map(({ id }) => watchForRematch(id, () => (tables = unfinished())));
    return () => stops.forEach((stop) => stop());
  });

  // Games over days go on while this page is open, or in another tab.
  const POLL = 30_000;
  async function look(): Promise<void> {
    for (const { id } of unfinished().filter(({ slow }) => slow)) {
      const snapshot = await api.snapshot(id).catch(() => null);
      if (snapshot && !snapshot.waiting) noteTurn(id, snapshot.awaited);
    }
    tables = unfinished();
  }
  $effect(() => {
    const timer = setInterval(look, POLL);
    void untrack(look);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onstorage={() => (tables = unfinished())} />
<svelte:document onvisibilitychange={() => document.hidden || look()} />
<svelte:head><title>{waiting > 0 ? `● Your turn (${waiting}) · ` : ''}storytable</title></svelte:head>

{#if tables.length > 0}
  <section aria-label="Your unfinished games">
    <ul role="list">
      {#each all ? tables : tables.slice(0, first) as table (table.id)}
        {const { id, game, names, visited, rematch, shown, yourTurn } = $derived(table)}
        {const box = $derived(boxOf(game))}
        <li data-your-turn={yourTurn ? '' : undefined}>
          <a href={href(`/t/${id}`)}>
            <img src={box?.lid} alt="" />
            <span>
              <b>
                {#if yourTurn}Your turn in {box?.name}{:else if rematch && !shown}The others are playing {box?.name} again{:else}Carry
                  on with {box?.name}{/if}
              </b><small>
                {visited > 0 ? `${shortDate(visited)} · ` : ''}{listed(names) || 'not yet started'}
              </small>
            </span>
          </a>
          {#if !all && tables.length > first && table === tables[first - 1]}
            <button class="button more" onclick={() => (all = true)}>{tables.length - first} more</button>
          {:else}
            <button
              class="button round"
              aria-label="Put this game of {box?.name} away"
              onclick={() => (leaving = table)}
            >
              <Close aria-hidden="true" />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if leaving}
  {const { id, game, names } = $derived(leaving)}
  <Confirm
    question="Put this game away?"
    no="Keep it"
    yes="Put it away"
    onyes={() => putAway(id)}
    onclose={() => (leaving = null)}
  >
    {boxOf(game)?.name}{names.length > 0 ? ` with ${listed(names)}` : ''} will leave this page. Only its link will open it
    again.
  </Confirm>
{/if}

<style>
  section {
    display: grid;
    gap: 8px;
    justify-items: center;
    width: 100%;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 420px));
    justify-content: center;
    gap: 8px;
    width: 100%;
  }
  li,
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }
  li {
    padding: 6px;
    border: 1.5px solid var(--gold);
    border-radius: 16px;
    background: var(--panel);
  }
  [data-your-turn] {
    background: #5c3d10;
  }
  .more {
    flex: none;
    padding-inline: 0.6em;
  }
  a {
    flex: 1;
    text-decoration: none;
  }
  img {
    width: 60px;
    height: 46px;
    border-radius: 10px;
    object-fit: cover;
  }
  span {
    min-width: 0;
    line-height: 1.2;
  }
  small {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
    color: var(--muted);
  }
  .round {
    border-color: transparent;
    background: none;
  }
</style>
