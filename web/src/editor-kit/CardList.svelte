<!-- A list of an edition's entries, laid out as cards. A tap opens one beside its fields; from there it is on to the next. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Left from '~icons/ph/caret-left-bold';
  import Right from '~icons/ph/caret-right-bold';
  import Tick from '~icons/ph/check-bold';
  import Plus from '~icons/ph/plus-bold';
  import Trash from '~icons/ph/trash-bold';
  import Warning from '~icons/ph/warning-fill';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import { aboveKeyboard } from './above-keyboard';
  import { getDraft } from './draft.svelte';
  import FieldError from './FieldError.svelte';
  import { enterMovesOn, focusUnentered } from './focus';
  import Undo from './Undo.svelte';
  import WalkButtons from './WalkButtons.svelte';

  interface Props {
    /** The list's key in the edition. */
    path: string;
    /** What one entry is called. */
    noun: string;
    entries: T[];
    name: (entry: T) => string;
    create: () => T;
    /** Which entries are laid out, if not all. */
    only?: (entry: T) => boolean;
    /** Whether their order matters, so that one can be moved. */
    ordered?: boolean;
    /** Called before an entry is added, moved or removed. */
    onrearrange?: () => void;
    /** For an entry that is also in a list that is not laid out: what removing it does here, and how. */
    shared?: (entry: T) => { note: string; remove: () => void } | null;
    face: Snippet<[T]>;
    /** The entry as the table shows it, where there is room for that. */
    closeup?: Snippet<[T]>;
    /** Given the entry, its path, and whether it has only just been added. */
    form: Snippet<[T, string, boolean]>;
  }
  let {
    path,
    noun,
    entries = $bindable(),
    name,
    create,
    only,
    ordered,
    onrearrange,
    shared,
    face,
    closeup,
    form,
  }: Props = $props();
  const draft = getDraft();
  const { walk } = draft;

  const pathOf = (index: number): string => `${path}[${index}]`;
  const opened = $derived(entries.findIndex((_, index) => pathOf(index) === draft.opened));
  let isNew = $state(false);
  let onward = $state<HTMLElement>();

  const faulty = (index: number): boolean => draft.faultsIn(pathOf(index)).length > 0;
  const shown = $derived(
    [...entries.entries()].filter(([index, entry]) => !only || only(entry) || faulty(index) || index === opened),
  );
  const place = $derived(shown.findIndex(([index]) => index === opened));
  const entry = $derived(shown[place]?.[1]);
  const left = (index: number): number => draft.standInsIn(pathOf(index)).length;

  function open(index: number | undefined): void {
    draft.turnTo(index === undefined ? null : pathOf(index));
    isNew = false;
  }

  const turn = (by: number): void => open(shown[place + by]?.[0]);

  function add(): void {
    onrearrange?.();
    open(entries.push(create()) - 1);
    isNew = true;
    void focusUnentered();
  }

  function shift(from: number, by: number): void {
    const to = shown[place + by]?.[0] ?? from;
    onrearrange?.();
    entries.splice(to, 0, ...entries.splice(from, 1));
    open(to);
  }

  function remove(index: number, entry: T): void {
    const here = shared?.(entry);
    void draft.undoably(`“${name(entry)}” ${here?.note ?? 'is removed.'}`, () => {
      onrearrange?.();
      draft.opened = null;
      if (here) here.remove();
      else entries.splice(index, 1);
    });
  }

  function statusOf(index: number): [status: string, words: string] {
    if (faulty(index)) return ['faulty', 'Needs fixing'];
    if (draft.isUnfinished(pathOf(index))) return ['open', 'Unfinished'];
    return left(index) > 0 ? ['open', `${left(index)} to check`] : ['done', 'Checked'];
  }

  const afterLastField = (): void => (walk.isAtFront ? walk.nextCard() : onward?.focus());

  /** Each card begins at its first field. */
  const rewind = (node: HTMLElement): void => node.closest('.page')?.scrollTo(0, 0);
</script>

