<!-- `/home-screen`: in an iPhone's browser, the steps to an icon. In the icon, the place to paste what was copied. -->
<script lang="ts">
  import { go, href } from '../router.svelte';
  import { isAppleIcon } from '../ui/apple';
  import { copy } from '../ui/share';
  import { slots } from '../ui/slots';
  import StepsPage from '../ui/StepsPage.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { m, t } from '../words/message';
  import { gatherTables, pack, unpack, type Parcel } from './home-screen';

  /** Read beforehand, since Safari copies only in the tap itself. */
  let tables = $state.raw<Parcel['tables'] | null>(null);
  if (!isAppleIcon) void attempt(async () => (tables = await gatherTables()));
  let copied = $state(false);

  async function copyParcel(): Promise<void> {
    copied = await copy(pack(tables ?? []));
    if (!copied) say(m.home_screen_not_copied());
  }

  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    void attempt(async () => {
      await unpack(text);
      go('/', true);
      say(m.home_screen_arrived());
    });
  }

  /** Marks the name of a button within a step, wherever the language puts it. */
  const bold = (name: string): string => `\0${name}\0`;
</script>

<svelte:head><title>{t.home_screen_tab()}</title></svelte:head>

{#snippet step(text: string)}
  {#each text.split('\0') as part, index (index)}{#if index % 2}<b>{part}</b>{:else}{part}{/if}{/each}
{/snippet}

<StepsPage heading={isAppleIcon ? t.home_screen_bring() : t.home_screen_heading()}>
  {#if isAppleIcon}
    <p>{t.home_screen_apart()}</p>
    <ol>
      <li>
        {@render step(
          t.home_screen_step_browser({ link: bold(t.home_screen_link()), copy: bold(t.home_screen_copy()) }),
        )}
      </li>
      <li>
        <label>
          {@render step(t.home_screen_step_paste({ paste: bold(t.home_screen_apple_paste()) }))}<input
            inputmode="none"
            {onpaste}
          />
        </label>
      </li>
    </ol>
  {:else}
    <ol>
      <li>
        {t.home_screen_step_copy()}
        <button class="button primary" disabled={!tables} onclick={copyParcel}>
          {copied ? t.home_screen_copied() : t.home_screen_copy()}
        </button>
      </li>
      <li>
        {@render step(
          t.home_screen_step_add({
            share: bold(t.home_screen_apple_share()),
            more: bold('•••'),
            add: bold(t.home_screen_apple_add()),
          }),
        )}
      </li>
      <li>{@render step(t.home_screen_step_bring({ bring: bold(t.home_screen_bring()) }))}</li>
      {#if slots.OfflineCopy}
        <li>{t.home_screen_step_offline()}</li>
      {/if}
    </ol>
  {/if}
  {#snippet foot()}<a class="button large" href={href('/')}>{t.home_screen_back()}</a>{/snippet}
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
