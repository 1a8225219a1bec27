<!-- One box of the checklist: a stand-in until it is tapped, or its value is changed. -->
<script lang="ts">
  import Tick from '~icons/ph/check-bold';
  import { confirm, doubt, unchecked, type Checklist } from './marks';

  const { list, key, label }: { list: Checklist; key: string; label: string } = $props();
  const open = $derived(unchecked(list).includes(key));
</script>

<button
  type="button"
  role="checkbox"
  aria-checked={!open}
  aria-label="{label} matches my box"
  onclick={() => (open ? confirm(list, [key]) : doubt(list, key))}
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
