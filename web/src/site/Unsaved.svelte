<!-- Says why a table's moves are not being stored, if they are not, and offers the game as a file. -->
<script lang="ts">
  import Download from '~icons/ph/download-simple-bold';
  import { loadTable } from '../storage/tables';
  import { downloadRecord } from '../ui/download';
  import { attempt } from '../ui/toast.svelte';
  import { unsaved } from './status.svelte';
  import { fullRecord } from './transport';

  const { id }: { id: string } = $props();
  const save = (): void => void attempt(async () => downloadRecord(loadTable(id).game, await fullRecord(id)));
</script>

{#if unsaved.has(id)}
  <p class="alert">
    {unsaved.get(id) === 'full' ? 'This browser’s storage is full' : 'This browser is blocking storage'}, so the latest
    moves will be lost when the page closes.
  </p>
  <p>To keep the game, save it as a file. “Open a file”, under Past games, opens it, and you can play on from there.</p>
  <button class="button" onclick={save}><Download aria-hidden="true" />Save it as a file</button>
{/if}
