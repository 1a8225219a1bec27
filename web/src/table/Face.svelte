<!-- A seat's portrait, marked if its player is not connected or a bot is standing in. -->
<script lang="ts">
  import Robot from '~icons/ph/robot-fill';
  import Away from '~icons/ph/wifi-slash-bold';
  import type { Seat } from '../api/wire';
  import Portrait from '../ui/Portrait.svelte';
  import { absenceOf, getStage, lookOf } from './stage';

  const { seat }: { seat: Seat } = $props();
  const stage = getStage();
  const absence = $derived(absenceOf(stage, seat));
</script>

<span class={['face', { absence }]}>
  <Portrait look={lookOf(stage, seat)} />
  {#if absence}
    <span class="mark" role="img" aria-label={absence} data-absent={seat}>
      {#if stage.seats[seat]?.standing_in}<Robot aria-hidden="true" />{:else}<Away aria-hidden="true" />{/if}
    </span>
  {/if}
</span>

<style>
  .face {
    position: relative;
    flex: none;
    display: block;
  }
  .absence > :global(img) {
    filter: grayscale(0.8) brightness(0.45);
  }
  .mark {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font-size: calc(var(--size, 40px) / 2.1);
    color: #fff;
  }
</style>
