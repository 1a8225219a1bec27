<!-- A seat's portrait, marked if its player is not connected or a bot is standing in. -->
<script lang="ts">
  import Robot from '~icons/ph/robot-fill';
  import Away from '~icons/ph/wifi-slash-bold';
  import type { Seat } from '../api/wire';
  import Portrait from '../ui/Portrait.svelte';
  import { absenceOf, getTable, lookOf } from './model';

  const { seat }: { seat: Seat } = $props();
  const table = getTable();
  const absence = $derived(absenceOf(table, seat));
</script>

<span class={['face', { absence }]}>
  <Portrait look={lookOf(table, seat)} />
  {#if absence}
    <span class="mark" role="img" aria-label={String(absence)} data-absent={seat}>
      {#if table.seats[seat]?.standing_in}<Robot aria-hidden="true" />{:else}<Away aria-hidden="true" />{/if}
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
