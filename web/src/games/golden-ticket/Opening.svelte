<!-- The tickets are wrapped and shuffled into the pile. A tap skips it. -->
<script lang="ts">
  import type { Town } from '../../api/wire';
  import { speaker } from '../../speech/speaker.svelte';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { guard } from '../../ui/guard';
  import { t } from '../../words/message';
  import { art } from './art';

  const { events, snapshot, done }: CutsceneProps<Town> = $props();

  const LENGTH = 5600;
  const SHOWN = 11;
  /** The golden bars start in the middle of the row, and the shuffle sends every bar somewhere else. */
  const bars = $derived(
    Array.from({ length: SHOWN }, (_, index) => ({
      from: index - 5,
      to: ((index * 4 + 7) % SHOWN) - 5,
      golden: [5, 4, 6, 3, 7].slice(0, snapshot.view.tickets).includes(index),
    })),
  );

  let shuffled = $state(false);
  $effect(() => {
    play('sparkle');
    const timer = setTimeout(() => (shuffled = true), snapshot.pace === 0 ? 0 : LENGTH);
    return () => clearTimeout(timer);
  });
  $effect(() => void (shuffled && !speaker.owner && done()));
</script>

<Overlay label={t.gt_ui_opening()} lingers={LENGTH} onnext={done}>
  <h2>{t.gt_ui_opening_aim()}</h2>
  <div class="row" aria-hidden="true">
    {#each bars as { from, to, golden } (from)}
      <span class={{ golden }} style:--from={from} style:--to={to} style:--lift={from % 2 ? -1 : 1}>
        <img class="wrapped" src={art('things/bar')} alt="" />
        {#if golden}<img class="gold" src={art('things/bar-gold')} alt="" />{/if}
      </span>
    {/each}
  </div>
  <p>{events[0]?.text}<br />{t.gt_ui_opening_advice()}</p>
  <button class="button primary large" {@attach guard()} onclick={done}>{t.gt_ui_opening_go()}</button>
</Overlay>

<style>
  h2 {
    font-size: clamp(2.4rem, 11vmin, 4.6rem);
    color: var(--gold);
  }
  p {
    font-size: 1.15rem;
    font-weight: 700;
  }
  /* The whole screen skips. */
  .button::after {
    content: '';
    position: fixed;
    inset: 0;
  }
  .button:hover,
  .button:active {
    filter: none;
    transform: none;
  }
  .row {
    --bar: min(17vw, 17dvh);
    --gap: min(7.6vw, 13dvh);
    display: grid;
    place-items: center;
    height: calc(var(--bar) * 2.7);
  }
  span {
    grid-area: 1 / 1;
    display: grid;
    width: var(--bar);
    filter: drop-shadow(0 4px 5px #0009);
    animation: shuffle 5s both ease-in-out;
  }
  img {
    grid-area: 1 / 1;
    width: 100%;
  }
  .golden {
    z-index: 1;
    animation:
      shuffle 5s both ease-in-out,
      glow 2.4s both;
  }
  .gold {
    animation:
      wrap 0.6s 1.5s both reverse,
      swell 2.4s both;
  }
  .golden .wrapped {
    animation:
      wrap 0.6s 1.3s both,
      swell 2.4s both;
  }
  :global(.sofa) p {
    font-size: 1.7rem;
  }
  @keyframes wrap {
    from {
      clip-path: inset(100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
  @keyframes swell {
    0%,
    70% {
      transform: scale(1.55);
    }
  }
  @keyframes glow {
    0%,
    70% {
      filter: drop-shadow(0 0 18px #ffd34d);
    }
  }
  @keyframes shuffle {
    0%,
    46% {
      transform: translateX(calc(var(--from) * var(--gap)));
    }
    58% {
      transform: translate(calc(var(--to) * var(--gap) * -0.6), calc(var(--lift) * 28%))
        rotate(calc(var(--from) * 9deg));
    }
    70% {
      transform: translate(calc(var(--from) * var(--gap) * -0.7), calc(var(--lift) * -28%))
        rotate(calc(var(--to) * 9deg));
    }
    82% {
      transform: rotate(calc(var(--to) * 14deg));
    }
    100% {
      transform: translate(calc(var(--to) * var(--gap)), calc(var(--to) * var(--to) * 0.8%))
        rotate(calc(var(--to) * 4deg));
    }
  }
</style>
