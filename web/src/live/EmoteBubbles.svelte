<!-- Emotes and the bots' excuses, as bubbles beside whoever they are from. -->
<script lang="ts">
  import { getTable, nameOf } from '../table/model';
  import { t } from '../words/message';
  import { EMOTES, type Bubble } from './emotes.svelte';

  const { emotes }: { emotes: Bubble[] } = $props();
  const table = getTable();

  const beside = (seat: number) => (node: HTMLElement) => {
    const box = document.querySelector(`[data-spot="seat:${seat}"]`)?.getBoundingClientRect();
    const left = (box?.left ?? 0) + Math.min(box?.width ?? 0, 120) / 2 - node.offsetWidth / 3;
    node.style.left = `${Math.max(4, Math.min(left, innerWidth - node.offsetWidth - 4))}px`;
    const top = (box?.top ?? 0) + Math.min(box?.height ?? 0, 60) * 0.7;
    node.style.top = `${Math.min(top, innerHeight - node.offsetHeight - 4)}px`;
  };
</script>

<aside aria-label={t.table_emotes_label()} aria-live="polite">
  {#each emotes as emote (emote)}
    {const { word, Picture } = $derived('id' in emote ? EMOTES[emote.id] : { word: emote.words, Picture: null })}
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
    width: max-content;
    max-width: 15rem;
    padding: 5px 12px 5px 9px;
    border-radius: 6px 24px 24px;
    font-weight: 900;
    line-height: 1.15;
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
  :global(.sofa) p {
    gap: 0.4rem;
    max-width: 22rem;
    padding: 0.3rem 0.9rem 0.3rem 0.6rem;
    border-radius: 0.3rem 1.4rem 1.4rem;
    font-size: 1.3rem;
  }
  :global(.sofa) p > :global(svg) {
    font-size: 2rem;
  }
  @keyframes pop {
    from {
      transform: scale(0.2);
    }
  }
</style>
