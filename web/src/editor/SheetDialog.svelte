<!-- Cards from a spreadsheet, as a file or as pasted rows. What was understood is shown before anything changes. -->
<script lang="ts">
  import Download from '~icons/ph/download-simple-bold';
  import Folder from '~icons/ph/folder-open-bold';
  import { titleOf, type Edition } from '../api/edition';
  import { api, messageOf } from '../api/http';
  import type { Draft } from '../editor-kit/draft.svelte';
  import { sentence } from '../editor-kit/english';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download';
  import FileButton from '../ui/FileButton.svelte';
  import { guard } from '../ui/guard';
  import { attempt } from '../ui/toast.svelte';

  interface Props {
    draft: Draft;
    /** The rows to begin with. */
    first?: File;
    onclose: () => void;
  }
  const { draft, first, onclose }: Props = $props();

  /** How long typing must pause before the rows are read. */
  const PAUSE = 300;

  let text = $state('');
  let rows = $derived<Blob | undefined>(first);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reading = $derived(rows && api.importSheet($state.snapshot(draft.edition), rows));

  function oninput(): void {
    clearTimeout(timer);
    rows = undefined;
    timer = setTimeout(() => (rows = text.trim() ? new Blob([text]) : undefined), PAUSE);
  }

  async function onfile(file: File): Promise<void> {
    clearTimeout(timer);
    [text, rows] = ['', new Blob([await file.arrayBuffer()])];
  }

  function use(edition: Edition): void {
    void draft.undoably('The sheet’s cards are in.', () => draft.replace(edition));
    onclose();
  }

  const save = async (): Promise<void> =>
    download(`${titleOf(draft.edition)}.csv`, 'text/csv;charset=utf-8', (await draft.check()).csv);
</script>

<Dialog title="Cards from a spreadsheet" wide {onclose}>
  <p>{draft.editor.sheet} The rows take the place of those that are here. Save a file as “CSV UTF-8”.</p>
  <textarea
    aria-label="Pasted rows"
    placeholder="Paste the rows, with their headings"
    rows="3"
    wrap="off"
    spellcheck="false"
    bind:value={text}
    {oninput}></textarea>
  <div class="pair">
    <FileButton {onfile}><Folder aria-hidden="true" />Open a sheet</FileButton>
    <button class="button" onclick={() => attempt(save)}><Download aria-hidden="true" />Save as a sheet</button>
  </div>
  {#await reading then sheet}
    {#if sheet}
      {const { edition, cards, faults, warnings } = $derived(sheet)}
      {#if faults.length > 0}
        <ul class="alert" role="alert">
          {#each faults as fault, index (index)}<li>{sentence(fault)}</li>{/each}
        </ul>
      {/if}
      {#each warnings as warning, index (index)}<p class="stand-in">{sentence(warning)}</p>{/each}
      <ul class="cards" role="list" data-understood>
        {#each cards as { name, holds, differs }, index (index)}
          <li class={{ differs }}>
            <b>{name}</b>
            {holds} <small>{differs ? '' : '(as it is now)'}</small>
          </li>
        {/each}
      </ul>
      {#if edition}
        <button class="button primary large" {@attach guard('use', false)} onclick={() => use(edition)}>
          Use {cards.length === 1 ? 'this row' : `these ${cards.length} rows`}
        </button>
      {/if}
    {/if}
  {:catch error}
    <p class="alert" role="alert">That could not be read. {messageOf(error)}</p>
  {/await}
</Dialog>

<style>
  textarea {
    flex: none;
    padding: 0.45em 0.65em;
    border: 1.5px solid #8d7d5e;
    border-radius: 12px;
    font: inherit;
    color: var(--ink);
    background: #fff;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 8px;
  }
  ul {
    display: grid;
    gap: 4px;
    line-height: 1.25;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .cards li {
    padding-left: 0.6em;
    border-left: 4px solid transparent;
  }
  .cards .differs {
    border-color: var(--gold);
  }
  b {
    font-weight: 900;
  }
  .primary {
    position: sticky;
    bottom: 0;
  }
</style>