<FieldError {path} />
<ul role="list">
  {#each shown as [index, entry] (index)}
    {const [status, words] = $derived(statusOf(index))}
    <li>
      <button class="entry" aria-label="{name(entry)}: {words}" onclick={() => open(index)}>
        <span class="face" aria-hidden="true">{@render face(entry)}</span>
        <span class={['status', status]}>
          {#if status === 'faulty'}<Warning aria-hidden="true" />{:else if status === 'done'}<Tick
              aria-hidden="true"
            />{/if}{words}
        </span>
      </button>
    </li>
  {/each}
  <li>
    <button class="add" onclick={add}>
      <Plus aria-hidden="true" />Add a {noun}
    </button>
  </li>
</ul>

{#if entry}
  {const index = $derived(opened)}
  <Dialog title={name(entry)} bare wide onclose={() => open(undefined)}>
    <div class="editing" {@attach aboveKeyboard}>
      <div class="preview">
        <span class={['face', { spare: closeup }]} aria-hidden="true">{@render face(entry)}</span>
        {#if closeup}<div class="closeup" aria-hidden="true">{@render closeup(entry)}</div>{/if}
        <h2>
          <small>{noun} {place + 1}{walk.isAtFront ? '' : ` of ${shown.length}`}</small> <span>{name(entry)}</span>
        </h2>
      </div>
      {#key entry}
        <div class="fields" {@attach rewind} {@attach enterMovesOn(afterLastField)}>
          {#if walk.isAtFront && place === 0}<p class="hint"><b>{walk.part?.title}.</b> {walk.part?.hint}</p>{/if}
          {@render form(entry, pathOf(index), isNew || walk.isAtFront)}
          {#if ordered}
            <div class="order">
              <button class="button" disabled={place === 0} onclick={() => shift(index, -1)}>Move earlier</button>
              <button class="button" disabled={!shown[place + 1]} onclick={() => shift(index, 1)}>Move later</button>
            </div>
          {/if}
          <button class="button remove" onclick={() => remove(index, entry)}>
            <Trash aria-hidden="true" />Remove this {noun}
          </button>
        </div>
      {/key}
      <div class="actions">
        <div class="errors">
          <FieldError path={pathOf(index)} />
          <FieldError path="{pathOf(index)}.id" />
          <FieldError {path} />
          <Undo />
        </div>
        <button class="button round" aria-label="Previous {noun}" disabled={place === 0} onclick={() => turn(-1)}>
          <Left aria-hidden="true" />
        </button>
        {#if walk.isAtFront}<WalkButtons />{:else}
          <button
            class="button primary"
            bind:this={onward}
            {@attach guard(pathOf(index), false)}
            onclick={() => (draft.confirm(pathOf(index)), turn(1))}
          >
            <Tick aria-hidden="true" />{left(index) > 0 ? 'It matches my box' : shown[place + 1] ? 'Next' : 'Done'}
          </button>
          <button class="button round" aria-label="Next {noun}" disabled={!shown[place + 1]} onclick={() => turn(1)}>
            <Right aria-hidden="true" />
          </button>
        {/if}
      </div>
    </div>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(98px, 11vw, 150px), 1fr));
    gap: 14px clamp(9px, 1.6vw, 20px);
  }
  li {
    container-type: inline-size;
  }
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
    justify-items: center;
    width: 100%;
    border-radius: 12px;
    transition: transform 0.15s;
  }
  .entry:hover {
    transform: translate(0, -3px);
  }
  .face {
    container-type: size;
    display: block;
    width: 100%;
    height: 140cqw;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.1em 0.6em;
    border: 1.5px dashed transparent;
    border-radius: 1em;
    font-size: 0.8125rem;
    font-weight: 900;
    white-space: nowrap;
  }
  .open {
    border-color: #96620b;
    color: #4d2c00;
    background: #ffe08a;
  }
  .done {
    color: #fff;
    background: #14804d;
  }
  .faulty {
    color: #fff;
    background: var(--danger);
  }
  .add {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.4em;
    width: 100%;
    height: 140cqw;
    padding: 0.5em;
    border: 2px dashed #f2c14eb3;
    border-radius: 12px;
    font-weight: 800;
    line-height: 1.1;
    color: var(--gold);
    background: var(--panel);
  }
  .add > :global(svg) {
    font-size: 1.6em;
  }

  /* It fills the sheet to the edges, so that the card and the buttons can stick to them. */
  .editing {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: min(43rem, var(--visible, 100dvh) - 24px);
    margin: -1rem;
  }
  .preview,
  .actions {
    position: sticky;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .preview {
    top: -1rem;
    padding: 9px 12px 11px;
    color: var(--light);
    background:
      var(--pattern),
      radial-gradient(at 50% 35%, var(--dusk), var(--night)) var(--night);
  }
  .preview .face {
    --wide: clamp(66px, 15dvh, 107px);
    flex: none;
    width: var(--wide);
    height: calc(var(--wide) * 1.4);
  }
  .closeup {
    display: none;
  }
  h2 {
    align-self: flex-end;
    min-width: 0;
    font-size: 1.2rem;
    color: var(--gold);
  }
  h2 span {
    display: block;
    max-height: 3.3em;
    overflow: hidden;
  }
  small {
    display: block;
    margin-bottom: 0.2em;
    font:
      800 0.8125rem Nunito,
      sans-serif;
    color: var(--muted);
  }
  small::first-letter {
    text-transform: uppercase;
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 10px 8px;
  }
  .fields :global(*) {
    scroll-margin-block: 180px 80px;
  }
  .hint {
    padding-inline: 8px 40px;
    line-height: 1.2;
  }
  .hint b {
    font-weight: 900;
  }
  .order {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .remove {
    justify-self: center;
    color: #9c1d16;
  }
  .actions {
    bottom: -1rem;
    flex-wrap: wrap;
    row-gap: 7px;
    padding: 7px 10px 10px;
    border-top: 1px solid #0002;
    background: var(--paper);
  }
  .errors {
    display: contents;
  }
  .errors > :global(p) {
    width: 100%;
  }
  .actions .primary {
    flex: 1;
    padding-inline: 0.4em;
  }
  /* With a keyboard up, the fields need all the height there is. */
  .editing:global([data-cramped]) .preview {
    position: static;
  }
  .editing:global([data-cramped]) .fields :global(*) {
    scroll-margin-block: 56px 80px;
  }
  @media (min-width: 700px) {
    .editing {
      grid-template: minmax(0, 1fr) auto / clamp(14rem, 30vw, 19rem) minmax(0, 1fr);
      height: min(43rem, var(--visible, 100dvh) - 24px);
    }
    .preview,
    .actions {
      position: static;
    }
    .preview {
      grid-row: span 2;
      flex-direction: column;
      justify-content: center;
      gap: 20px;
      padding: 22px;
      overflow: hidden;
      text-align: center;
    }
    .preview .face {
      --wide: min(clamp(14rem, 30vw, 19rem) - 44px, 42dvh);
    }
    .face.spare {
      display: none;
    }
    .closeup {
      display: grid;
      width: 100%;
      min-height: min(22rem, 50dvh);
      overflow-wrap: anywhere;
    }
    h2 {
      align-self: stretch;
    }
    .fields {
      grid-auto-rows: max-content;
      padding: 14px 60px 14px 14px;
      overflow-y: auto;
    }
    .fields :global(*) {
      scroll-margin-block: 40px;
    }
  }
</style>
