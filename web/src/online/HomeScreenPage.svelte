<!-- `/home-screen`: in an iPhone's browser, the steps to an icon. In the icon, the place to paste what was copied. -->
<script lang="ts">
  import { go, href } from '../router.svelte';
  import { isAppleIcon } from '../ui/apple';
  import { copy } from '../ui/share';
  import { slots } from '../ui/slots';
  import StepsPage from '../ui/StepsPage.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { gatherTables, pack, unpack, type Parcel } from './home-screen';

  /** Read beforehand, since Safari copies only in the tap itself. */
  let tables = $state.raw<Parcel['tables'] | null>(null);
  if (!isAppleIcon) void attempt(async () => (tables = await gatherTables()));
  let copied = $state(false);

  async function copyParcel(): Promise<void> {
    copied = await copy(pack(tables ?? []));
    if (!copied) say('This browser would not copy them.');
  }

  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    void attempt(async () => {
      await unpack(text);
      go('/', true);
      say('Your things are here. Play from this icon from now on.');
    });
  }
</script>

<svelte:head><title>Home Screen · storytable</title></svelte:head>

<StepsPage heading={isAppleIcon ? 'Bring your things' : 'On your Home Screen'}>
  {#if isAppleIcon}
    <p>This icon does not share the browser’s games, editions or settings.</p>
    <ol>
      <li>In the browser, open storytable, then <b>Put it on your Home Screen</b> and <b>Copy my things</b>.</li>
      <li>
        <label>Hold a finger in this box, and choose <b>Paste</b>.<input inputmode="none" {onpaste} /></label>
      </li>
    </ol>
  {:else}
    <ol>
      <li>
        The icon starts empty, so take your games along. The copy holds your seats: send it to nobody.
        <button class="button primary" disabled={!tables} onclick={copyParcel}>
          {copied ? 'Copied' : 'Copy my things'}
        </button>
      </li>
      <li>Tap <b>Share</b>, which may be under <b>•••</b>, and then <b>Add to Home Screen</b>.</li>
      <li>Open the new icon. Under the games, tap <b>Bring your things</b>, and paste.</li>
      {#if slots.OfflineCopy}
        <li>Keep it open, with a signal, until it says that both games work without one.</li>
      {/if}
    </ol>
  {/if}
  {#snippet foot()}<a class="button large" href={href('/')}>Back to the games</a>{/snippet}
</StepsPage>

<style>
  ol {
    gap: 14px;
  }
  button,
  input {
    width: 100%;
    margin-top: 8px;
  }
  input {
    min-height: 64px;
    border: 2px dashed var(--heading);
    border-radius: 12px;
    background: none;
  }
</style>
