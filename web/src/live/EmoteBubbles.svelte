<!-- Emotes, as bubbles beside whoever sent them. -->
<script lang="ts">
  import type { Emoted } from '../api/wire';
  import { getTable, nameOf } from '../table/model';
  import { EMOTES } from './emotes.svelte';

  const { emotes }: { emotes: Emoted[] } = $props();
  const table = getTable();

  const beside = (seat: number) => (node: HTMLElement) => {
    const box = document.querySelector(`[data-spot="seat:${seat}"]`)?.getBoundingClientRect();
    const left = (box?.left ?? 0) + Math.min(box?.width ?? 0, 120) / 2 - node.offsetWidth / 3;
    node.style.left = `${Math.max(4, Math.min(left, innerWidth - node.offsetWidth - 4))}px`;
    node.style.top = `${(box?.top ?? 0) + Math.min(box?.height ?? 0, 60) * 0.7}px`;
  };
</script>

<aside aria-label="Emotes" aria-live="polite">
  {#each emotes as emote (emote)}
    {const { word, Picture } = $derived(EMOTES[emote.id])}
    <p data-bubble {@attach beside(emote.seat)}>
      <Picture aria-hidden={true} /><span class="unseen">{nameOf(table, emote.seat)}:</span>{word}
    </p>
  {/each}
</aside>

<style>
  p {
    position: fixed;
    z-index: 45;
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 5px 12px 5px 7px;
    border-radius: 6px 24px 24px;
    font-weight: 900;
    white-space: nowrap;
    color: var(--ink);
    background: #fff;
    box-shadow: var(--shadow);
    pointer-events: none;
    transform-origin: 0 0;
    animation: pop 0.35s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  p > :global(svg) {
    font-size: 28px;
  }
  @keyframes pop {
    from {
      transform: scale(0.2);
    }
  }
</style>
