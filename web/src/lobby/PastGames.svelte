<!-- A game's finished tables, each with its result, and its review, which has the replay. -->
<script lang="ts">
  import type { Catalog } from '../api/wire';
  import { href } from '../router.svelte';
  import { isPractice } from '../storage/daily';
  import type { PastGame } from '../storage/past';
  import { savedTables } from '../storage/tables';
  import type { AnyGame } from '../table/game';
  import { shortDate } from '../ui/dates';
  import { listed, t } from '../words/message';

  const { game, catalog, games }: { game: AnyGame; catalog: Catalog<unknown>; games: (PastGame & { id: string })[] } =
    $props();

  const PAGE = 20;
  let shown = $state(PAGE);

  function resultOf({ seats, options }: PastGame): string {
    const winners = seats.filter(({ won }) => won);
    const level = game.level?.(catalog, options);
    if (level) return winners.length > 0 ? t.lobby_won_at({ level }) : t.lobby_lost_at({ level });
    const others = winners.map(({ name }) => name).filter(Boolean);
    if (others.length === winners.length) return t.lobby_others_won({ names: others, count: others.length });
    return others.length > 0 ? t.lobby_you_and_others_won({ names: [t.lobby_you(), ...others] }) : t.lobby_you_won();
  }

  function describe(past: (typeof games)[number]) {
    const { id, when, seats, daily, whole } = past;
    const here = seats.filter(({ here }) => here);
    const scores = here.map(({ name, score }) =>
      t.lobby_score({ name: name || t.lobby_you(), score: game.scored(score) }),
    );
    const notes = [
      ...scores,
      here.length === 0 && t.lobby_finished_by_bot(),
      daily && t.lobby_daily_par({ par: daily.par }),
      daily?.help === 'hints' && t.lobby_daily_hints(),
      daily?.help === 'bot' && here.length > 0 && t.lobby_daily_bot(),
      isPractice(past) && t.lobby_daily_practice(),
      !whole && t.lobby_part_of_game(),
    ];
    return { id, when, result: resultOf(past), notes: notes.filter(Boolean).join(' · ') };
  }

  /** A game that an earlier release kept no result of has only its names, until its table tells the rest. */
  const earlier = $derived(
    savedTables()
      .filter((table) => table.finished && table.game === catalog.game && !games.some(({ id }) => id === table.id))
      .map(({ id, visited, names }) => ({
        id,
        when: visited,
        result: t.lobby_finished_game(),
        notes: listed(names ?? []),
      })),
  );
  const lines = $derived([...games.map(describe), ...earlier].sort((a, b) => b.when - a.when));
</script>

<ul role="list">
  {#each lines.slice(0, shown) as { id, when, result, notes } (id)}
    <li class="panel" data-past-game>
      <p><b>{result}</b><small>{shortDate(when)} · {notes}</small></p>
      <a class="button" href={href(`/review/${id}`)}>{t.lobby_review()}</a>
      <a class="button" href={href(`/replay/${id}`)}>{t.lobby_replay()}</a>
    </li>
  {:else}
    <li class="none">{t.lobby_no_past_games()}</li>
  {/each}
</ul>
{#if lines.length > shown}<button class="button" onclick={() => (shown += PAGE)}>{t.lobby_show_earlier()}</button>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 8px 8px 8px 12px;
  }
  p {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
  }
  a {
    flex: none;
    padding-inline: 0.5em;
    font-size: 0.9rem;
  }
  .none {
    justify-content: center;
    padding: 2rem 0;
  }
</style>
