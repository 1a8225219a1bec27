<!-- A dialog over the page, which Escape, Back, its button or a tap outside puts away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/ph/x-bold';
  import { closeOnBack } from '../router.svelte';
  import { t, type Words } from '../words/message';
  import { modal } from './modal.svelte';

  interface Props {
    title: Words;
    /** Whether the contents have a heading of their own. */
    bare?: boolean;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, bare = false, wide = false, onclose, children }: Props = $props();

  $effect(() => closeOnBack(() => onclose()));

  /** A long press opens a sheet under the finger, and lifting that finger must not close it. */
  let pressedOutside = false;

  /** `close` comes a frame after Escape, and would undo what the next keys did. A file chooser's `cancel` bubbles here. */
  function oncancel(event: Event): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  class={['paper', { wide }]}
  {@attach modal}
  aria-label={String(title)}
  {oncancel}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <button class="button round close" aria-label={t.front_close()} onclick={onclose}>
    <Close aria-hidden="true" />
  </button>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
  <div class="page" tabindex="0" role="group" aria-label={String(title)}>
    {#if !bare}<h2>{title}</h2>{/if}
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 16px);
    max-width: none;
    max-height: none;
    padding: 0;
    overflow: hidden;
    animation: rise 0.2s ease-out;
  }
  .wide {
    width: min(56rem, 100vw - 16px);
  }
  dialog::backdrop {
    background: #08040fb8;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    max-height: calc(var(--visible, 100dvh) - 24px);
    padding: 1rem;
    overflow-y: auto;
    outline-offset: -5px;
    overscroll-behavior: contain;
  }
  h2 {
    display: flex;
    align-items: center;
    min-height: 32px;
    margin-right: 44px;
    font-size: 1.6rem;
  }
  .close {
    position: absolute;
    inset: 8px 8px auto auto;
    z-index: 3;
    background: var(--paper);
  }
  @keyframes rise {
    from {
      transform: translate(0, 18px);
    }
  }
</style>
