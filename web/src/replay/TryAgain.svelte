<!-- Another go at a move from the review: choose on the table, and hear how that compares. -->
<script lang="ts">
  import { buttonLines, linesIn } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { guard } from '../ui/guard';
  import { t } from '../words/message';
  import type { ReplayTable } from './replay.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();
  const { controls, game, tried, moment } = $derived(replay);

  const showAnswer = (): void => void (replay.moment = moment && { ...moment, tries: undefined });

  let panel = $state<HTMLElement>();
  const buttons = (): Element[] => [...(panel?.querySelectorAll('button:not([data-read-aloud])') ?? [])];
  const lines = () => [
    ...(tried && !controls.selected ? [tried.label, tried.verdict] : linesIn(panel)),
    ...buttonLines(buttons()),
  ];
</script>

<section bind:this={panel} class="paper" aria-label={t.review_try_again()}>
  <p aria-live="polite" data-verdict={tried && !controls.selected ? tried.good : undefined}>
    {#if controls.selected}
      <game.Detail spot={controls.selected.spot} />
    {:else if tried}
      <span>{tried.label}</span> <b>{tried.verdict}</b>
    {:else if moment}
      <b>{t.review_find_better()}</b> {t.review_in_the_game({ move: moment.text })}
    {/if}
  </p>
  <div>
    {#each controls.buttons as spot (spot)}
      {const { choice } = $derived(controls.stateOf(spot))}
      <button
        class={['button', { primary: controls.selected }]}
        data-do={spot}
        {@attach guard(choice?.move)}
        onclick={() => replay.tap({ spot, copy: 0 })}
      >
        {game.buttons[spot] ?? choice?.label}
      </button>
    {/each}
    {#if controls.selected}
      <button class="button" onclick={() => controls.send({ tag: 'cancel' })}>{t.review_cancel()}</button>
    {:else}
      {#if !tried?.good}<button class="button" {@attach guard('', false)} onclick={showAnswer}>
          {t.review_show_me()}
        </button>{/if}
      <button
        class={['button', { primary: tried?.good }]}
        {@attach guard('', false)}
        onclick={() => (replay.reviewing = true)}
      >
        {t.review_open()}
      </button>
    {/if}
    <ReadAloud place="line" {lines} about="{controls.selected?.spot} {tried?.label}" />
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: space-between;
    gap: 6px;
    min-height: 108px;
    padding: 8px;
    text-align: center;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
  [data-verdict='true'] b {
    color: #0c5c36;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 5px;
  }
  div > :global([data-read-aloud]) {
    margin: 0;
  }
  .button {
    padding-inline: 0.6em;
  }
  /* A verdict and its reason run to several lines, which the board has to give up. */
  @media (max-height: 700px) {
    [data-verdict] {
      font-size: 0.875rem;
    }
  }
</style>
