<!-- Steps, plays or scrubs through a replay; downloads it; opens its review; and plays on from the step shown. -->
<script lang="ts">
  import Back from '~icons/ph/caret-left-bold';
  import Forward from '~icons/ph/caret-right-bold';
  import Chart from '~icons/ph/chart-line-up-bold';
  import Download from '~icons/ph/download-simple-bold';
  import Pause from '~icons/ph/pause-fill';
  import Play from '~icons/ph/play-fill';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import Log from '../table/Log.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { downloadRecord } from '../ui/download';
  import { fit } from '../ui/fit';
  import { t } from '../words/message';
  import PlayOn from './PlayOn.svelte';
  import type { ReplayTable } from './replay.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();

  let playing = $state(false);
  let choosing = $state(false);

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(
      () => (replay.step < replay.moves ? void replay.seek(replay.step + 1) : (playing = false)),
      1100,
    );
    return () => clearInterval(timer);
  });

  function seek(step: number): void {
    playing = false;
    void replay.seek(step);
  }

  function playOrPause(): void {
    playing = !playing;
    if (playing && replay.step === replay.moves) void replay.seek(0);
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(target instanceof HTMLInputElement) && !document.querySelector('dialog[open]')) seek(replay.step + by);
  }

  /** The caption holds whole sentences, as many as leave room for the board. The rest are a tap away. */
  const ROOM = 120;
  const told = $derived(replay.frame.events.filter(({ kind }) => kind !== 'turn'));
  const textOf = (count: number): string =>
    told
      .slice(0, count)
      .map(({ text }) => text)
      .join(' ');
  const fitting = $derived(told.filter((_, index) => index === 0 || textOf(index + 1).length <= ROOM).length);
  let reading = $state(false);
</script>

<svelte:window {onkeydown} />

<section class="panel" aria-label={t.replay_title()}>
  <p data-caption>
    <b>{replay.step}/{replay.moves}</b>
    {#if replay.shownMoment}
      {const { text: move, advice } = $derived(replay.shownMoment)}
      <ReadAloud
        place="line"
        lines={() => [move, ...(advice ? [t.replay_better(), advice] : [])]}
        about={String(replay.step)}
      />
      {advice ? t.replay_played({ move }) : t.replay_coming_up({ move })}
      {#if advice}<span><b>{t.replay_better()}</b> {advice}</span>{/if}
    {:else}{textOf(fitting) || replay.prompt.text}
      {#if told.length > fitting}<button class="more" onclick={() => ((playing = false), (reading = true))}>
          {t.replay_more_events({ count: told.length - fitting })}
        </button>{/if}
    {/if}
  </p>
  <input
    type="range"
    aria-label={t.replay_slider()}
    min="0"
    max={replay.moves}
    value={replay.step}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
  <div>
    <button class="button round" aria-label={t.replay_back()} onclick={() => seek(replay.step - 1)}>
      <Back aria-hidden="true" />
    </button>
    <button class="button round" aria-label={playing ? t.replay_pause() : t.replay_play()} onclick={playOrPause}>
      {#if playing}<Pause aria-hidden="true" />{:else}<Play aria-hidden="true" />{/if}
    </button>
    <button class="button round" aria-label={t.replay_forward()} onclick={() => seek(replay.step + 1)}>
      <Forward aria-hidden="true" />
    </button>
    <button
      class="button round"
      aria-label={t.replay_download()}
      onclick={() => downloadRecord(replay.catalog.game, replay.record)}
    >
      <Download aria-hidden="true" />
    </button>
    <button
      class="button round"
      aria-label={t.review_open()}
      title={t.review_open()}
      onclick={() => ((playing = false), (replay.reviewing = true))}
    >
      <Chart aria-hidden="true" />
    </button>
    <button
      class="button primary"
      disabled={replay.toAct === null}
      onclick={() => ((playing = false), (choosing = true))}
    >
      <i {@attach fit(t.replay_play_on())}>{t.replay_play_on()}</i>
    </button>
  </div>
</section>

{#if reading}<Dialog title={t.replay_move_number({ number: replay.step })} onclose={() => (reading = false)}>
    <Log events={told} />
  </Dialog>{/if}
{#if choosing}<PlayOn {replay} onclose={() => (choosing = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 5px 10px 8px;
  }
  p {
    min-height: 2.3em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  p > :global([data-read-aloud]) {
    float: right;
  }
  span {
    display: block;
    color: #a8f0c8;
  }
  span b {
    color: inherit;
  }
  b {
    font-variant-numeric: tabular-nums;
    color: var(--gold);
  }
  .more {
    position: relative;
    z-index: 1;
    margin-block: -13px;
    padding-block: 13px;
    font-weight: 900;
    text-decoration: underline;
    color: var(--gold);
  }
  input {
    height: 44px;
    margin: -8px 0 -6px;
    accent-color: var(--gold);
  }
  div {
    position: relative;
    display: flex;
    gap: 4px;
  }
  .primary {
    margin-left: auto;
    min-width: 0;
    padding-inline: 0.3em;
    line-height: 1;
  }
  i {
    min-width: 0;
    font-style: normal;
  }
  @media (max-height: 600px) {
    p {
      font-size: 0.875rem;
    }
    span {
      font-size: 0.75rem;
      line-height: 1.05;
    }
  }
  @media (min-width: 720px) and (min-height: 560px) {
    section {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      column-gap: 14px;
    }
    div {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
