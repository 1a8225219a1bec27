<!-- The Wizard's track. The game is lost when he reaches its end. -->
<script lang="ts">
  import Spot from '../../table/Spot.svelte';
  import { t } from '../../words/message';
  import Icon from './Icon.svelte';
  import { getOz } from './oz';

  const table = getOz();
  const { track, pardons } = $derived(table.view);
  const end = $derived(table.catalog.pieces.track_end);
</script>

<Spot spot="track" label={t.wk_ui_track_label({ number: track, total: end, pardons })}>
  <span class={['track', { near: end - track <= 2 }]} aria-hidden="true">
    <span class="spaces">
      {#each { length: end }, index}
        <i class={{ passed: index < track, last: index === end - 1 }}><span>{index + 1}</span></i>
      {/each}
      <span class="wizard" style:left="{((track - 0.5) / end) * 100}%"><Icon name="wizard" /></span>
    </span>
    <span class="words">
      {track === end ? t.wk_ui_track_arrived() : t.wk_ui_track_to_go({ count: end - track })}
      {#if pardons > 0}<span><Icon name="pardon" />×{pardons}</span>{/if}
    </span>
  </span>
</Spot>

<style>
  .track {
    container: track / inline-size;
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    gap: 4px;
    padding: 6px 10px 0;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
  }
  .near {
    border-color: #ff7a6b;
    box-shadow: 0 0 12px #ff5d4d99;
  }
  .spaces {
    position: relative;
    display: flex;
    gap: 2px;
  }
  i {
    flex: 1;
    display: grid;
    place-content: center;
    min-width: 0;
    height: 13px;
    font:
      900 13px Nunito,
      sans-serif;
    color: #2b2004;
    background: var(--gold);
    clip-path: polygon(0 0, calc(100% - 3px) 0, 100% 50%, calc(100% - 3px) 100%, 0 100%, 3px 50%);
    transition: background 0.6s;
  }
  i span {
    display: none;
  }
  .passed {
    color: #e5d9ff;
    background: #5a3f94;
  }
  .last {
    color: #fff;
    background: #c7372f;
  }
  .wizard {
    --icon: 23px;
    position: absolute;
    top: 50%;
    display: flex;
    transform: translate(-50%, -50%);
    filter: drop-shadow(0 1px 3px #000);
    transition: left 0.8s cubic-bezier(0.5, -0.4, 0.3, 1.4);
  }
  .words {
    display: flex;
    justify-content: center;
    gap: 8px;
    font-size: 12.5px;
    font-weight: 800;
    line-height: 1.2;
    white-space: nowrap;
  }
  @container track (min-width: 520px) {
    .spaces {
      margin-right: 175px;
    }
    i {
      height: 24px;
      clip-path: polygon(0 0, calc(100% - 7px) 0, 100% 50%, calc(100% - 7px) 100%, 0 100%, 7px 50%);
    }
    i span {
      display: block;
    }
    .wizard {
      --icon: 42px;
    }
    .words {
      position: absolute;
      inset: 0 4px 0 auto;
      align-items: center;
      width: 175px;
      font-size: 15px;
    }
  }
  :global(.sofa) .track {
    container: none / inline-size;
    gap: 0.55rem;
    padding: 0.7rem 1rem 0;
    border-radius: 0.8rem;
  }
  :global(.sofa) .spaces {
    gap: 0.1rem;
  }
  :global(.sofa) i {
    height: 1.3rem;
    clip-path: polygon(0 0, 80% 0, 100% 50%, 80% 100%, 0 100%, 20% 50%);
  }
  :global(.sofa) .wizard {
    --icon: 2.4rem;
  }
  :global(.sofa) .words {
    font-size: 1.25rem;
  }
</style>
