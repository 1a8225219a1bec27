<!-- The whole table, laid out for an upright phone, a phone on its side, a laptop, or the board. -->
<script lang="ts">
  import type { BoardProps } from '../../table/game';
  import LogPanel from '../../table/LogPanel.svelte';
  import { t } from '../../words/message';
  import Bonuses from './Bonuses.svelte';
  import Book from './Book.svelte';
  import ByHand from './ByHand.svelte';
  import City from './City.svelte';
  import Deck from './Deck.svelte';
  import Hand from './Hand.svelte';
  import { getOz } from './oz';
  import Student from './Student.svelte';
  import Track from './Track.svelte';

  const { toolbar, prompt }: BoardProps = $props();
  const table = getOz();
  const choosing = $derived(table.view.bonuses.length > 0);
</script>

{#snippet middle()}<Track />{/snippet}

<div class="board" style:--players={table.seats.length}>
  {@render toolbar(middle)}
  <div class="oz">
    <Book /><City />{#if !table.sofa}<Deck />{/if}
  </div>
  <ul class="students" role="list" aria-label={t.wk_ui_boards()}>
    {#each table.view.players as student, seat (seat)}<li><Student {student} {seat} /></li>{/each}
  </ul>
  <div class="prompt">{@render prompt()}</div>
  {#if choosing}<Bonuses />{:else if table.view.by_hand}<ByHand text={table.view.by_hand} />{:else}<Hand />{/if}
  <LogPanel />
</div>

<style>
  .board {
    --prompt-height: 104px;
    --recap-room: max(3.25rem, 82dvh - 264px - var(--players) * 52px);
    display: grid;
    grid-template:
      'toolbar' auto
      'oz' minmax(76px, 1fr)
      'students' minmax(calc(var(--players) * 52px), 1.9fr)
      'prompt' auto
      'hand' minmax(clamp(104px, 18dvh, 210px), auto) / minmax(0, 1fr);
    gap: clamp(5px, 0.9dvh, 12px);
    height: 100%;
    padding: 4px clamp(5px, 1.6vw, 16px) 8px;
  }
  .oz {
    grid-area: oz;
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.55fr) max(44px, 11%);
    gap: clamp(4px, 1vw, 16px);
  }
  .students {
    grid-area: students;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 4px;
  }
  .prompt {
    grid-area: prompt;
  }
  /* The players' boards give way before the hand does. */
  @media (max-height: 700px) and (orientation: portrait) {
    .board {
      grid-template-rows: auto minmax(58px, 1fr) minmax(0, max(29dvh, var(--players) * 52px)) auto minmax(18dvh, auto);
    }
  }
  @media (max-height: 620px) and (max-width: 999px) {
    .board {
      --prompt-height: 96px;
      --recap-room: max(2.25rem, 240px - var(--players) * 52px);
      grid-template-rows: auto minmax(58px, 1fr) minmax(0, calc(120px + var(--players) * 22px)) auto minmax(
          101px,
          auto
        );
      gap: 4px;
      padding-block: 2px 4px;
    }
    .students {
      gap: 2px;
    }
  }
  @media (orientation: landscape) {
    .board {
      --prompt-height: 96px;
      --recap-room: max(3.25rem, 20dvh);
      grid-template:
        'oz toolbar' 44px
        'oz prompt' min(17dvh, 72px)
        'students prompt' auto
        'students hand' minmax(0, 1fr) / minmax(0, 1fr) minmax(310px, 1fr);
      gap: 5px 8px;
      padding: 4px 6px 7px;
    }
  }
  @media (min-width: 1000px) and (min-height: 560px) and (orientation: landscape) {
    .board {
      --recap-room: 3.25rem;
      grid-template:
        'toolbar log' 44px
        'oz log' minmax(0, 1.05fr)
        'students log' minmax(0, 1fr)
        'prompt log' auto
        'hand log' clamp(120px, 23dvh, 250px) / minmax(0, 1fr) clamp(200px, 19vw, 360px);
      gap: 10px 16px;
      padding: 10px 14px 14px;
    }
    .students {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 10px;
    }
  }
  :global(.sofa) .board {
    grid-template:
      'toolbar' 4.2rem 'prompt' auto 'oz' minmax(0, 1fr) 'students' 25rem 'hand' minmax(6.5rem, auto)
      'log' auto / minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.9rem 1.2rem;
  }
  :global(.sofa) .oz {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.7rem;
  }
  :global(.sofa) .students {
    grid-auto-flow: row;
    gap: 0.6rem;
  }
  @media (orientation: landscape) {
    :global(.sofa) .board {
      grid-template:
        'prompt toolbar' auto 'oz students' minmax(0, 1fr) 'hand students' minmax(7.5rem, auto)
        'log students' auto / minmax(0, 1fr) 27rem;
    }
  }
  @media (orientation: landscape) and (max-aspect-ratio: 3/2) {
    :global(.sofa) .oz {
      grid-template: minmax(0, 1fr) 8rem / minmax(0, 1fr);
    }
  }
</style>
