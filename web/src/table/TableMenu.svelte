<!-- The part of the menu that only a live table has: where its seats are played. -->
<script lang="ts">
  import { encode } from 'uqr';
  import type { Seat } from '../api/wire';
  import { remember } from '../storage/tables';
  import type { LiveTable } from './live.svelte';
  import { nameOf } from './stage';

  const { table, onseatschange }: { table: LiveTable<unknown, unknown>; onseatschange: () => void } = $props();

  let moving = $state<Seat | null>(null);
  const link = $derived(moving === null ? '' : `${location.origin}/t/${table.id}#${table.tokens[moving]}`);
  const code = $derived(encode(link, { border: 2 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
  const onlyHere = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

  function letGo(): void {
    remember(table.id, { tokens: table.tokens.map((token, seat) => (seat === moving ? null : token)) });
    onseatschange();
  }
</script>

{#each table.local as seat (seat)}
  <button class="button" aria-expanded={moving === seat} onclick={() => (moving = moving === seat ? null : seat)}>
    Play {nameOf(table, seat)} on another device
  </button>
  {#if moving === seat}
    <div class="link">
      <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="A QR code of the link">
        <path d={squares} shape-rendering="crispEdges" />
      </svg>
      <input readonly value={link} aria-label="The seat’s link" onfocus={(event) => event.currentTarget.select()} />
      <p>Whoever has this link plays the seat and sees its cards.</p>
      {#if onlyHere}
        <p>
          It works only on this computer. For phones, run <code>storytable --lan</code> and open the address it prints.
        </p>
      {/if}
      {#if table.shared}<button class="button" onclick={letGo}>It’s open there: stop playing it here</button>{/if}
    </div>
  {/if}
{/each}

<style>
  .link {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    text-align: center;
  }
  svg {
    width: 190px;
    background: #fff;
  }
  input {
    width: 100%;
    min-height: 44px;
    padding: 0 0.5rem;
    border: 1.5px solid var(--faded);
    border-radius: 10px;
  }
</style>
