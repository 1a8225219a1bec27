<!-- The draw pile, the discards, and the shrinking pile of bars that is the game's clock. -->
<script lang="ts">
  import { total } from '../../table/counts';
  import Spot from '../../table/Spot.svelte';
  import Counter from '../../table/Counter.svelte';
  import { fit } from '../../ui/fit';
  import { around, t } from '../../words/message';
  import { art } from './art';
  import Card from './Card.svelte';
  import { faceOf, getTown } from './town';

  const table = getTown();
  const { draw, discard, pile, bars } = $derived(table.view);
  const [before, after] = $derived(around((counter) => t.gt_ui_bars_left({ count: pile, counter })));

  /** The engine keeps no order, so the top card is the last that was seen to land there. */
  const top = $derived.by(() => {
    const landed = [...table.log]
      .reverse()
      .find(({ motions, subject }) => subject && discard[subject] && motions[0]?.to === 'discard');
    return faceOf(table.catalog, landed?.subject ?? Object.keys(discard)[0] ?? '');
  });
</script>

<div class="frame">
  <div class="piles">
    {#if !table.sofa}
      <div class="cards">
        <Spot spot="draw" place="draw" label={t.gt_ui_draw_label({ count: draw })}>
          <span class={['stack', { empty: draw === 0 }]}>
            {#if draw > 0}<img src={art('things/card-back')} alt="" />{/if}
          </span>
          <span class="size">{draw}</span>
        </Spot>
      </div>
      <div class="cards">
        <Spot spot="discard" place="discard" label={t.gt_ui_discard_label({ count: total(discard) })}>
          <span class={['stack', { empty: !top }]}>
            {#if top}<Card face={top} />{/if}
          </span>
          <span class="size">{total(discard)}</span>
        </Spot>
      </div>
    {/if}
    <div class="clock">
      <Spot spot="pile" place="pile bank" label={t.gt_ui_pile_label({ count: pile, total: bars })}>
        <span class={['tray', { low: pile <= 6 }]}>
          <span class="left" {@attach fit([before, pile, after])}>{before}<Counter value={pile} />{after}</span>
          <span class="bars" style:--columns={Math.ceil(bars / 2)}>
            {#each { length: bars }, index}<i class={{ gone: index >= pile }}></i>{/each}
          </span>
        </span>
      </Spot>
    </div>
  </div>
</div>

<style>
  .frame {
    container: piles / size;
    height: 100%;
  }
  .piles {
    --row: 100cqh;
    display: grid;
    grid-template: 100% / 44px 44px minmax(0, 1fr);
    height: 100%;
  }
  .stack {
    display: block;
    width: calc(var(--row) * 0.67);
    height: calc(var(--row) * 0.94);
    margin: auto;
    border-radius: 9%;
  }
  .empty {
    border: 1.5px dashed #ffffff59;
  }
  img {
    display: block;
    width: 100%;
    border-radius: inherit;
    box-shadow:
      1px 1px #e8d6b0,
      2px 2px #8b6f45,
      2px 4px 6px #0008;
  }
  .size {
    position: absolute;
    inset: auto auto 0 55%;
    min-width: 1.5em;
    padding: 0 0.2em;
    border-radius: 1em;
    font-size: 12px;
    font-weight: 900;
    text-align: center;
    background: var(--night);
    box-shadow: 0 0 0 1px #ffffff59;
  }
  .clock {
    padding-left: 3px;
  }
  .tray {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: 1px 6px 5px;
    border: 1.5px solid #e3ae4c;
    border-radius: 12px;
    background: linear-gradient(#5a2f17, #38190a) #43210f;
  }
  .low {
    border-color: #ff7a5c;
    box-shadow: 0 0 10px #ff5d4d;
  }
  .left {
    font-size: 13px;
    font-weight: 800;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }
  .left :global(b) {
    font-size: 1.3em;
    color: var(--gold);
  }
  .bars {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 1px;
  }
  i {
    border-radius: 1px;
    background: linear-gradient(#f2c14e 18%, #a15fe0 0 82%, #f2c14e 0);
    transition: opacity 0.6s;
  }
  .gone {
    opacity: 0.1;
  }
  @container piles (max-width: 185px) {
    .tray {
      padding-inline: 3px;
    }
    .left {
      font-size: 11px;
      line-height: 1.45;
    }
  }
  @container piles (min-height: 120px) {
    .piles {
      --row: calc(52.4cqh - 5px);
      grid-template: minmax(0, 1fr) var(--row) / 1fr 1fr;
      gap: 10px 0;
    }
    .clock {
      grid-area: 1 / 1 / 2 / 3;
      padding: 0;
    }
    .tray {
      padding: 2px 10px 9px;
      border-radius: 16px;
    }
    .left {
      font-size: 18px;
    }
    .bars {
      gap: 3px 0;
      padding-right: 14px;
    }
    i {
      /* Wider than its column, so that the bars overlap. */
      width: calc(14.3cqh - 13px);
      background: url('./art/things/bar.svg') center / contain no-repeat;
      filter: drop-shadow(-1px 0 1px #000a);
    }
    .gone {
      opacity: 0;
    }
    .size {
      left: 72%;
      font-size: 15px;
    }
  }
  :global(.sofa) .frame {
    container: none / size;
  }
  :global(.sofa) .piles {
    display: block;
  }
  :global(.sofa) .clock {
    height: 100%;
    padding: 0;
  }
  :global(.sofa) .tray {
    padding: 0.1rem 0.7rem 0.55rem;
    border-radius: 0.8rem;
  }
  :global(.sofa) .left {
    font-size: 1.3rem;
  }
  :global(.sofa) .bars {
    gap: 0.1rem;
  }
</style>
