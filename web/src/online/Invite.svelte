<!-- A link to a table, as a QR code and as text, at an address that other devices can reach. -->
<script lang="ts">
  import { encode } from 'uqr';
  import Copy from '~icons/ph/copy-bold';
  import Wifi from '~icons/ph/wifi-high-bold';
  import { api } from '../api/http';
  import type { LanStatus } from '../api/wire';
  import { copy } from '../ui/share';
  import { attempt, say } from '../ui/toast.svelte';
  import { sharedOrigin } from './reach';

  const { path, label }: { path: string; label: string } = $props();

  let reach = $state.raw<LanStatus | null>(null);
  $effect(() => void attempt(async () => (reach = await api.reach())));

  const elsewhere = $derived(sharedOrigin(reach));
  const link = $derived(`${elsewhere ?? location.origin}${path}`);
  const code = $derived(encode(link, { border: 2 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );

  const open = (url?: string): void => void attempt(async () => (reach = await api.letPhonesJoin(url)));

  let field: HTMLInputElement;
  async function copyLink(): Promise<void> {
    const copied = await copy(link);
    field.select();
    say(copied ? 'The link is copied.' : 'The link is selected, ready to copy.');
  }
</script>

<div class="invite">
  {#if elsewhere}
    <svg class="artwork" viewBox="0 0 {code.size} {code.size}" role="img" aria-label="A QR code of the link">
      <path d={squares} shape-rendering="crispEdges" />
    </svg>
  {:else if reach?.can_open && !reach.open}
    <button class="button primary large" data-open-lan onclick={() => open()}>
      <Wifi aria-hidden="true" />Let phones join
    </button>
    <p>This opens the table to your home network. Until then the link works only on this computer.</p>
  {:else if reach}
    <p>
      The link works only on this computer. For phones, join a network and start with <code>storytable --lan</code>.
    </p>
  {/if}
  <div class="link">
    <input bind:this={field} readonly value={link} aria-label={label} data-link onfocus={() => field.select()} />
    <button class="button round" aria-label="Copy the link" onclick={copyLink}><Copy aria-hidden="true" /></button>
  </div>
  {#if reach?.can_open && reach.open && reach.urls.length > 1}
    <label>
      Phones can’t reach it? Try another address
      <select value={reach.chosen} onchange={(event) => open(event.currentTarget.value)}>
        {#each reach.urls as url (url)}<option>{url}</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  .invite,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    justify-items: center;
    text-align: center;
  }
  svg[role='img'] {
    width: var(--code, 180px);
    border-radius: 10px;
    background: #fff;
  }
  .link {
    display: flex;
    gap: 6px;
    width: 100%;
  }
  input,
  select {
    flex: 1;
    min-width: 0;
    min-height: 44px;
    padding: 0 0.6rem;
    border: 1.5px solid var(--faded);
    border-radius: 12px;
    color: var(--ink);
    background: #fff;
  }
</style>
