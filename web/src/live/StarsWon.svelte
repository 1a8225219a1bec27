<!-- On the result: the stars that the game earned at this device, and the next to try for. -->
<script lang="ts">
  import Star from '~icons/ph/star-fill';
  import { starsOf } from '../lobby/stars';
  import type { PastGame } from '../storage/past';
  import { t } from '../words/message';
  import type { LiveTable } from './live.svelte';

  interface Props {
    table: LiveTable<unknown, unknown>;
    result: PastGame & { id: string };
    /** This game's other past games. */
    others: (PastGame & { id: string })[];
  }
  const { table, result, others }: Props = $props();
  const { ladder } = $derived(table.game);

  const charts = $derived.by(() => {
    const games = [result, ...others].sort((a, b) => b.when - a.when);
    const names = result.seats.flatMap(({ here, name }) => (here ? name : []));
    return names.map((name) => {
      const { earnedBy, next } = starsOf(ladder, table.catalog, games, name);
      const star = earnedBy(result.id);
      return {
        name,
        star: star && t.table_star_won({ row: star.row.name, column: star.column.name }),
        next: next && t.table_star_next({ row: next.row.name, column: next.column.name }),
      };
    });
  });

  /** People with the same news share a line. If anyone has a star, the others' wait for Past games. */
  const lines = $derived.by(() => {
    const winners = charts.filter(({ star }) => star);
    const told = (winners.length > 0 ? winners : charts).filter(({ star, next }) => star ?? next);
    const alike = (one: (typeof told)[number]) =>
      told.filter(({ star, next }) => star === one.star && next === one.next);
    return told
      .filter((one) => alike(one)[0] === one)
      .map((one) => ({ ...one, names: alike(one).map(({ name }) => name || t.lobby_you()) }));
  });
</script>

{#if lines.length > 0}
  <div data-stars>
    <small>{ladder.title}</small>
    {#each lines as { star, next, names }, index (index)}
      <p>
        {#if star}<Star aria-hidden="true" />{/if}
        {#if charts.length > 1}{t.table_star_whose({ names })}{/if}
        {#if star}<b>{star}</b>{/if}
        {next}
      </p>
    {/each}
  </div>
{/if}

<style>
  div {
    line-height: 1.2;
  }
  small {
    color: var(--muted);
  }
  b,
  p > :global(svg) {
    font-weight: 900;
    color: var(--gold);
  }
  p > :global(svg) {
    display: inline;
    vertical-align: -0.2em;
  }
</style>
