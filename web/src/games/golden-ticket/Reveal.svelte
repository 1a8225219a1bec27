<!-- The high point: the odds, the countdown, and the bars opened one by one, on every device together. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Town } from '../../api/wire';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { nameOf } from '../../table/model';
  import Confetti from '../../ui/Confetti.svelte';
  import { guard } from '../../ui/guard';
  import { t } from '../../words/message';
  import { art } from './art';
  import RevealRows from './RevealRows.svelte';
  import { SOUNDS } from './sounds';
  import { stacksOf } from './stacks';
  import Ticket from './Ticket.svelte';
  import { getTown, partyOf } from './town';
  import { TICK, Unwrapping, type News } from './unwrapping.svelte';

  const { events, snapshot, link, done }: CutsceneProps<Town> = $props();
  const table = getTown();

  const people = untrack(() =>
    snapshot.seats.flatMap(({ bot, standing_in }, seat) => (!bot || standing_in ? seat : [])),
  );

  function news(): News {
    const { progress, watched, presence } = link.latest ?? snapshot;
    const present = people.filter((seat) => presence[seat]?.connected);
    return { progress, watched, present, connected: link.connected };
  }

  // It starts when the last bar is taken, so every device counts down together.
  const COUNTDOWN = 6000;
  const unwrapping = untrack(() => {
    const bars = snapshot.view.players.map((child) => child.bars);
    const finders = events.flatMap(({ kind, seat }) => (kind === 'ticket' && seat !== null ? seat : []));
    const stacks = stacksOf(link.id, bars, finders, people.length);
    return new Unwrapping(stacks, table.local, snapshot.pace === 0 ? 0 : COUNTDOWN, news());
  });
  const { finished, next, last } = $derived(unwrapping);

  $effect(() => {
    const timer = setInterval(() => {
      if (document.hidden) return unwrapping.lookAway();
      const progress = unwrapping.tick(TICK, news());
      if (progress) link.signal({ signal: 'progress', ...progress });
    }, TICK);
    return () => clearInterval(timer);
  });

  const countdown = $derived(Math.ceil(unwrapping.countdown / 1000));
  $effect(() => {
    if (countdown > 0 && countdown <= 3) play(SOUNDS.countdown);
  });
  $effect(() => {
    if (last) play(SOUNDS.tear);
  });

  const finders = $derived(unwrapping.piles.filter((pile) => unwrapping.found(pile) > 0).map(({ seat }) => seat));
  const found = $derived(unwrapping.piles.reduce((sum, pile) => sum + unwrapping.found(pile), 0));
  const ours = $derived(finders.some((seat) => table.sofa || table.local.includes(seat)));
  $effect(() => {
    if (found > 0) play(untrack(() => ours) ? SOUNDS.ticket : 'sparkle', 0.2);
  });

  /** How long a spectator is shown the gold. A bot may have moved on long before, and that must not cut it short. */
  const GOLD = 4000;
  $effect(() => {
    if (!finished || table.local.length > 0) return;
    const timer = setTimeout(done, GOLD);
    return () => clearTimeout(timer);
  });

  const names = (seats: number[]): string[] => seats.map((seat) => nameOf(table, seat));
  const headline = $derived.by(() => {
    if (countdown > 0) return t.gt_ui_last_bar();
    if (finished) return t.gt_ui_struck_gold(partyOf(table, finders));
    if (table.local.length === 0) {
      if (found > 0) return t.gt_ui_gold_for({ names: names(finders) });
      return table.sofa ? t.gt_ui_unwrap_on_phones() : t.gt_ui_unwrap_time();
    }
    if (last?.golden) return t.gt_ui_unwrapped_gold();
    if (next) return last ? t.gt_ui_unwrapped_plain() : t.gt_ui_unwrap_tap();
    return unwrapping.awaited.length > 0
      ? t.gt_ui_unwrap_waiting({ names: names(unwrapping.awaited) })
      : t.gt_ui_unwrap_rest();
  });

  function advance(): void {
    if (finished) return done();
    unwrapping.open();
  }

  const focus = (node: HTMLElement): void => node.focus({ preventScroll: true });
</script>

