<!-- A Wizard card turns over, and waits to be read. -->
<script lang="ts">
  import type { Oz } from '../../api/wire';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { guard } from '../../ui/guard';
  import { art } from './art';
  import { getOz } from './oz';
  import WizardCard from './WizardCard.svelte';

  const { events, done }: CutsceneProps<Oz> = $props();
  const table = getOz();
  const face = $derived(table.catalog.pieces.wizard.find(({ id }) => id === events[0]?.subject));

  $effect(() => play('page', 0.5));
</script>

<Overlay label={events[0]?.text ?? 'A Wizard card'} sheer lingers={5000} onnext={done}>
  <p class="lead">The Wizard takes a step, and…</p>
  <div class="table">
    <div class="card">
      {#if face}<WizardCard {face} />{/if}
      <img src={art('things/wizard-back')} alt="" />
    </div>
  </div>
  <button class="button primary large" {@attach guard()} onclick={done}>So be it</button>
</Overlay>

<style>
  .lead {
    font:
      500 1.1rem Fraunces,
      serif;
  }
  .table {
    perspective: 900px;
  }
  .card {
    position: relative;
    display: grid;
    width: min(76vw, 19rem);
    min-height: min(60dvh, 25rem);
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
