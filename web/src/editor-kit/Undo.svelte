<!-- What has just been done, if it can be undone. -->
<script lang="ts">
  import { guard } from '../ui/guard';
  import { getDraft } from './draft.svelte';

  const draft = getDraft();
</script>

{#if draft.lastDone}
  <p>
    <span role="alert">{draft.lastDone}</span>
    <button class="button" {@attach guard(draft.lastDone, false)} onclick={() => draft.undo()}>Undo</button>
  </p>
{/if}

<style>
  p {
    position: sticky;
    bottom: 12px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 4px 4px 4px 12px;
    border: 1.5px solid #96620b;
    border-radius: 16px;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
    color: #4d2c00;
    background: #ffe08a;
  }
  button {
    flex: none;
    border-color: #96620b;
    background: #fff;
  }
</style>
