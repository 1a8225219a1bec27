<!-- A small card for the list, for the pieces that the table draws only at full size. It fills its box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    src: string;
    title: string;
    /** On paper, like a page of the book, or else dark, like the Wizard's cards. */
    paper?: boolean;
    corner: Snippet;
    children: Snippet;
  }
  const { src, title, paper = false, corner, children }: Props = $props();
</script>

<span class={['tile', { light: paper }]}>
  <img {src} alt="" />
  <span class="corner">{@render corner()}</span>
  <b>{title}</b>
  <span class="text">{@render children()}</span>
</span>

<style>
  .tile {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2.5cqw;
    height: 100%;
    padding: 4cqw;
    overflow: hidden;
    border-radius: 7cqw;
    text-align: center;
    color: var(--light);
    background: linear-gradient(#0c3d2c, #04170f) #082b20;
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 5px 9px #0008;
  }
  img {
    flex: 1 1 0;
    width: 100%;
    min-height: 24%;
    max-height: 62%;
    border-radius: 4cqw 4cqw 0 0;
    object-fit: cover;
  }
  .corner {
    --icon: 1em;
    position: absolute;
    inset: 0 0 auto auto;
    display: flex;
    align-items: center;
    padding: 0.15em 0.45em 0.1em;
    border-bottom-left-radius: 0.6em;
    font-size: max(11px, 10cqw);
    font-weight: 900;
    color: var(--ink);
    background: var(--gold);
  }
  b {
    font:
      700 max(10px, 9.5cqw) / 1.05 Fraunces,
      serif;
    overflow-wrap: anywhere;
    color: var(--gold);
  }
  .text {
    flex: 0 0 auto;
    display: grid;
    align-content: center;
    gap: 0.2em;
    min-height: 22%;
    font-size: max(8px, 7.4cqw);
    font-weight: 700;
    line-height: 1.12;
    overflow-wrap: anywhere;
  }
  .light {
    color: var(--ink);
    background: var(--paper);
  }
  .light b {
    color: var(--heading);
  }
  .light .corner {
    color: #c9ffe6;
    background: #0b4a35;
  }
</style>
