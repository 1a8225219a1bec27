<!-- In the reveal, a row for each player: their odds, and their bars as they open. -->
<script lang="ts">
  import { isYou, lookOf, nameOf } from '../../table/model';
  import Portrait from '../../ui/Portrait.svelte';
  import { t } from '../../words/message';
  import { art } from './art';
  import { getTown } from './town';
  import type { Unwrapping } from './unwrapping.svelte';

  /** `odds` is by seat. */
  const { unwrapping, odds }: { unwrapping: Unwrapping; odds: number[] } = $props();
  const table = getTown();
</script>

<ul role="list">
  {#each unwrapping.piles as pile (pile.seat)}
    {const { seat, bars, open } = $derived(pile)}
    {const tickets = $derived(unwrapping.found(pile))}
    <li class={{ lucky: tickets > 0 }}>
      <Portrait look={lookOf(table, seat)} />
      <span class="name">{isYou(table, seat) ? t.gt_ui_you() : nameOf(table, seat)}</span>
      <b>
        {#if tickets > 0}{t.gt_ui_tickets_found({
            count: tickets,
          })}{:else if open === bars.length}{t.gt_ui_no_ticket()}{:else}
          {t.gt_ui_odds({ count: bars.length, percent: Math.round((odds[seat] ?? 0) * 100) })}
        {/if}
      </b>
      <span class="bars" aria-hidden="true">
        {#each bars as golden, index (index)}
          {const picture = $derived(index >= open ? 'bar' : golden ? 'bar-gold' : 'bar-open')}
          <span data-bar={picture}><img src={art(`things/${picture}`)} alt="" /></span>
        {/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    grid-area: players;
    display: grid;
    align-content: center;
    gap: 5px;
  }
  li {
    --size: clamp(32px, 6dvh, 48px);
    display: grid;
    grid-template: 'face name odds' 'face bars bars' / auto minmax(5em, 1fr) auto;
    align-items: center;
    column-gap: 9px;
    padding: 3px 10px 4px 7px;
    border: 1.5px solid var(--line);
    border-radius: 14px;
    line-height: 1.15;
    text-align: left;
    background: var(--panel);
  }
  li > :global(img) {
    grid-area: face;
  }
  .lucky {
    border-color: var(--gold);
    background: #5c3d10;
    box-shadow: 0 0 14px #f2c14e88;
  }
  .name {
    overflow: hidden;
    font-weight: 900;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  b {
    text-align: end;
    color: #ffdf7e;
  }
  .bars {
    grid-area: bars;
    display: flex;
    height: clamp(20px, 4dvh, 36px);
    margin-top: 1px;
    padding-right: 12px;
  }
  .bars span {
    flex: 0 1 clamp(14px, 2.8dvh, 23px);
    min-width: 0;
  }
  .bars img {
    display: block;
    height: 100%;
  }
  [data-bar='bar-open'] {
    opacity: 0.55;
    animation: pop 0.4s;
  }
  [data-bar='bar-gold'] {
    z-index: 1;
    transform: scale(1.2);
    filter: drop-shadow(0 0 5px #ffd34d);
  }
  :global(.sofa) ul {
    grid-auto-rows: minmax(0, 8rem);
    gap: 0.5rem;
    max-height: 29rem;
  }
  :global(.sofa) li {
    --size: 3.8rem;
    grid-template-rows: auto minmax(0, 1fr);
    column-gap: 0.8rem;
    padding: 0.3rem 0.9rem 0.45rem 0.7rem;
    border-radius: 0.8rem;
    font-size: 1.3rem;
  }
  :global(.sofa) .bars {
    height: 100%;
    padding-right: 2rem;
  }
  :global(.sofa) .bars span {
    flex-basis: 2.4rem;
  }
  :global(.sofa) [data-bar='bar-open'] {
    opacity: 0.8;
  }
  @keyframes pop {
    30% {
      opacity: 1;
      transform: scale(1.15);
    }
  }
</style>
