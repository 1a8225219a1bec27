<!-- A link to a table, as a QR code and as text, at an address that other devices can reach. -->
<script lang="ts">
  import Copy from '~icons/ph/copy-bold';
  import Share from '~icons/ph/share-network-bold';
  import Wifi from '~icons/ph/wifi-high-bold';
  import { api } from '../api/http';
  import type { LanStatus } from '../api/wire';
  import { href } from '../router.svelte';
  import { loadTable } from '../storage/tables';
  import { canShare, copy, share } from '../ui/share';
  import { slots } from '../ui/slots';
  import { attempt, say } from '../ui/toast.svelte';
  import { around, m, t } from '../words/message';
  import QrCode from './QrCode.svelte';
  import { sharedOrigin } from '../ui/reach';

  /** With a token, the link takes that seat to whoever opens it. */
  const { id, token, label }: { id: string; token?: string; label: string } = $props();
  const { relay } = slots;
  const COMMAND = 'storytable --lan';

  let reach = $state.raw<LanStatus | null>(null);
  let invitation = $state('');
  $effect(
    () => void attempt(async () => (relay ? (invitation = await relay.invite(id)) : (reach = await api.reach()))),
  );

  const elsewhere = $derived(relay ? location.origin : sharedOrigin(reach));
  const fragment = $derived([token, invitation].filter(Boolean).join());
  const link = $derived(`${elsewhere ?? location.origin}${href(`/t/${id}`)}${fragment && `#${fragment}`}`);

  const open = (url?: string): void => void attempt(async () => (reach = await api.letPhonesJoin(url)));

  let field = $state<HTMLInputElement>();
  async function copyLink(): Promise<void> {
    const copied = await copy(link);
    field?.select();
    say(copied ? m.invite_copied() : m.invite_selected());
  }
</script>

{#if relay?.isDown(invitation)}
  <div class="invite" data-no-relay>
    <p class="alert" role="alert">{t.invite_no_relay()}</p>
    <a class="button" href={href(`/new/${loadTable(id).game}`)}>{t.invite_one_device()}</a>
  </div>
{:else if invitation || !relay}
  <div class="invite" data-invitation={link}>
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
{/if}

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
