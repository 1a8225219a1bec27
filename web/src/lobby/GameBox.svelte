<!-- One game's box, and the ways into it. -->
<script lang="ts">
  import Pencil from '~icons/ph/pencil-simple-bold';
  import Play from '~icons/ph/play-fill';
  import { titleOf } from '../api/edition';
  import type { Box } from '../games';
  import { href } from '../router.svelte';
  import { myBox } from '../storage/editions';
  import { mix } from '../ui/color';
  import { attempt } from '../ui/toast.svelte';
  import { beginLesson, beginWithBots } from './begin';

  const { box }: { box: Box } = $props();
  const mine = $derived(myBox(box.id));

  const start = (way: (box: Box) => Promise<void>): void => void attempt(() => way(box));
</script>

<article
  aria-label={box.name}
  style:--side={box.color}
  style:--edge={mix(box.color, 0.55, '#e9c46a')}
  style:--lid={mix(box.color, 0.82, '#fff')}
>
  <div class="box">
    <img src={box.lid} alt="" width="480" height="360" />
    <h2 style:font-family={box.font.family} style:--size={box.font.size}><small>{box.kicker}</small> {box.name}</h2>
    <ul role="list">
      {#each box.facts as fact (fact)}<li>{fact}</li>{/each}
    </ul>
  </div>
  <p>{box.pitch}</p>
  <div class="actions">
    <button class="button primary large" data-quick-start={box.id} onclick={() => start(beginWithBots)}>
      <Play aria-hidden="true" />Play with bots
    </button>
    <button class="button" data-lesson={box.id} onclick={() => start(beginLesson)}>Teach me</button>
    <a class="button" href={href(`/new/${box.id}`)}>Set up a table</a>
    <a class="button" href={href(`/rules/${box.id}`)}>Rules</a>
    <a class="edition" href={href(mine ? `/edit/${mine.id}` : `/editions/${box.id}`)}>
      <Pencil aria-hidden="true" /><span>
        {mine ? `Your box: ${titleOf(mine.edition)}` : 'Own the box? Put in its cards'}
      </span>
    </a>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 12px;
    width: 100%;
    max-width: 480px;
    margin-inline: auto;
  }
  .box {
    container-type: inline-size;
    position: relative;
    margin: 0 12px 14px 0;
    border-radius: 8px;
    box-shadow:
      0 0 0 1px #ffffff30,
      2px 2px var(--lid),
      4px 4px var(--lid),
      6px 6px var(--lid),
      8px 8px var(--lid),
      9px 9px #e9c46a,
      11px 11px var(--edge),
      13px 13px var(--edge),
      14px 18px 16px #0008,
      0 0 90px -6px var(--side);
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    border-radius: inherit;
  }
  h2 {
    position: absolute;
    inset: 5% 0 auto;
    font-size: calc(var(--size) * 1cqw);
    font-weight: 400;
    line-height: 0.95;
    text-align: center;
    color: #ffdf7e;
    text-shadow:
      0 0.04em #7a4a08,
      0 0.1em 0.25em #000a;
  }
  small {
    display: block;
    font:
      800 max(11px, 3cqw) / 1.5 Nunito,
      sans-serif;
    letter-spacing: 0.22em;
    text-transform: uppercase;
    color: #fff4dc;
  }
  ul {
    position: absolute;
    inset: auto 0 3%;
    display: flex;
    justify-content: center;
    gap: 5px;
  }
  li {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    font-size: max(12px, 2.9cqw);
    font-weight: 800;
    background: #150c26e6;
  }
  p {
    position: relative;
    text-align: center;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 10px 6px;
  }
  .actions > :not(.primary) {
    padding-inline: 0.5em;
  }
  .primary,
  .edition {
    grid-column: 1 / -1;
  }
  .edition {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 44px;
    margin-block: -8px -12px;
    contain: inline-size;
    font-weight: 800;
    color: var(--gold);
    text-underline-offset: 0.2em;
  }
  /* So that a laptop shows the whole page at once. */
  @media (min-width: 900px) {
    article {
      max-width: clamp(380px, 56dvh, 480px);
    }
  }
  .edition span {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
</style>
