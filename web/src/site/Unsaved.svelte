<!-- Says why a table's moves are not being stored, if they are not, and offers the game as a file. -->
<script lang="ts">
  import Download from '~icons/ph/download-simple-bold';
  import { loadTable } from '../storage/tables';
  import { downloadRecord } from '../ui/download';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { ownTransport } from './routing';
  import { unsaved } from './status.svelte';

  const { id }: { id: string } = $props();
  const save = (): void =>
    void attempt(async () => downloadRecord(loadTable(id).game, await (await ownTransport()).fullRecord(id)));
</script>

{#if unsaved.has(id)}
  <p class="alert">{unsaved.get(id) === 'full' ? t.front_site_storage_full() : t.front_site_storage_blocked()}</p>
  <p>{t.front_site_how_to_keep()}</p>
  <button class="button" onclick={save}><Download aria-hidden="true" />{t.front_site_save()}</button>
{/if}
