<!-- Steps, plays or scrubs through a replay; downloads it; opens its review; and plays on from the step shown. -->
<script lang="ts">
  import Back from '~icons/ph/caret-left-bold';
  import Forward from '~icons/ph/caret-right-bold';
  import Chart from '~icons/ph/chart-line-up-bold';
  import Download from '~icons/ph/download-simple-bold';
  import Pause from '~icons/ph/pause-fill';
  import Play from '~icons/ph/play-fill';
  import { downloadRecord } from '../ui/download';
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

  function onkeydown({ key, target }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(target instanceof HTMLInputElement) && !document.querySelector('dialog[open]')) seek(replay.step + by);
  }

  const told = $derived(
    replay.frame.events
      .filter(({ kind }) => kind !== 'turn')
      .map(({ text }) => text)
      .join(' '),
  );
</script>

<svelte:window {onkeydown} />

<section class="panel" aria-label="Replay">
  <p><b>{replay.step}/{replay.moves}</b> {told || replay.prompt.text}</p>
  <input
    type="range"
    aria-label="Move"
    min="0"
    max={replay.moves}
    value={replay.step}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
  <div>
    <button class="button round" aria-label="Back one move" onclick={() => seek(replay.step - 1)}>
      <Back aria-hidden="true" />
    </button>
    <button class="button round" aria-label={playing ? 'Pause' : 'Play'} onclick={() => (playing = !playing)}>
      {#if playing}<Pause aria-hidden="true" />{:else}<Play aria-hidden="true" />{/if}
    </button>
    <button class="button round" aria-label="Forward one move" onclick={() => seek(replay.step + 1)}>
      <Forward aria-hidden="true" />
    </button>
    <button
      class="button round"
      aria-label="Download the record"
      onclick={() => downloadRecord(replay.catalog.game, replay.record)}
    >
      <Download aria-hidden="true" />
    </button>
    <button
      class="button round"
      aria-label="Review"
      title="Review"
      onclick={() => ((playing = false), (replay.reviewing = true))}
    >
      <Chart aria-hidden="true" />
    </button>
    <button
      class="button primary"
      disabled={replay.toAct === null}
      onclick={() => ((playing = false), (choosing = true))}
    >
      Play on
    </button>
  </div>
</section>

{#if choosing}<PlayOn {replay} onclose={() => (choosing = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 5px 10px 8px;
  }
  p {
    height: 2.3em;
    overflow: hidden;
    line-height: 1.15;
  }
  b {
    font-variant-numeric: tabular-nums;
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
    padding-inline: 0.5em;
    white-space: nowrap;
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
