<!-- The editor: how far the checking has got, a game's tabs of cards, and what can be done with the edition. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Download from '~icons/ph/download-simple-bold';
  import Flask from '~icons/ph/flask-bold';
  import Play from '~icons/ph/play-fill';
  import Share from '~icons/ph/share-network-bold';
  import Table from '~icons/ph/table-bold';
  import Warning from '~icons/ph/warning-fill';
  import { titleOf, type Edition } from '../api/edition';
  import type { Checked, FieldFault } from '../api/wire';
  import { setDraft, type Draft } from '../editor-kit/draft.svelte';
  import FieldError from '../editor-kit/FieldError.svelte';
  import { enterMovesOn } from '../editor-kit/focus';
  import { sameControlTwice } from '../editor-kit/second-tap';
  import TextInput from '../editor-kit/TextInput.svelte';
  import Undo from '../editor-kit/Undo.svelte';
  import Lab from '../lab/Lab.svelte';
  import ShareEdition from '../lobby/ShareEdition.svelte';
  import { go } from '../router.svelte';
  import { chooseMyBox, myBox } from '../storage/editions';
  import type { AnyGame } from '../table/game';
  import { download } from '../ui/download';
  import Segments from '../ui/Segments.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import Progress from './Progress.svelte';
  import SheetDialog from './SheetDialog.svelte';
  import WalkProgress from './WalkProgress.svelte';
  import { takeSheet } from './handed';

  const { game, draft, builtIn }: { game: AnyGame; draft: Draft; builtIn: Edition } = $props();
  const { edition, checked, editor } = $derived(draft);
  const self = setDraft(untrack(() => draft));

  let sharing = $state(false);
  let sheet = $state.raw(takeSheet());
  let lab: ReturnType<typeof Lab>;
  let mine = $state(myBox(self.edition.game)?.id === self.id);
  const Contents = $derived(editor.tabs[draft.tab]?.Contents);

  $effect(() => draft.save());
  $effect(() => () => self.close());

  const tabs = $derived(
    editor.tabs.map((one, value) => {
      const [{ label, paths }, changed] = [one, one.changed?.(edition)];
      const left = draft.standInsIn(...paths).length;
      const faulty = paths.some((path) => draft.faultsIn(path).length > 0);
      const unfinished = paths.some((path) => draft.isUnfinished(path));
      return {
        value,
        label,
        note: faulty
          ? 'to fix'
          : unfinished
            ? 'to do'
            : left > 0
              ? `${left} left`
              : changed
                ? `${changed} changed`
                : '✓',
      };
    }),
  );

  /** Brings a fault's field into view. */
  async function showFault(fault: FieldFault): Promise<void> {
    const { path } = fault;
    draft.turnTo(path);
    await tick();
    const shown = [...document.querySelectorAll<HTMLElement>('[data-fault]')];
    const error = shown.find(({ dataset }) => dataset.fault === path);
    error?.closest('[data-field]')?.querySelector<HTMLElement>('input, textarea')?.focus({ preventScroll: true });
    error?.scrollIntoView({ block: 'center' });
    const need = draft.faultsIn(path)[0] ? 'needs fixing' : 'has still to be entered';
    say(`Something ${need} first. ${error ? 'It is marked in red.' : draft.sentence(fault)}`);
  }

  /** Goes ahead if the edition can be played, and otherwise shows its first fault. */
  const ifValid = (then: (checked: Checked<Edition, unknown>) => void): Promise<void> =>
    attempt(async () => {
      const latest = await draft.check();
      return latest.faults[0] ? showFault(latest.faults[0]) : then(latest);
    });

  function play(): void {
    // Set-up reads it from storage, where another tab may have deleted it.
    draft.store();
    go(`/new/${edition.game}/${draft.id}`);
  }

  function save({ toml }: { toml: string }): void {
    download(`${titleOf(edition)}.toml`, 'application/toml', toml);
    if (!draft.deleted) draft.store(true);
  }

  /** Export waits for a valid edition, since no other will open again. Work that is about to be lost cannot wait. */
  const rescue = (): Promise<void> =>
    attempt(async () => {
      const latest = await draft.check();
      save(latest);
      if (!latest.faults[0]) return;
      await showFault(latest.faults[0]);
      say('The file has this fault too. It will open once that is fixed in it.');
    });

  function setMine(on: boolean): void {
    mine = on;
    chooseMyBox(edition.game, on ? draft.id : null);
  }
</script>

<svelte:window
  onstorage={() => (draft.reload(), (mine = myBox(edition.game)?.id === draft.id))}
  onbeforeunload={(event) => draft.saved || event.preventDefault()}
/>

