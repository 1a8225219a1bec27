<!-- A whole number, to type or to step. Which numbers will do is for the engine to say. -->
<script lang="ts">
  import Minus from '~icons/ph/minus-bold';
  import Plus from '~icons/ph/plus-bold';

  interface Props {
    label: string;
    value: number;
    /** Without its buttons, where there is no room for them. */
    bare?: boolean;
  }
  let { label, value = $bindable(), bare = false }: Props = $props();

  const MOST = 999;
  const step = (by: number): number => (value = Math.min(MOST, Math.max(0, value + by)));

  /** While the box is empty, between one number and the next, the last one stands. */
  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    currentTarget.value = currentTarget.value.normalize('NFKC').replace(/\D/g, '');
    if (currentTarget.value !== '') value = Number(currentTarget.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  }
</script>

<span class={['stepper', { bare }]}>
  {#if !bare}
    <button type="button" tabindex="-1" aria-label="{label}: one fewer" onclick={() => step(-1)}>
      <Minus aria-hidden="true" />
    </button>
  {/if}
  <input
    inputmode="numeric"
    maxlength={String(MOST).length}
    autocomplete="off"
    aria-label={label}
    {value}
    {oninput}
    {onkeydown}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
  />
  {#if !bare}
    <button type="button" tabindex="-1" aria-label="{label}: one more" onclick={() => step(1)}>
      <Plus aria-hidden="true" />
    </button>
  {/if}
</span>

<style>
  .stepper {
    display: flex;
    width: 100%;
    max-width: 12rem;
    height: 46px;
    border-radius: 12px;
    color: var(--ink);
    background: #fff;
    box-shadow: inset 0 0 0 1.5px #8d7d5e;
  }
  button {
    flex: none;
    display: grid;
    place-items: center;
    width: 44px;
    font-size: 14px;
    color: #fff;
    background: var(--heading);
  }
  button:first-child {
    border-radius: 12px 0 0 12px;
  }
  button:last-child {
    border-radius: 0 12px 12px 0;
  }
  button:active {
    filter: brightness(1.3);
  }
  input {
    flex: 1;
    width: 0;
    padding: 0;
    border: 0;
    border-radius: 10px;
    font-size: 1.25rem;
    font-weight: 900;
    text-align: center;
    background: none;
    outline-offset: -3px;
  }
  .bare {
    min-width: 44px;
  }
</style>
