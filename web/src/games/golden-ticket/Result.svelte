<!-- Who won, who collected most, and a rematch. -->
<script lang="ts">
  import { lookOf, nameOf } from '../../table/model';
  import Confetti from '../../ui/Confetti.svelte';
  import Portrait from '../../ui/Portrait.svelte';
  import { listed, t } from '../../words/message';
  import Icon from './Icon.svelte';
  import Ticket from './Ticket.svelte';
  import { getTown, partyOf } from './town';

  const { rematch }: { options: unknown; rematch?: () => void } = $props();
  const table = getTown();

  const winners = $derived(table.winners ?? []);
  const ranked = $derived(
    table.view.players.map((child, seat) => ({ ...child, seat })).sort((a, b) => b.bars - a.bars),
  );
  const most = $derived(ranked.filter(({ bars }) => bars === ranked[0]?.bars).map(({ seat }) => seat));
  const cheerful = $derived(table.local.length === 0 || winners.some((seat) => table.local.includes(seat)));
  const unlucky = $derived(!most.some((seat) => winners.includes(seat)));
  /** On the board, long names are set smaller and take room from the ticket. */
  const letters = $derived(String(listed(partyOf(table, winners).names)).length);
</script>

{#if cheerful}<Confetti colors={['#f2c14e', '#fff4dc', '#e8558f', '#a15fe0']} />{/if}
<div class="ticket" style:--letters={letters}><Ticket /></div>
<h2 style:--letters={letters}>{t.gt_ui_winners(partyOf(table, winners))}</h2>
<p>
  {t.gt_ui_most_bars({ ...partyOf(table, most), count: ranked[0]?.bars ?? 0 })}
  {unlucky ? t.gt_ui_rotten_luck() : ''}
</p>
<ol role="list">
  {#each ranked as { seat, bars, tickets } (seat)}
    <li class={{ won: tickets > 0 }}>
      <Portrait look={lookOf(table, seat)} />
      <span class="name">{nameOf(table, seat)}</span>
      <b>
        <Icon name="bar" /><span aria-hidden="true">{bars}</span><span class="unseen">
          {t.gt_ui_haul({ bars, tickets })}
        </span>
      </b>
      {#if tickets > 0}<span class="tickets">
          {#each { length: tickets }}<Icon name="ticket" />{/each}
        </span>{/if}
    </li>
  {/each}
</ol>
{#if rematch}<button class="button primary large" onclick={() => rematch()}>{t.gt_ui_play_again()}</button>{/if}

<style>
  h2 {
    max-width: 100%;
    font-size: clamp(1.9rem, 8vmin, 3.4rem);
    color: var(--gold);
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 5px;
    width: 100%;
  }
  li {
    --size: clamp(40px, 11vmin, 72px);
    position: relative;
    flex: 0 1 104px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    padding: 10px 2px 4px;
    border: 1.5px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
  }
  .won {
    border-color: var(--gold);
    background: #5c3d10;
  }
  .name {
    max-width: 100%;
    margin-top: 4px;
    overflow: hidden;
    font-size: 0.85rem;
    font-weight: 800;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  b {
    font-size: 1.15rem;
    font-weight: 900;
  }
  .tickets {
    --icon: 30px;
    position: absolute;
    inset: -14px -4px auto auto;
    display: flex;
  }
  .ticket {
    --ticket: clamp(15rem, 900rem / var(--letters), 23rem);
    display: var(--art-display, block);
  }
  @media (max-height: 480px) {
    .ticket {
      display: none;
    }
  }
  :global(.sofa) h2 {
    font-size: clamp(1.7rem, 120rem / var(--letters), 4rem);
  }
  :global(.sofa) p {
    font-size: 1.3rem;
  }
  :global(.sofa) ol {
    gap: 0.7rem;
    margin-top: 0.5rem;
  }
  :global(.sofa) li {
    --size: 4.6rem;
    flex-basis: 11rem;
    padding: 0.7rem 0.5rem 0.2rem;
    border-radius: 0.8rem;
  }
  :global(.sofa) .name {
    font-size: 1.3rem;
  }
  :global(.sofa) b {
    font-size: 1.8rem;
  }
  :global(.sofa) .tickets {
    --icon: 2.6rem;
    top: -1.1rem;
  }
</style>
