<!-- A choice of one number among many, from a list. -->
<script lang="ts">
  import type { Words } from '../words/message';

  interface Props {
    label: Words;
    options: { value: number; label: Words }[];
    value: number;
    onchange: (value: number) => void;
  }
  const { label, options, value, onchange }: Props = $props();
</script>

<label>
  <b>{label}</b>
  <select {value} onchange={(event) => onchange(Number(event.currentTarget.value))}>
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 3px;
  }
  b {
    font-weight: 800;
  }
  select {
    min-height: 44px;
    padding: 0 0.5em;
    border: 1.5px solid var(--rim);
    border-radius: 12px;
    font-weight: 800;
    color: var(--ink);
    background: var(--paper);
  }
</style>
