<!-- The table top, live or replayed: the game's board, things in flight, close looks, and the keyboard. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Music from '../audio/Music.svelte';
  import { linesIn } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { usingKeys } from '../ui/keyboard';
  import { isLetter } from '../ui/letters';
  import Dialog from '../ui/Dialog.svelte';
  import { openDialogs } from '../ui/modal.svelte';
  import { t } from '../words/message';
  import Flying from './Flying.svelte';
  import type { BoardProps } from './game';
  import { getTable } from './model';

  const { toolbar, prompt, ontap }: BoardProps & { ontap?: () => void } = $props();
  const table = getTable();
  const { game, controls, inspector, catalog } = table;

  const choices = (): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>('main [data-state=open], main [data-do]:not([aria-disabled])'),
  ];

  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  function moveFocus(among: HTMLElement[], step: number): void {
    const index = among.findIndex((one) => one === document.activeElement);
    among.at(index < 0 ? 0 : (index + step) % among.length)?.focus();
  }

  /** A television's remote has only arrows and Enter, for the menu's button and whatever that opens. */
  function steer(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.target.click();
    const step = STEPS[event.key];
    const slides = event.target instanceof HTMLInputElement && event.target.type === 'range';
    if (!step || event.altKey || (slides && /Left|Right/.test(event.key))) return;
    event.preventDefault();
    const top = openDialogs().at(-1) ?? document;
    const all = [...top.querySelectorAll<HTMLElement>('a, button:enabled, input, select, summary')];
    moveFocus(
      all.filter((control) => control.offsetWidth > 0),
      step,
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (table.sofa) return steer(event);
    if (document.querySelector('dialog[open]') || event.target instanceof HTMLInputElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = document.activeElement as HTMLElement | null;
    const step = STEPS[event.key];
    if (step) {
      moveFocus(choices(), step);
    } else if (event.key === 'Escape') {
      inspector.leave();
      controls.send({ tag: 'cancel' });
    } else if (isLetter(event, 'I') && focused?.dataset.spot) {
      inspector.open(focused.dataset.spot);
    } else if (event.key === ' ' && !focused?.matches('button, a')) {
      ontap?.();
    }
  }

  // A control that has been used goes away. The keyboard then moves on to the next, in place of the top of the page.
  $effect(() => {
    void [controls.state, table.prompt];
    void tick().then(() => {
      const focused = document.activeElement;
      const adrift =
        focused === document.body || focused?.matches('[data-spot]:not([data-state=open]):not([data-state=picked])');
      if (!usingKeys() || controls.busy || !(adrift || controls.pending) || document.querySelector('dialog[open]'))
        return;
      const all = choices();
      const button = controls.cancellable ? all.find((choice) => choice.matches('.button')) : undefined;
      (button ?? all.find((choice) => choice.dataset.spot?.startsWith('hand:')) ?? all[0])?.focus();
    });
  });

  function onpointerdown({ target }: PointerEvent): void {
    if (target instanceof Element && !target.closest('dialog, [data-state=open], button:not([data-spot])')) ontap?.();
  }

  function point(): void {
    if (inspector.opened) table.point?.(inspector.opened);
    inspector.opened = null;
  }

  /** In the middle of a move, a close look shows what the move would do, or why the card cannot make it. */
  const isSecret = (spot: string): boolean => !!game.secrets && (spot.startsWith('hand:') || controls.cancellable);

  /** Puts the hover card beside its spot, on whichever side has room. */
  const beside = (box: DOMRect) => (node: HTMLElement) => {
    const { offsetWidth: width, offsetHeight: height } = node;
    const clamp = (value: number, most: number): number => Math.max(8, Math.min(value, most - 8));
    const above = box.top > innerHeight * 0.6;
    const side = box.right + width + 20 < innerWidth ? box.right + 12 : box.left - width - 12;
    node.style.left = `${clamp(above ? box.left + (box.width - width) / 2 : side, innerWidth - width)}px`;
    node.style.top = `${clamp(above ? box.top - height - 110 : box.top, innerHeight - height)}px`;
  };
</script>

<svelte:window {onkeydown} {onpointerdown} />

<main class="artwork">
  <h1 class="unseen">{catalog.title}</h1>
  <game.Board {toolbar} {prompt} />
</main>
<Flying />
<Music tune={game.tune} board={table.sofa ?? false} />

{#if inspector.opened}
  <Dialog title={t.table_closer_look()} bare onclose={() => (inspector.opened = null)}>
    <game.Inspect spot={inspector.opened} />
    {const { reason } = $derived(controls.stateOf(inspector.opened))}
    {#if reason}<p><b>{reason}</b></p>{/if}
    {#if table.canPoint?.(inspector.opened)}
      <button class="button" data-point onclick={point}>
        {inspector.opened.startsWith('hand:') ? t.table_point_at_card() : t.table_point_at_spot()}
      </button>
    {/if}
    <ReadAloud
      lines={() => linesIn(openDialogs().at(-1))}
      about={inspector.opened}
      open={!isSecret(inspector.opened)}
      place="dialog"
    />
  </Dialog>
{:else if inspector.hovered && !controls.selected}
  <div class="hover" aria-hidden="true" {@attach beside(inspector.hovered.box)}>
    <game.Inspect spot={inspector.hovered.spot} />
  </div>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: hidden;
    overflow: clip;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .hover {
    position: fixed;
    z-index: 50;
    display: grid;
    gap: 0.7rem;
    width: min(24rem, 100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 0.9rem;
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 16px;
    color: var(--ink);
    background: var(--paper);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  @media (forced-colors: active) {
    main {
      color: var(--light);
      background: var(--night);
    }
  }
</style>
