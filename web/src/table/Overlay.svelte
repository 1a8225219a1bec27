<!-- A cutscene, cover or result that takes over the screen. Escape does what its main button does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { linesIn } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { speaker } from '../speech/speaker.svelte';
  import { guard } from '../ui/guard';
  import { modal } from '../ui/modal.svelte';
  import type { Words } from '../words/message';
  import { getTable } from './model';

  interface Props {
    label: Words;
    /** Whether the table shows through. */
    sheer?: boolean;
    /** The milliseconds after which it moves on by itself for a spectator, who may be a television. */
    lingers?: number;
    /** What is read aloud, and again as it changes, in place of all that is written on it. */
    spoken?: Words;
    onnext?: () => void;
    children: Snippet;
  }
  const { label, sheer = false, lingers, spoken, onnext, children }: Props = $props();
  const table = getTable();

  /** How far it lets a spectator fall behind the players, who may have gone on long before that. */
  const MOST_BEHIND = 2000;
  const began = performance.now();
  let scene = $state<HTMLElement>();
  $effect(() => {
    if (table.local.length > 0 || !onnext || !lingers) return;
    const read = speaker.owner ? Infinity : began + lingers;
    const ends = Math.min(read, (table.overtakenAt ?? Infinity) + MOST_BEHIND);
    if (ends === Infinity) return;
    const timer = setTimeout(onnext, ends - performance.now());
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    if (!event.repeat && !document.querySelector('dialog[data-guarded], dialog [data-guarded]')) onnext?.();
  }

  /** The browser can close a dialog regardless, on Android's Back button for one. A cover must not come off that way. */
  const reopen = ({ currentTarget }: { currentTarget: HTMLDialogElement }): void => {
    if (currentTarget.isConnected) currentTarget.showModal();
  };
</script>

<dialog
  data-overlay
  class={{ sheer }}
  {@attach modal}
  {@attach guard('', false)}
  aria-label={String(label)}
  {onkeydown}
  onclose={reopen}
>
  <div class="scene" bind:this={scene}>
    {@render children()}
    <ReadAloud
      lines={() => (spoken ? [spoken] : linesIn(scene))}
      about={String(spoken)}
      open
      hidden={table.sofa}
      place="scene"
    />
  </div>
</dialog>

<style>
  dialog {
    width: 100vw;
    height: 100dvh;
    max-width: none;
    max-height: none;
    padding: 0;
    border: 0;
    overflow: hidden auto;
    color: var(--light);
    background:
      var(--pattern),
      radial-gradient(90% 70% at 50% 40%, var(--dusk), var(--night)) var(--night);
    user-select: none;
    -webkit-user-select: none;
  }
  .sheer {
    background: #050b0adb;
  }
  dialog::backdrop {
    background: none;
  }
  .scene {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: clamp(6px, 2.2dvh, 22px);
    min-height: 100%;
    padding: 12px 14px 16px;
    overflow: hidden;
    overflow: clip;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  :global(.sofa) .scene {
    gap: 0.9rem;
    padding: 1.2rem 2rem;
  }
  :global(.sofa) .scene > :global(.primary) {
    display: none;
  }
  :global(.sofa) .sheer {
    background: #050b0af2;
  }
</style>
