<!-- The one button that opens any of our files: what "Save to a file" made, a record, or an edition. -->
<script lang="ts">
  import Folder from '~icons/ph/folder-open-bold';
  import { api, messageOf } from '../api/http';
  import { sentence } from '../editor-kit/english';
  import { go } from '../router.svelte';
  import { addEdition, saveEdition } from '../storage/editions';
  import { isSheet, kindOf, textOf } from '../storage/files';
  import { importAll, type Imported } from '../storage/keepsake';
  import { keepRecord } from '../storage/record';
  import FileButton from '../ui/FileButton.svelte';
  import { hush, say } from '../ui/toast.svelte';
  import { m, t, type Words } from '../words/message';
  import { savedAs } from './editions';
  import { describeImport } from './imported';

  interface Props {
    onimport: (imported: Imported[]) => void;
    /** Takes a spreadsheet, on a page that knows which game it is for. */
    onsheet?: (file: File) => Promise<void>;
  }
  const { onimport, onsheet }: Props = $props();

  /** The engine tells of a fault in a record or an edition in English. */
  let trouble = $state.raw<{ what: Words; why?: Words } | null>(null);

  async function bringIn(file: File): Promise<void> {
    const imported = await importAll(file);
    const outcome = describeImport(imported);
    if (outcome.isWhole) say(outcome.text);
    else trouble = { what: outcome.text };
    onimport(imported);
  }

  async function replay(file: File): Promise<void> {
    const { record, warnings } = await api.readRecord(file);
    keepRecord(record);
    go('/replay');
    if (warnings[0]) say(m.lobby_lines_passed_over(), sentence(warnings[0]));
  }

  async function edit(file: File): Promise<void> {
    const { edition } = await api.readEdition(file);
    const same = await savedAs(edition);
    if (same) saveEdition({ ...same, exported: true });
    go(`/edit/${same?.id ?? addEdition(edition, true)}`);
    if (same) say(m.lobby_edition_was_here());
  }

  async function open(file: File): Promise<void> {
    trouble = null;
    hush();
    try {
      if (onsheet && (await isSheet(file))) return await onsheet(file);
      const readers = { keepsake: bringIn, record: replay, edition: edit };
      await readers[kindOf(await textOf(file))](file);
    } catch (error) {
      trouble = { what: m.lobby_file_unopened({ file: file.name }), why: messageOf(error) };
    }
  }
</script>

<FileButton onfile={open}><Folder aria-hidden="true" />{t.lobby_open_file()}</FileButton>
{#if trouble}<p class="alert" role="alert">
    {trouble.what} <span lang={typeof trouble.why === 'string' ? 'en' : undefined}>{trouble.why}</span>
  </p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
</style>
