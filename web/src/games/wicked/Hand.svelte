<!-- The hand that everyone shares. It sweeps across to each player in turn. -->
<script lang="ts">
  import Fan from '../../table/Fan.svelte';
  import Spot from '../../table/Spot.svelte';
  import { lookOf, nameOf } from '../../table/model';
  import Portrait from '../../ui/Portrait.svelte';
  import { t } from '../../words/message';
  import Card from './Card.svelte';
  import { describeStory, getOz, storyOf } from './oz';

  const table = getOz();
  const { pieces } = table.catalog;
  const { hand, collectors, draw, turn } = $derived(table.view);
  const cards = $derived(Object.entries(hand).map(([key, count]) => ({ key, count })));
</script>

<section
  aria-label={t.wk_ui_hand_label({ name: nameOf(table, turn) })}
  data-place="hand"
  style:--color={lookOf(table, turn).color}
>
  {#key turn}
    <div class="passing">
      <Fan {cards}>
        {#snippet card({ key: id, count })}
          {const face = $derived(storyOf(pieces, id))}
          {const seats = $derived(collectors[id] ?? [])}
          {#if face}
            {const about = $derived(t.wk_ui_hand_card({ story: face.name, count, about: describeStory(face) }))}
            {const names = $derived(seats.map((seat) => nameOf(table, seat)))}
            <Spot spot="hand:{id}" label={names.length > 0 ? `${about} ${t.wk_ui_collected_by({ names })}` : about}>
              {#if count > 1}<span class="under"></span>{/if}
              <span class="top"><Card {face} {pieces} left={draw[id] ?? 0} /></span>
              {#if count > 1}<b aria-hidden="true">×{count}</b>{/if}
              <span class="collectors">
                {#each seats as seat (seat)}<Portrait look={lookOf(table, seat)} />{/each}
              </span>
            </Spot>
          {/if}
        {/snippet}
      </Fan>
    </div>
  {/key}
</section>

<style>
  section {
    grid-area: hand;
    container-type: size;
    padding-top: 9px;
    background: radial-gradient(55% 75% at 50% 100%, var(--color) -33%, transparent);
  }
  .passing {
    height: 100%;
    animation: pass 0.55s ease-out;
  }
  .top,
  .under {
    position: absolute;
    inset: 0;
  }
  .under {
    border: 1px solid #b08d3c;
    border-radius: 8px;
    background: #eadcb8;
    transform: rotate(4deg);
  }
  b {
    position: absolute;
    inset: 15% -3px auto auto;
    padding: 0 0.3em;
    border: 1.5px solid var(--paper);
    border-radius: 1em;
    font-size: clamp(12px, 10cqh, 18px);
    font-weight: 900;
    line-height: 1.2;
    background: var(--night);
  }
  .collectors {
    --size: clamp(19px, 17cqh, 32px);
    position: absolute;
    inset: calc(var(--size) * -0.6) 12% auto 0;
    display: flex;
    justify-content: center;
  }
  .collectors > :global(* + *) {
    margin-left: -6px;
  }
  :global(.sofa) section {
    padding-top: 0.8rem;
  }
  :global(.sofa) b {
    top: auto;
    bottom: -0.2rem;
    font-size: 1rem;
  }
  :global(.sofa) .collectors {
    --size: 1.5rem;
    right: 0;
  }
  @keyframes pass {
    from {
      transform: translate(-40%) rotate(-4deg);
    }
  }
</style>
