<!-- An on-or-off setting, with a line of explanation. -->
<script lang="ts">
  import type { Words } from '../words/message';

  interface Props {
    label: Words;
    note?: Words;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, note, checked, onchange }: Props = $props();
</script>

<label>
  <span>
    <b>{label}</b>{#if note}<small>{note}</small>{/if}
  </span>
  <input type="checkbox" role="switch" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 44px;
    cursor: pointer;
  }
  b {
    font-weight: 800;
  }
  small {
    display: block;
    font-size: 0.9rem;
  }
  input {
    flex: none;
    width: 52px;
    height: 30px;
    margin: 0;
    appearance: none;
    border-radius: 15px;
    background: radial-gradient(circle, #fff 11px, transparent 12px) 0 / 30px no-repeat #82778c;
    transition: background 0.15s;
    cursor: pointer;
  }
  input:checked {
    background-position: 100%;
    background-color: #1f9d63;
  }
</style>