{#snippet bars()}
  <img class={['waiting', { aside: last }]} src={art('things/bar')} alt="" />
  {#key last}
    {#if last}
      <span class="opened">
        <img src={art(last.golden ? 'things/bar-gold' : 'things/bar-open')} alt="" />
        <img class="wrapper" src={art('things/bar')} alt="" />
      </span>
    {/if}
  {/key}
{/snippet}

<Overlay label={t.gt_ui_reveal()} spoken={headline} onnext={advance}>
  {#if ours || finished}{#key found}<Confetti colors={['#f2c14e', '#fff4dc', '#e8558f', '#a15fe0']} />{/key}{/if}
  <div class="reveal">
    <h2 style:--letters={headline.length} aria-live="polite">{headline}</h2>
    <div class={['middle', { golden: finished || last?.golden }]}>
      {#if countdown > 3}
        <p class="tease">{t.gt_ui_to_find({ count: snapshot.view.tickets })}<br />{t.gt_ui_whose_luck()}</p>
      {:else if countdown > 0}
        {#key countdown}<p class="count" role="timer">{countdown}</p>{/key}
      {:else if next}
        <button
          class="bar"
          {@attach guard()}
          aria-label={t.gt_ui_unwrap_one({ name: nameOf(table, next.seat) })}
          onclick={advance}
          {@attach focus}
        >
          {@render bars()}
        </button>
      {:else if finished}
        <Ticket />
      {:else}
        <div class="bar">{@render bars()}</div>
      {/if}
    </div>
    <RevealRows {unwrapping} odds={snapshot.view.players.map(({ odds }) => odds)} />
    <div class="ways">
      {#if finished}
        <button class="button primary large" {@attach guard()} onclick={done} {@attach focus}>
          {t.gt_ui_continue()}
        </button>
      {:else if next}
        <button class="button large" {@attach guard()} onclick={() => unwrapping.openAll()}>
          {t.gt_ui_unwrap_all()}
        </button>
      {/if}
    </div>
  </div>
</Overlay>

<style>
  .reveal {
    --middle: clamp(120px, 26dvh, 300px);
    position: relative;
    display: grid;
    grid-template: 'title' 'middle' var(--middle) 'players' 'ways' 54px / minmax(0, 1fr);
    gap: clamp(6px, 1.6dvh, 18px);
    width: min(100%, 32rem);
  }
  h2 {
    grid-area: title;
    min-height: 2em;
    display: grid;
    place-content: center;
    font-size: clamp(1.7rem, 8vmin, 3.2rem);
    line-height: 1;
    color: var(--gold);
  }
  .middle {
    grid-area: middle;
    position: relative;
    display: grid;
    place-items: center;
    isolation: isolate;
  }
  .middle::before {
    content: '';
    position: absolute;
    z-index: -1;
    width: calc(var(--middle) * 2.6);
    height: calc(var(--middle) * 2.6);
    opacity: 0.14;
    background: repeating-conic-gradient(#ffd34d 0 9deg, transparent 0 24deg);
    mask: radial-gradient(closest-side, #000 15%, transparent);
    pointer-events: none;
    animation: spin 40s linear infinite;
  }
  .golden::before {
    opacity: 0.6;
  }
  .tease {
    font-size: 1.3rem;
    font-weight: 800;
  }
  .count {
    font: 400 calc(var(--middle) * 0.9) / 1 var(--display);
    color: var(--gold);
    animation: thump 1s ease-out;
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    width: 100%;
    height: var(--middle);
    border-radius: 16px;
  }
  .bar img {
    display: block;
    height: var(--middle);
    filter: drop-shadow(0 6px 8px #0009);
  }
  .waiting {
    animation: wiggle 1.6s infinite;
  }
  .bar .aside {
    height: calc(var(--middle) * 0.7);
  }
  .opened {
    position: relative;
    animation: slide 0.25s ease-out;
  }
  .wrapper {
    position: absolute;
    inset: 0;
    animation: peel 0.55s 0.1s both ease-in;
  }
  .ways {
    grid-area: ways;
    position: sticky;
    bottom: 12px;
    z-index: 2;
  }
  @media (orientation: landscape) {
    .reveal {
      --middle: clamp(120px, 46dvh, 380px);
      grid-template:
        'title players' 'middle players' minmax(var(--middle), auto) 'ways players' 54px / minmax(0, 1fr)
        minmax(0, 1.1fr);
      width: min(100%, 62rem);
    }
  }
  :global(.sofa) .reveal {
    --middle: 19rem;
    grid-template: 'title' 'middle' var(--middle) 'players' / minmax(0, 1fr);
    gap: 1rem 2rem;
    width: 100%;
  }
  :global(.sofa) h2 {
    min-height: 5rem;
    font-size: clamp(1.8rem, 140rem / var(--letters), 4rem);
  }
  :global(.sofa) .tease {
    font-size: 2rem;
  }
  :global(.sofa) .ways {
    display: none;
  }
  @media (orientation: landscape) {
    :global(.sofa) .reveal {
      --middle: 21rem;
      grid-template: 'title title' 'middle players' 29rem / 27rem minmax(0, 1fr);
    }
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes thump {
    from {
      transform: scale(1.7);
    }
  }
  @keyframes wiggle {
    6%,
    18% {
      transform: rotate(-4deg);
    }
    12%,
    24% {
      transform: rotate(4deg);
    }
    30% {
      transform: rotate(0deg);
    }
  }
  @keyframes slide {
    from {
      transform: translate(-70%) scale(0.7);
    }
  }
  @keyframes peel {
    from {
      clip-path: inset(0);
    }
    to {
      clip-path: inset(100% 0 0);
    }
  }
</style>