<div class="editor" {@attach sameControlTwice}>
  {#if !draft.saved}
    <p class="alert" role="alert">
      <Warning aria-hidden="true" />
      <span>This browser’s storage is full or turned off, so your changes last only until this page closes.</span>
      <button class="button" onclick={rescue}>Save as a file</button>
    </p>
  {/if}
  {#if draft.deleted}
    <p class="alert" role="alert">
      <Warning aria-hidden="true" /><span>This edition was deleted in another tab.</span>
      <button class="button" onclick={() => draft.store()}>Keep it after all</button>
    </p>
  {/if}
  {#if draft.checkError}
    <p class="alert" role="alert">
      <Warning aria-hidden="true" /><span>Your latest changes have not been checked yet. {draft.checkError}</span>
    </p>
  {/if}
  <section class="panel about" aria-label="This edition">
    <TextInput label="The edition’s name" bind:value={edition.name} />
    <FieldError path="name" />
    {#if draft.walk.part}<WalkProgress />{:else}
      <Progress all={draft.printed.length} left={draft.standIns.length} totals={checked.totals} />
    {/if}
    {#each checked.warnings.slice(0, 3) as warning (warning.path + warning.cause)}
      <button class="stand-in slip" data-warning onclick={() => draft.turnTo(warning.path)}>
        <Warning aria-hidden="true" /><span><b>Is this meant?</b> {draft.sentence(warning)}</span>
      </button>
    {/each}
  </section>
  <section class="cards" aria-label="Its cards" {@attach enterMovesOn()}>
    <div class="tabs">
      <Segments label="What to edit" options={tabs} value={draft.tab} onchange={(chosen) => (draft.tab = chosen)} />
    </div>
    <Contents />
    {#if !draft.opened}<Undo />{/if}
  </section>
  <section class="panel uses" aria-label="Using this edition">
    <Switch label="This is my box" note="“Play” uses it in this browser." checked={mine} onchange={setMine} />
    <button class="button primary large" onclick={() => ifValid(play)}>
      <Play aria-hidden="true" />Play with it
    </button>
    <div class="pair">
      <button class="button" onclick={() => ifValid(() => lab.show())}>
        <Flask aria-hidden="true" />Run the lab
      </button>
      <button class="button" onclick={() => ifValid(save)}><Download aria-hidden="true" />Export</button>
      <button class="button" onclick={() => (sheet = {})}><Table aria-hidden="true" />Spreadsheet</button>
      <button class="button" onclick={() => ifValid(() => (sharing = true))}>
        <Share aria-hidden="true" />Share
      </button>
    </div>
    {#if !draft.exported}
      <small class="unexported">
        <b>Your changes are only in this browser,</b> which may clear them after some weeks away. Export a file to keep them.
      </small>
    {:else if draft.saved}
      <small>Saved in this browser as you type. Export a file to keep it.</small>
    {/if}
  </section>
</div>

{#if sheet}<SheetDialog {draft} first={sheet.file} onclose={() => (sheet = null)} />{/if}
{#if sharing}
  <ShareEdition link={checked.catalog?.link} onclose={() => (sharing = false)}>
    <label>
      The name that they will see <TextInput label="The name that they will see" bind:value={edition.name} />
    </label>
  </ShareEdition>
{/if}
<Lab bind:this={lab} {game} {draft} {builtIn} />

<style>
  .editor,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
  }
  .panel {
    gap: 10px;
    padding: 12px;
  }
  label {
    display: grid;
    gap: 4px;
    font-weight: 800;
  }
  .tabs {
    border-radius: 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  .pair {
    display: grid;
    grid-template-columns: auto auto;
    gap: 8px;
    margin-top: 3px;
  }
  .pair .button {
    padding-inline: 0.5em;
  }
  small {
    font-size: 0.875rem;
    line-height: 1.2;
    color: var(--muted);
  }
  .unexported b {
    font-weight: 900;
    color: #ffe08a;
  }
  .alert {
    position: sticky;
    top: 4px;
    z-index: 5;
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    line-height: 1.2;
  }
  .slip {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 4px 10px;
    text-align: left;
  }
  .alert span {
    flex: 1 1 14rem;
  }
  @media (min-width: 900px) {
    .editor {
      grid-template: auto auto auto 1fr / minmax(0, 1fr) 18.5rem;
      gap: 0 24px;
    }
    .alert,
    .about {
      margin-bottom: 14px;
    }
    .cards {
      grid-area: 3 / 1 / 5;
    }
    .about {
      grid-area: 3 / 2;
    }
    .uses {
      position: sticky;
      top: 14px;
      grid-area: 4 / 2;
      align-self: start;
    }
  }
</style>
