<!-- A Wizard card turns over, says what it takes, and waits to be read. -->
<script lang="ts">
  import type { Oz } from '../../api/wire';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { guard } from '../../ui/guard';
  import { t } from '../../words/message';
  import { art } from './art';
  import { getOz } from './oz';
  import { SOUNDS } from './sounds';
  import WizardCard from './WizardCard.svelte';

  const { events, done }: CutsceneProps<Oz> = $props();
  const table = getOz();
  const face = $derived(table.catalog.pieces.wizard.find(({ id }) => id === events[0]?.subject));

  const TAKINGS = ['lost-set', 'trimmed', 'lost-magic', 'fizzled'];
  const MOST = 2;
  /** The card's own doing, with what it does to this device's players first. */
  const taken = $derived.by(() => {
    const end = events.findIndex(({ kind }, at) => at > 0 && ['city-cleared', 'turn', 'wizard-card'].includes(kind));
    const told = events.slice(0, end < 0 ? undefined : end).filter(({ kind }) => TAKINGS.includes(kind));
    const isMine = (seat: number | null): number => Number(seat !== null && table.local.includes(seat));
    return told.sort((a, b) => isMine(b.seat) - isMine(a.seat)).map(({ text }) => text);
  });

  $effect(() => play(SOUNDS.wizard));
</script>

<Overlay label={String(events[0]?.text ?? t.wk_ui_a_wizard_card())} sheer lingers={5000} onnext={done}>
  <p class="lead">{t.wk_ui_wizard_steps()}</p>
  <div class="table">
    <div class="card">
      {#if face}<WizardCard face={{ ...face, stand_in: [] }} />{/if}
      <img src={art('things/wizard-back')} alt="" />
    </div>
  </div>
  {#if taken.length > 0}
    <p class="taken" data-taken>
      {taken.slice(0, MOST).join(' ')}
      {taken.length > MOST ? t.wk_ui_more_takings({ count: taken.length - MOST }) : ''}
    </p>
  {/if}
  <button class="button primary large" {@attach guard()} onclick={done}>{t.wk_ui_so_be_it()}</button>
</Overlay>

<style>
  .lead {
    font:
      500 1.1rem Fraunces,
      serif;
  }
  .taken {
    max-width: 26rem;
    font-weight: 800;
    line-height: 1.15;
    color: #ffd9a0;
    animation: follow 0.4s 1.4s backwards;
  }
  :global(.sofa) .lead {
    font-size: 1.6rem;
  }
  :global(.sofa) .taken {
    max-width: 58rem;
    font-size: 1.5rem;
  }
  :global(.sofa) .table {
    perspective: 60rem;
  }
  :global(.sofa) .card {
    width: 32rem;
  }
  @keyframes follow {
    from {
      opacity: 0;
    }
  }
  .table {
    perspective: 900px;
  }
  .card {
    position: relative;
    display: grid;
    width: min(76vw, 19rem);
    min-height: min(52dvh, 25rem);
    transform-style: preserve-3d;
    animation: turn 1.2s cubic-bezier(0.5, 0, 0.3, 1);
  }
  .card > :global(*) {
    backface-visibility: hidden;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 16px;
    object-fit: cover;
    transform: rotateY(180deg);
  }
  @media (max-height: 480px) {
    .lead {
      display: none;
    }
    .card {
      width: 24rem;
    }
  }
  @keyframes turn {
    0% {
      transform: translateY(-30dvh) scale(0.15) rotateY(180deg);
    }
    40% {
      transform: scale(0.95) rotateY(180deg);
    }
  }
</style>
