<!-- Whether a value matches the owner's box. It is a stand-in until this is ticked. -->
<script lang="ts">
  import Tick from '~icons/ph/check-bold';
  import { getDraft } from './draft.svelte';
  import { mark } from './stand-ins';

  const { path, label }: { path: string; label: string } = $props();
  const draft = getDraft();
  const open = $derived(draft.standIns.includes(path));
</script>

<button
  type="button"
  role="checkbox"
  aria-checked={!open}
  aria-label="{label} matches my box"
  onclick={() => (open ? draft.confirm(path) : mark(draft.edition, path))}
>
  <span class={{ open }}><i><Tick aria-hidden="true" /></i>{open ? 'Stand-in' : ''}</span>
</button>

<style>
  /* It takes a line's height, and a finger's room. */
  button {
    flex: none;
    min-width: 44px;
    height: 44px;
    margin-block: -9px;
    border-radius: 22px;
  }
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    padding: 2px;
    border: 1.5px dashed transparent;
    border-radius: 1em;
    font-size: 0.8125rem;
    font-weight: 900;
    vertical-align: middle;
  }
  i {
    display: grid;
    place-items: center;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    font-size: 10px;
    color: #fff;
    background: #14804d;
  }
  .open {
    padding-right: 0.45em;
    border-color: #96620b;
    color: #4d2c00;
    background: #ffe08a;
  }
  .open i {
    color: transparent;
    background: #fff;
    box-shadow: inset 0 0 0 1.5px #96620b;
  }
</style>
