<!-- The whole table, laid out for an upright phone, a phone on its side, a laptop, or the board. -->
<script lang="ts">
  import type { BoardProps } from '../../table/game';
  import LogPanel from '../../table/LogPanel.svelte';
  import { wideScreen } from '../../table/screen';
  import { t } from '../../words/message';
  import Hand from './Hand.svelte';
  import Piles from './Piles.svelte';
  import Player from './Player.svelte';
  import { getTown } from './town';
  import Town from './Town.svelte';

  const { toolbar, prompt }: BoardProps = $props();
  const table = getTown();
  const wide = $derived(wideScreen.current && !table.sofa);
</script>

{#snippet middle()}
  {#if wide}<p class="title" aria-hidden="true">{t.gt_ui_title()}</p>{:else}<Piles />{/if}
{/snippet}

<div class="board">
  {@render toolbar(middle)}
  <ul class="players" role="list" aria-label={t.gt_ui_players()}>
    {#each table.view.players as child, seat (seat)}<li><Player {child} {seat} /></li>{/each}
  </ul>
  {#if wide}<div class="piles"><Piles /></div>{/if}
  <Town />
  <div class="prompt">{@render prompt()}</div>
  {#if !table.sofa}<Hand />{/if}
  <LogPanel />
</div>

<style>
  .board {
    --recap-room: max(3.25rem, 72dvh - 400px);
    display: grid;
    grid-template:
      'toolbar' auto
      'players' clamp(70px, 10dvh, 104px)
      'town' minmax(0, 1fr)
      'prompt' auto
      'hand' clamp(104px, 18dvh, 210px) / minmax(0, 1fr);
    gap: clamp(5px, 0.9dvh, 12px);
    height: 100%;
    padding: 4px clamp(5px, 1.6vw, 16px) 8px;
  }
  .players {
    grid-area: players;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
  }
  .prompt {
    grid-area: prompt;
  }
  .piles {
    grid-area: piles;
  }
  .title {
    display: grid;
    place-content: center;
    height: 100%;
    font: 400 26px / 0.8 var(--display);
    color: var(--gold);
  }
  @media (max-height: 620px) and (max-width: 999px) {
    .board {
      --prompt-height: 96px;
      --recap-room: 2.25rem;
      grid-template-rows: auto 70px minmax(0, 1fr) auto 96px;
      gap: 4px;
      padding-block: 2px 4px;
    }
  }
  @media (orientation: landscape) {
    .board {
      --prompt-height: 96px;
      grid-template:
        'town toolbar' auto
        'town players' clamp(70px, 15dvh, 100px)
        'town prompt' auto
        'town hand' minmax(0, 1fr) / minmax(0, 1fr) minmax(330px, 1fr);
      gap: 3px 8px;
      padding: 2px 6px 4px;
    }
  }
  @media (orientation: landscape) and (max-height: 400px) {
    .board {
      --recap-room: 3.25rem;
      grid-template:
        'players toolbar' 44px
        'players prompt' 23px
        'town prompt' auto
        'town hand' minmax(0, 1fr) / minmax(0, 1fr) minmax(330px, 1fr);
      padding-top: 6px;
    }
  }
  @media (min-width: 1000px) and (min-height: 560px) and (orientation: landscape) {
    .board {
      --recap-room: 3.25rem;
      grid-template:
        'toolbar town piles' 44px
        'players town piles' clamp(130px, 21dvh, 220px)
        'players town log' minmax(0, 1fr)
        'players prompt log' auto
        'players hand log' clamp(120px, 24dvh, 260px) / clamp(250px, 21vw, 380px) minmax(0, 1fr) clamp(
          190px,
          19vw,
          360px
        );
      gap: 10px 16px;
      padding: 12px 14px 14px;
    }
    .players {
      grid-auto-rows: minmax(0, 220px);
      grid-auto-flow: row;
      gap: 8px;
    }
  }
  :global(.sofa) .board {
    grid-template: 'toolbar' 4.8rem 'prompt' auto 'town' minmax(0, 1fr) 'players' auto 'log' auto / minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.9rem 1.2rem;
  }
  :global(.sofa) .players {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }
  :global(.sofa) li {
    flex: 0 1 calc(50% - 0.3rem);
    height: 5.6rem;
  }
  @media (orientation: landscape) {
    :global(.sofa) .board {
      grid-template: 'prompt toolbar' auto 'town players' minmax(0, 1fr) 'log players' auto / minmax(0, 1fr) 20rem;
    }
    :global(.sofa) .players {
      flex-flow: column;
    }
    :global(.sofa) li {
      flex: 1 1 0;
      height: auto;
    }
  }
</style>
