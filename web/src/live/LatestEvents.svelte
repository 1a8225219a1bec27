<!-- The latest that has happened, in as many whole sentences as fit. A tap opens the log. -->
<script lang="ts">
  import Log from '../table/Log.svelte';
  import { getTable, newsWithin } from '../table/model';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import { fit } from '../ui/fit';
  import { t } from '../words/message';

  const { brief }: { brief: boolean } = $props();
  const table = getTable();

  const text = $derived(newsWithin(table, brief ? 52 : 80).join(' '));
  let open = $state(false);
</script>

<button class={{ brief }} title={t.table_open_log()} {@attach guard('', false)} onclick={() => (open = true)}>
  <span {@attach fit(text)}>{text}</span><span class="unseen">{t.table_open_log_spoken()}</span>
</button>
{#if open}<Dialog title={t.table_log_title()} onclose={() => (open = false)}><Log /></Dialog>{/if}

<style>
  button {
    flex: 2.4 1 0;
    min-width: 0;
    min-height: 44px;
    border-radius: 10px;
    line-height: 1.15;
    text-wrap: balance;
    color: var(--news, var(--muted));
  }
  .brief {
    font-size: 0.9rem;
  }
  span:first-child {
    display: block;
    max-height: 46px;
    overflow: hidden;
  }
  span:first-child:global([data-unfit]) {
    max-height: none;
  }
</style>
