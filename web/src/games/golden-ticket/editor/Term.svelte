<!-- A number that is printed on the board, and what the box has if this differs. -->
<script lang="ts">
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';

  interface Props {
    /** What it is a number of, and then its name among others of that. */
    of: string;
    label: string;
    path: string;
    printed: number;
    /** None while it is as printed. */
    value: number | undefined;
  }
  let { of, label, path, printed, value = $bindable() }: Props = $props();
</script>

<div class={{ changed: value !== undefined }} data-field={path}>
  <span>{label}</span>
  <NumberInput
    label="{of}: {label}"
    bind:value={() => value ?? printed, (number) => (value = number === printed ? undefined : number)}
  />
  {#if value !== undefined}
    <button class="button" onclick={() => (value = undefined)}>The box has {printed}: put it back</button>
  {/if}
  <FieldError {path} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 4.2rem minmax(0, 1fr);
    align-items: center;
    gap: 6px;
    padding: 3px 6px;
    border-radius: 12px;
    font-weight: 800;
  }
  .changed {
    padding-block: 6px 9px;
    background: #7b45b026;
  }
  button,
  div > :global(p) {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
