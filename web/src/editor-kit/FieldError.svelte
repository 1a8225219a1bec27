<!-- What the engine has against the value at a path, if anything. -->
<script lang="ts">
  import Warning from '~icons/ph/warning-fill';
  import { getDraft } from './draft.svelte';

  /** With `deep`, against anything inside that value too. */
  const { path, deep = false }: { path: string; deep?: boolean } = $props();
  const draft = getDraft();
  const fault = $derived(draft.faultsIn(path).find((fault) => deep || fault.path === path));
</script>

{#if fault}<p role="alert" data-fault={fault.path}><Warning aria-hidden="true" />{draft.sentence(fault)}</p>{/if}

<style>
  p {
    display: flex;
    gap: 0.4em;
    padding: 0.3em 0.6em;
    border-radius: 9px;
    font-size: 0.95rem;
    font-weight: 800;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
    color: #fff;
    background: var(--danger);
  }
  p > :global(svg) {
    flex: none;
  }
</style>
