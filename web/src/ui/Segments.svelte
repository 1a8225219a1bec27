<!-- A choice of one among a few, side by side. -->
<script lang="ts" generics="T extends string | number">
  import type { Words } from '../words/message';
  import { fit } from './fit';

  interface Props {
    label: Words;
    options: { value: T; label: Words; note?: Words }[];
    value: T;
    onchange: (value: T) => void;
  }
  const { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={String(label)} {@attach fit(options.map(({ label }) => label))}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value }}>
      <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
      {option.label}
      {#if option.note}<small>{option.note}</small>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    border: 1.5px solid var(--rim);
    border-radius: 12px;
    font-size: 0.95rem;
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 44px;
    padding: 0.2em 0.15em;
    border-radius: 10px;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .chosen {
    color: #3a1f05;
    background: linear-gradient(#ffe08a, #f0b431) #f5c550;
    box-shadow: 0 1px 3px #0005;
  }
  small {
    font-size: 0.82em;
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }
</style>
