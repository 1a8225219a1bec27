<!-- A whole number, to type or to step. Which numbers will do is for the engine to say. -->
<script lang="ts">
  import Minus from '~icons/ph/minus-bold';
  import Plus from '~icons/ph/plus-bold';
  import { say } from '../ui/toast.svelte';
  import { getDraft } from './draft.svelte';

  interface Props {
    label: string;
    value: number;
    /** Without its buttons, where there is no room for them. */
    bare?: boolean;
    /** For a number that cannot be 0, which then stands for none entered. */
    required?: boolean;
  }
  let { label, value = $bindable(), bare = false, required = false }: Props = $props();
  const { walk } = getDraft();

  // An iPhone's keypad has no Enter. For `number` it shows the whole keyboard's figures, which have one.
  const keyboard = $derived(walk.part ? { type: 'number' } : { inputmode: 'numeric' as const });

  /** What is in the box, while that is no whole number. The value is then the one from before the typing began. */
  let stray = $state<string | null>(null);
  let before = 0;

  function step(by: number): void {
    stray = null;
    before = value = Math.max(0, value + by);
  }

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typed = currentTarget.value.normalize('NFKC').replace('−', '-').trim();
    stray = /^-?\d{1,9}$/.test(typed) ? null : currentTarget.value;
    value = stray === null ? Number(typed) : before;
    if (!/^-?\d{0,9}$/.test(typed))
      say(`“${typed}” will not do: this takes a small whole number, so it stays at ${before}.`);
  }

  function onfocus({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    before = value;
    currentTarget.select();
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
    {...keyboard}
    {required}
    enterkeyhint="next"
    autocomplete="off"
    aria-label={label}
    aria-invalid={Boolean(stray)}
    value={stray ?? (required && value === 0 ? '' : value)}
    {oninput}
    {onkeydown}
    {onfocus}
    onblur={() => (stray = null)}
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
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  [aria-invalid='true'] {
    color: var(--danger);
    text-decoration: underline wavy;
  }
  .bare {
    min-width: 44px;
  }
</style>
