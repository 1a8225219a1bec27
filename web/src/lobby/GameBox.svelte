<!-- One game's box, and the ways into it. -->
<script lang="ts">
  import More from '~icons/ph/dots-three-bold';
  import Play from '~icons/ph/play-fill';
  import { titleOf } from '../api/edition';
  import type { Box } from '../games';
  import { href } from '../router.svelte';
  import { myBox } from '../storage/editions';
  import { pastGames } from '../storage/past';
  import { mix } from '../ui/color';
  import Dialog from '../ui/Dialog.svelte';
  import { largeScreen } from '../ui/large-screen';
  import { canInvite } from '../ui/slots';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { beginDeal, beginLesson, beginTogether, nextDeal } from './begin';
  import DailyButton from './DailyButton.svelte';
  import { labelOf } from './deal';
  import { Unplayable } from './editions';

  const { box }: { box: Box } = $props();
  const mine = $derived(myBox(box.id));
  /** The lesson is offered until it, or any game, has been finished, and then the daily deal. The other is under More. */
  const isNew = $derived(pastGames().every(({ game }) => game !== box.id));
  let more = $state(false);

  const start = (way: (game: string) => Promise<void>): void => void attempt(() => way(box.id));

  let deal = $derived(nextDeal(box.id, {}, true));
  /** Another tab, or a page that this one was left for, may have changed what it rests on. */
  const refresh = (): void => void (deal = nextDeal(box.id, {}, true));
  function onstorage({ key }: StorageEvent): void {
    if (!key || /\.(setup|box|edition)\./.test(key)) refresh();
  }

  function play(): void {
    // One that could not be worked out, for want of a signal or the passphrase, is tried again.
    const dealing = deal.catch(() => (deal = nextDeal(box.id)));
    start((game) => beginDeal(game, dealing));
  }
</script>

<svelte:window {onstorage} ononline={refresh} onpageshow={({ persisted }) => persisted && refresh()} />

{#snippet lesson()}<button class="button" data-lesson={box.id} onclick={() => start(beginLesson)}>
    {t.front_teach_me()}
  </button>{/snippet}
{#snippet daily()}<DailyButton game={box.id} />{/snippet}
{#snippet setUp()}<a class="button" href={href(`/new/${box.id}`)}>{t.front_set_up()}</a>{/snippet}

<article
  aria-label={String(box.name)}
  style:--side={box.color}
  style:--edge={mix(box.color, 0.55, '#e9c46a')}
  style:--lid={mix(box.color, 0.82, '#fff')}
>
  <div class="box">
    <img src={box.lid} alt="" width="480" height="360" />
    <h2 style:font-family={box.font.family} style:--size={box.font.size}><small>{box.kicker}</small> {box.name}</h2>
    <ul role="list">
      {#each [t.front_players({ most: box.most }), ...box.facts] as fact, index (index)}<li>{fact}</li>{/each}
    </ul>
  </div>
  <p class="pitch">{box.pitch}</p>
  <div class="actions">
    <button class="button primary" data-quick-start={box.id} onclick={play}>
      <Play aria-hidden="true" /><b>{t.front_play()}</b>
      {#await deal then dealt}
        <span>{labelOf(dealt)}</span>
      {:catch error}
        {#if error instanceof Unplayable}<span>{error.words}</span>{/if}
      {/await}
    </button>
    <button
      class="button round"
      aria-label={t.front_more_of({ game: box.name })}
      data-more={box.id}
      onclick={() => (more = true)}
    >
      <More aria-hidden="true" />
    </button>
    {#if canInvite()}
      <button class="button" data-together={box.id} onclick={() => start(beginTogether)}>
        {t.front_play_together()}
      </button>
    {:else}
      {@render setUp()}
    {/if}
    {@render (isNew ? lesson : daily)()}
    <a class="button" data-puzzles={box.id} href={href(`/puzzles/${box.id}`)}>{t.front_puzzles()}</a>
  </div>
</article>

{#if more}
  <Dialog title={box.name} onclose={() => (more = false)}>
    <p>{box.pitch}</p>
    {#if canInvite()}
      {@render setUp()}
    {/if}
    {#if canInvite() && largeScreen.current}
      <button class="button" data-board={box.id} onclick={() => start((game) => beginTogether(game, true))}>
        {t.front_be_the_board()}
      </button>
    {/if}
    {@render (isNew ? daily : lesson)()}
    <a class="button" href={href(`/rules/${box.id}`)}>{t.front_rules()}</a>
    <a class="button edition" href={href(mine ? `/edit/${mine.id}` : `/editions/${box.id}`)}>
      {mine ? t.front_your_box({ edition: titleOf(mine.edition) }) : t.front_own_the_box()}
    </a>
  </Dialog>
{/if}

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
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 5px;
  }
  li {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    font-size: max(12px, 2.9cqw);
    font-weight: 800;
    background: #150c26e6;
  }
  .pitch {
    position: relative;
    text-align: center;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 6px;
  }
  .actions > :global(:not(.round):not(.primary)) {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: 0.4em;
  }
  .round {
    align-self: center;
  }
  .primary {
    flex: 1 0 calc(100% - 60px);
    min-width: 0;
    padding-inline: 0.5em;
    min-height: 50px;
  }
  .primary b {
    font-size: 1.25rem;
    font-weight: 900;
  }
  .primary span {
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .edition {
    overflow-wrap: anywhere;
  }
  /* So that a phone shows both games at once. */
  @media (max-width: 639px) {
    article {
      grid-template-rows: auto auto;
      gap: 6px;
    }
    .pitch {
      display: none;
    }
    img {
      height: clamp(104px, 50dvh - 212px, 240px);
      object-fit: cover;
      object-position: 50% 20%;
    }
  }
  /* So that a laptop shows the whole page at once. */
  @media (min-width: 900px) {
    article {
      max-width: clamp(380px, 60dvh, 480px);
    }
  }
</style>
