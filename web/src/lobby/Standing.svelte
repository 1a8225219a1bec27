<!-- One name's record at a game: the totals, a chart of what has been beaten, and what to try next. -->
<script lang="ts">
  import Star from '~icons/ph/star-fill';
  import type { Catalog } from '../api/wire';
  import type { PastGame } from '../storage/past';
  import type { AnyGame } from '../table/game';
  import { fit } from '../ui/fit';
  import Fold from '../ui/Fold.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { beginDeal, nextDeal } from './begin';
  import { starsOf } from './stars';

  interface Props {
    game: AnyGame;
    catalog: Catalog<unknown>;
    /** Latest first. */
    games: (PastGame & { id: string })[];
    /** Empty for someone who gave none. */
    name: string;
    open: boolean;
  }
  const { game, catalog, games, name, open }: Props = $props();
  const { ladder } = $derived(game);
  const title = $derived(name || t.lobby_you());
  const { played, rows, columns, isBeaten, next } = $derived(starsOf(ladder, catalog, games, name));
  const best = $derived(Math.max(...played.map(({ seat }) => seat.score)));

  function tryIt(row: string, column: string): void {
    const { seats, options } = ladder.table(catalog, row, column);
    const named = seats.map((seat) => (seat.player === 'here' && name ? { ...seat, name } : seat));
    const changes = { seats: named, options, slow: false, edition: '' };
    void attempt(() => beginDeal(catalog.game, nextDeal(catalog.game, changes)));
  }
</script>

<section class="paper" data-standing={title}>
  <Fold {title} {open}>
    <p class="totals">
      {t.lobby_games_played({ count: played.length })} · {t.lobby_wins({
        count: played.filter(({ seat }) => seat.won).length,
      })}
      {#if best > 0}· {t.lobby_best({ score: game.scored(best) })}{/if}
    </p>
    <table>
      <caption>{ladder.title}</caption>
      <thead>
        <tr>
          <td></td>{#each columns as column (column.id)}<th scope="col">
              <div {@attach fit(column.name)}>{column.name}</div>
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.id)}
          <tr>
            <th scope="row">{row.name}</th>
            {#each columns as column (column.id)}
              <td class={{ next: next?.row === row && next.column === column }}>
                {#if isBeaten(row.id, column.id)}<Star role="img" aria-label={t.lobby_beaten()} />{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if next}
      <button class="button primary" onclick={() => tryIt(next.row.id, next.column.id)}>
        {t.lobby_try_next({ row: next.row.name, column: next.column.name })}
      </button>
    {/if}
  </Fold>
</section>

<style>
  section {
    padding: 0 12px;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .totals {
    font-weight: 800;
  }
  table {
    width: 100%;
    margin-block: 8px;
    border-spacing: 3px;
    table-layout: fixed;
    font-size: min(0.8125rem, 3.5vw);
    overflow-wrap: normal;
  }
  caption {
    font-size: 1rem;
    text-align: left;
    color: var(--faded);
  }
  thead td {
    width: 4rem;
  }
  thead div {
    margin-inline: 1px;
  }
  tbody th {
    text-align: left;
  }
  tbody td {
    height: 30px;
    border-radius: 8px;
    font-size: 1.2rem;
    line-height: 0;
    text-align: center;
    color: #b47d10;
    background: #0000000f;
  }
  .next {
    outline: 2px dashed #b47d10;
    outline-offset: -2px;
  }
  .button {
    width: 100%;
  }
</style>
