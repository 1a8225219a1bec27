<!-- A game's finished tables, each with its result, and its review, which has the replay. -->
<script lang="ts">
  import type { Catalog } from '../api/wire';
  import { href } from '../router.svelte';
  import type { PastGame } from '../storage/past';
  import { savedTables } from '../storage/tables';
  import type { AnyGame } from '../table/game';
  import { listed, shortDate } from '../ui/words';

  const { game, catalog, games }: { game: AnyGame; catalog: Catalog<unknown>; games: (PastGame & { id: string })[] } =
    $props();

  const PAGE = 20;
  let shown = $state(PAGE);

  function describe({ id, when, seats, options, daily, whole }: (typeof games)[number]) {
    const [here, winners] = [seats.filter(({ here }) => here), seats.filter(({ won }) => won).map(({ name }) => name)];
    const level = game.level?.(catalog, options);
    const team = `${winners.length > 0 ? 'Won' : 'Lost'} at ${level}`;
    const scores = here.map(({ name, score }) => `${name}: ${game.scored(score)}`);
    const notes = [
      ...scores,
      here.length === 0 && 'finished by a bot',
      daily && `daily deal, par ${daily.par}`,
      !whole && 'part of a game',
    ];
    return { id, when, result: level ? team : `${listed(winners)} won`, notes: notes.filter(Boolean).join(' · ') };
  }

  /** A game that an earlier release kept no result of has only its names, until its table tells the rest. */
  const earlier = $derived(
    savedTables()
      .filter((table) => table.finished && table.game === catalog.game && !games.some(({ id }) => id === table.id))
      .map(({ id, visited, names }) => ({ id, when: visited, result: 'A finished game', notes: listed(names ?? []) })),
  );
  const lines = $derived([...games.map(describe), ...earlier].sort((a, b) => b.when - a.when));
</script>

<ul role="list">
  {#each lines.slice(0, shown) as { id, when, result, notes } (id)}
    <li class="panel" data-past-game>
      <p><b>{result}</b><small>{shortDate(when)} · {notes}</small></p>
      <a class="button" href={href(`/review/${id}`)}>Review</a>
      <a class="button" href={href(`/replay/${id}`)}>Replay</a>
    </li>
  {:else}
    <li class="none">Finish a game, and it will be here.</li>
  {/each}
</ul>
{#if lines.length > shown}<button class="button" onclick={() => (shown += PAGE)}>Show earlier games</button>{/if}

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
