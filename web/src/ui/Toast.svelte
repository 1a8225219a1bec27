<!-- Shows the passing message, above any open dialog. -->
<script lang="ts">
  import { toast } from './toast.svelte';

  /** An open dialog makes all else inert, this live region included, so a screen reader is told from inside it. */
  function raise(node: HTMLElement): () => void {
    node.showPopover?.();
    const echo = Object.assign(document.createElement('p'), {
      className: 'unseen',
      role: 'alert',
      textContent: node.textContent,
    });
    [...document.querySelectorAll('dialog[open]')].at(-1)?.append(echo);
    return () => echo.remove();
  }
</script>

<div role="status">
  {#key toast.count}
    {#if toast.text}<p popover="manual" {@attach raise}>
        {toast.text}{#if toast.english}<span lang="en">{` ${toast.english}`}</span>{/if}
      </p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    /* Below a table's toolbar, and a page's way back. */
    inset: calc(env(safe-area-inset-top) + 60px) 0 auto;
    z-index: 100;
    width: fit-content;
    max-width: min(30rem, 100vw - 20px);
    margin: 0 auto;
    padding: 0.7em 1.1em;
    border: 2px solid var(--gold);
    border-radius: 14px;
    font-weight: 800;
    overflow-wrap: anywhere;
    text-align: center;
    color: var(--ink);
    background: var(--paper);
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: drop 0.25s ease-out;
  }
  :global(.sofa) p {
    inset: auto auto 0.9rem 1.2rem;
    max-width: 34rem;
    padding: 0.4rem 0.9rem;
    border-radius: 0.8rem;
    font-size: 1.15rem;
    line-height: 1.15;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translate(0, -8px);
    }
  }
</style>
