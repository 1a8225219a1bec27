<!-- A link to one of our pages, as a QR code and as text, at an address that other devices can reach. -->
<script lang="ts">
  import Copy from '~icons/ph/copy-bold';
  import Share from '~icons/ph/share-network-bold';
  import Wifi from '~icons/ph/wifi-high-bold';
  import { api } from '../api/http';
  import type { LanStatus } from '../api/wire';
  import { href } from '../router.svelte';
  import { canShare, copy, share } from './share';
  import { slots } from './slots';
  import { attempt, say } from './toast.svelte';
  import { around, m, t } from '../words/message';
  import QrCode from './QrCode.svelte';
  import { sharedOrigin } from './reach';

  interface Props {
    path: string;
    fragment: string;
    label: string;
    isInvitation?: boolean;
  }
  const { path, fragment, label, isInvitation = false }: Props = $props();
  const COMMAND = 'storytable --lan';
  const hasServer = !slots.NeedsServer;

  let reach = $state.raw<LanStatus | null>(null);
  $effect(() => void (hasServer && attempt(async () => (reach = await api.reach()))));

  const elsewhere = $derived(hasServer ? sharedOrigin(reach) : location.origin);
  const link = $derived(`${elsewhere ?? location.origin}${href(path)}${fragment && `#${fragment}`}`);

  const open = (url?: string): void => void attempt(async () => (reach = await api.letPhonesJoin(url)));

  let field = $state<HTMLInputElement>();
  async function copyLink(): Promise<void> {
    const copied = await copy(link);
    field?.select();
    say(copied ? m.invite_copied() : m.invite_selected());
  }
</script>

<div class="invite" data-invitation={isInvitation ? link : undefined}>
  {#if elsewhere}
    <QrCode {link} />
  {:else if reach?.can_open && !reach.open}
    <button class="button primary large" data-open-lan onclick={() => open()}>
      <Wifi aria-hidden="true" />{t.invite_let_phones_join()}
    </button>
    <p>{t.invite_opens_network()}</p>
  {:else if reach}
    {const [before, after] = $derived(around((command) => t.invite_no_network({ command })))}
    <p>{before}<code>{COMMAND}</code>{after}</p>
  {/if}
  <div class="link">
    <input bind:this={field} readonly value={link} aria-label={label} data-link onfocus={() => field?.select()} />
    <button class="button round" aria-label={t.invite_copy()} onclick={copyLink}><Copy aria-hidden="true" /></button>
    {#if canShare && elsewhere}
      <button class="button" data-share onclick={() => share(link)}>
        <Share aria-hidden="true" />{t.invite_share()}
      </button>
    {/if}
  </div>
  {#if reach?.can_open && reach.open && reach.urls.length > 1}
    <label>
      {t.invite_other_address()}
      <select value={reach.chosen} onchange={(event) => open(event.currentTarget.value)}>
        {#each reach.urls as url (url)}<option>{url}</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  code {
    white-space: nowrap;
  }
  .invite,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    justify-items: center;
    text-align: center;
  }
  .link {
    display: flex;
    gap: 6px;
    width: 100%;
  }
  /* Nobody can copy from a television. */
  :global(.sofa) .link {
    display: none;
  }
  .link .button {
    flex: none;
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
