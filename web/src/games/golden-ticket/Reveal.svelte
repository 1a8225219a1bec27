<!-- The high point: the odds, the countdown, and the bars opened one by one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Town } from '../../api/wire';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { isYou, lookOf, nameOf } from '../../table/model';
  import Confetti from '../../ui/Confetti.svelte';
  import { guard } from '../../ui/guard';
  import Portrait from '../../ui/Portrait.svelte';
  import { counted, listed } from '../../ui/words';
  import { art } from './art';
  import Ticket from './Ticket.svelte';
  import { getTown } from './town';
  import { Unwrapping, stack } from './unwrapping.svelte';

  const { events, snapshot, done }: CutsceneProps<Town> = $props();
  const table = getTown();

  const unwrapping = untrack(() => {
    const tickets = (seat: number): number =>
      events.filter((event) => event.kind === 'ticket' && event.seat === seat).length;
    return new Unwrapping(
      snapshot.view.players.map(({ bars }, seat) => stack(seat, bars, tickets(seat))),
      table.local,
    );
  });

  // It starts when the last bar is taken, so every device counts down together.
  const FROM = 6;
  let countdown = $state(untrack(() => (snapshot.pace === 0 ? 0 : FROM)));
  $effect(() => {
    if (countdown === 0) return;
    if (countdown <= 3) play('tick');
    const timer = setTimeout(() => (countdown -= 1), 1000);
    return () => clearTimeout(timer);
  });

  const finders = $derived(unwrapping.stacks.filter((pile) => unwrapping.found(pile) > 0).map(({ seat }) => seat));
  const found = $derived(unwrapping.stacks.reduce((sum, pile) => sum + unwrapping.found(pile), 0));
  const ours = $derived(finders.some((seat) => table.local.includes(seat)));
  $effect(() => {
    if (found > 0) play(untrack(() => ours) ? 'fanfare' : 'sparkle');
  });

  const who = (seat: number): string => (isYou(table, seat) ? 'You' : nameOf(table, seat));
  const headline = $derived.by(() => {
    if (countdown > 0) return 'That was the last bar!';
    if (unwrapping.finished)
      return `${listed([...finders].sort((a, b) => Number(isYou(table, b)) - Number(isYou(table, a))).map(who))} struck gold!`;
    if (unwrapping.last?.golden) return 'A Golden Ticket!';
    return unwrapping.last ? 'Just chocolate…' : 'Tap to unwrap!';
  });

  function advance(): void {
    if (countdown > 0) return;
    if (unwrapping.finished) return done();
    play('card');
    unwrapping.open();
  }

  const focus = (node: HTMLElement): void => node.focus({ preventScroll: true });
</script>

<Overlay label="The reveal" lingers={unwrapping.finished ? 5000 : 260} onnext={advance}>
  {#if ours || unwrapping.finished}{#key found}<Confetti
        colors={['#f2c14e', '#fff4dc', '#e8558f', '#a15fe0']}
      />{/key}{/if}
  <div class="reveal">
    <h2 aria-live="polite">{headline}</h2>
    <div class={['middle', { golden: unwrapping.finished || unwrapping.last?.golden }]}>
      {#if countdown > 3}
        <p class="tease">{counted(snapshot.view.tickets, 'Golden Ticket')} to find.<br />Who has the luck?</p>
      {:else if countdown > 0}
        {#key countdown}<p class="count" role="timer">{countdown}</p>{/key}
      {:else if unwrapping.next}
        <button
          class="bar"
          {@attach guard()}
          aria-label="Unwrap one of {nameOf(table, unwrapping.next.seat)}’s bars"
          onclick={advance}
          {@attach focus}
        >
          <img class={['waiting', { aside: unwrapping.last }]} src={art('things/bar')} alt="" />
          {#key unwrapping.count}
            {#if unwrapping.last}
              <span class="opened">
                <img src={art(unwrapping.last.golden ? 'things/bar-gold' : 'things/bar-open')} alt="" />
                <img class="wrapper" src={art('things/bar')} alt="" />
              </span>
            {/if}
          {/key}
        </button>
      {:else}
        <Ticket />
      {/if}
    </div>
    <ul role="list">
      {#each unwrapping.stacks as pile (pile.seat)}
        {const opened = $derived(unwrapping.opened(pile))}
        {const tickets = $derived(unwrapping.found(pile))}
        <li class={{ lucky: tickets > 0 }}>
          <Portrait look={lookOf(table, pile.seat)} />
          <span class="name">{who(pile.seat)}</span>
          <b>
            {#if tickets > 0}{counted(tickets, 'ticket')}!{:else if unwrapping.finished}no ticket{:else}
              {counted(pile.bars.length, 'bar')} · {Math.round((snapshot.view.players[pile.seat]?.odds ?? 0) * 100)}%
              chance
            {/if}
          </b>
          <span class="bars" aria-hidden="true">
            {#each pile.bars as golden, index (index)}
              {const picture = $derived(index >= opened ? 'bar' : golden ? 'bar-gold' : 'bar-open')}
              <span data-bar={picture}><img src={art(`things/${picture}`)} alt="" /></span>
            {/each}
          </span>
        </li>
      {/each}
    </ul>
    <div class="ways">
      {#if unwrapping.finished}
        <button class="button primary large" {@attach guard()} onclick={done} {@attach focus}>Continue</button>
      {:else if countdown === 0}
        <button class="button large" {@attach guard()} onclick={() => unwrapping.openAll()}>Unwrap them all</button>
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
  ul {
    grid-area: players;
    display: grid;
    align-content: center;
    gap: 5px;
  }
  li {
    --size: clamp(32px, 6dvh, 48px);
    display: grid;
    grid-template: 'face name odds' 'face bars bars' / auto minmax(0, 1fr) auto;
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
  }
  [data-bar='bar-gold'] {
    z-index: 1;
    transform: scale(1.2);
    filter: drop-shadow(0 0 5px #ffd34d);
  }
  .ways {
    grid-area: ways;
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
