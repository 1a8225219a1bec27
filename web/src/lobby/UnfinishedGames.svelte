<!-- The games that this browser has begun, and has not seen the end of. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Close from '~icons/ph/x-bold';
  import { boxOf } from '../games';
  import { href } from '../router.svelte';
  import { saveTable, savedTables, type SavedTable } from '../storage/tables';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from '../words/message';
  import { lineFor } from './lines';
  import { hasCompany } from './rematch';
  import StorageAlert from './StorageAlert.svelte';
  import { isYourTurn, openTables, reports, showBadge, survey } from './survey';

  // What was true on an earlier visit to this page may not be now.
  reports.clear();

  /** Rises when storage may have changed. */
  let changes = $state(0);
  const reread = (): void => void (changes += 1);

  const saved = $derived.by(() => (void changes, savedTables()));
  const rows = $derived.by(() => {
    const isRematch = ({ id, tokens }: SavedTable): boolean =>
      saved.some((other) => other.id !== id && other.tokens.some((token) => tokens.includes(token)));
    return openTables(saved)
      .flatMap((table) => {
        const line = lineFor(table, reports.get(table.id), isRematch(table));
        return line ? { ...table, ...line, yourTurn: isYourTurn(table) } : [];
      })
      .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn));
  });
  const waiting = $derived(rows.filter(({ yourTurn }) => yourTurn).length);
  const first = $derived(Math.max(1, waiting));
  let all = $state(false);
  /** The id of the game that is about to be put away. */
  let leavingId = $state('');
  const leaving = $derived(rows.find(({ id }) => id === leavingId));

  function putAway(id: string): void {
    saveTable(id, { hidden: true });
    showBadge();
    reread();
  }

  const SOON = 3000;
  const LATER = 30_000;
  /** How many of the latest tables are followed closely. */
  const LATEST = 3;

  /** How long a table's report stands. Most stand until this page is next looked at. */
  function isDue({ id }: SavedTable, index: number): boolean {
    const report = reports.get(id);
    if (!report) return true;
    const isOld = Date.now() - report.at >= LATER;
    if (report.state !== 'found') return report.state === 'unreachable' && isOld;
    const { snapshot, yourTurn, steady } = report;
    // A standing answer may be about to take the turn away again.
    if (yourTurn && !steady) return true;
    const botsPlay = !snapshot.waiting && !snapshot.winners && snapshot.awaited === null;
    return (index < LATEST && (botsPlay || hasCompany(snapshot))) || (snapshot.slow && isOld);
  }

  /** Out of sight, only the tab's title is kept true. */
  function mayBecomeYourTurn({ id }: SavedTable): boolean {
    const report = reports.get(id);
    if (!report) return true;
    return Date.now() - report.at >= LATER && (report.state !== 'found' || report.snapshot.slow);
  }

  let looking = false;
  let isShown = true;
  async function look(due: typeof isDue = () => true): Promise<void> {
    looking = true;
    await survey((table, index) => isShown && due(table, index) && (!document.hidden || mayBecomeYourTurn(table)));
    looking = false;
    reread();
  }

  onMount(() => {
    const timer = setInterval(() => looking || look(isDue), SOON);
    void look();
    return () => {
      isShown = false;
      clearInterval(timer);
    };
  });
</script>

<svelte:window onstorage={reread} ononline={() => look()} />
<svelte:document onvisibilitychange={() => look()} />
<svelte:head>
  <title>{waiting > 0 ? `● ${t.front_title_your_turn({ count: waiting })} · storytable` : 'storytable'}</title>
</svelte:head>

<StorageAlert />
{#if rows.length > 0}
  <section aria-label={t.front_unfinished()}>
    <ul role="list">
      {#each all ? rows : rows.slice(0, first) as row (row.id)}
        {const box = $derived(boxOf(row.game))}
        <li data-your-turn={row.yourTurn ? '' : undefined}>
          <a href={href(`/t/${row.id}`)}>
            <img src={box?.lid} alt="" />
            <span><b>{row.headline}</b><small>{row.detail}</small></span>
          </a>
          {#if !all && rows.length > first && row === rows[first - 1]}
            <button class="button more" onclick={() => (all = true)}>
              {t.front_more_games({ count: rows.length - first })}
            </button>
          {:else}
            <button
              class="button round"
              aria-label={t.front_put_away({ game: box?.name ?? '' })}
              onclick={() => (leavingId = row.id)}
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
  {const { id, detail } = $derived(leaving)}
  {const game = $derived(boxOf(leaving.game)?.name ?? '')}
  <Confirm
    question={t.front_put_away_question()}
    no={t.front_put_away_no()}
    yes={t.front_put_away_yes()}
    onyes={() => putAway(id)}
    onclose={() => (leavingId = '')}
  >
    {detail ? t.front_put_away_about_details({ game, details: detail }) : t.front_put_away_about({ game })}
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
    overflow-wrap: anywhere;
  }
  small {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    color: var(--muted);
  }
  .round {
    border-color: transparent;
    background: none;
  }
</style>
