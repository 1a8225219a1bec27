<!-- The line that says whose move it is and what to do, with the buttons for it and any word from the guide. -->
<script lang="ts">
  import Warning from '~icons/ph/warning-fill';
  import SeatPortrait from '../table/SeatPortrait.svelte';
  import { nameOf } from '../table/model';
  import { shortScreen } from '../table/screen';
  import { fit } from '../ui/fit';
  import { t } from '../words/message';
  import MoveButtons from './MoveButtons.svelte';
  import Banner from './Banner.svelte';
  import EmotePicker from './EmotePicker.svelte';
  import HintButton from './HintButton.svelte';
  import type { LiveTable } from './live.svelte';
  import TableTab from './TableTab.svelte';
  import LatestEvents from './LatestEvents.svelte';
  import PromptSpeaker from './PromptSpeaker.svelte';
  import Recap from './Recap.svelte';

  const { table, onresult }: { table: LiveTable<unknown, unknown>; onresult: () => void } = $props();
  const { controls, device, game } = $derived(table);

  const warning = $derived(controls.pending?.forecast.warning);
  const lastCall = $derived(table.snapshot.last_call);
  const pick = $derived(table.asked ? table.prompt.pick : null);
  const active = $derived(table.asked || table.cue !== undefined || controls.cancellable || controls.early !== null);
  const urgent = $derived(
    (table.slow ? table.lastCall : lastCall !== null) || (table.asked && game.outOfTurn?.includes(table.prompt.kind)),
  );
  const whose = $derived(device.waitedFor && device.covered === null ? device.addressed : null);
  const picked = $derived(controls.picks[controls.picks.length - 1]?.spot);
  const sociable = $derived(table.others && table.local.length > 0 && !table.tip);
  /** A hint takes the room of the instruction and the news, so that the board keeps its size. */
  const hinting = $derived(table.hints.shown !== null && !controls.selected && !warning);
  /** A long one has the whole width: the loudspeaker goes under Hint, and a button under both. */
  const spread = $derived(hinting && String(table.instruction).length > 110);
  /** A question asked in the open has no hint, which would give a hand away. */
  const hintable = $derived(table.mine?.hints && table.asked && !table.advice() && !controls.pending);
  const pips = $derived(game.pips(table.view, table.prompt));
  /** It waits for a tip or a long hint to be read, since a small phone has room for only one of them. */
  const recap = $derived(table.tip || spread ? [] : table.recap);
  /** The guide's advice, where there is room for only one row below it. */
  const guide = $derived(shortScreen.current ? table.advice() : null);
  const hasOpenButton = $derived(controls.buttons.some((spot) => controls.stateOf(spot).state === 'open'));
  const answering = $derived(controls.cancellable || controls.buttons.length > 1 || (spread && hasOpenButton));
  /** Advice that names the move stands in for the prompt's words. Any other gives way to them. */
  const wordless = $derived((answering || hasOpenButton) && guide?.wants !== undefined && !warning);
  /** Whether what stands above the prompt takes the room of the news. */
  const short = $derived(recap.length > 0 || guide !== null || table.tip !== undefined);
  const news = $derived(table.log.length > 0 && !short && !table.sofa);
  /** Whether a lone button stands beside a hint, or beside the prompt under the guide. */
  const beside = $derived(!answering && !wordless && (guide ? controls.buttons.length > 0 : hinting && hasOpenButton));

  let bar = $state<HTMLElement>();
</script>

{#snippet speaker()}<PromptSpeaker {table} {bar} />{/snippet}

<div class="bar" bind:this={bar}>
  <Banner
    {table}
    advice={guide && answering && !wordless ? null : table.advice()}
    aside={wordless ? speaker : undefined}
  />
  {#if recap.length > 0}<Recap lines={recap} />{/if}
  <section
    class={['prompt', { active, urgent, warning, 'in-line': beside, short }]}
    aria-label={t.table_prompt_label()}
  >
    {#if picked?.startsWith('hand:') && !warning}<p class="caption" data-detail><game.Detail spot={picked} /></p>{/if}
    <div class={['line', { unseen: wordless, spread }]}>
      {#if warning}
        <Warning aria-hidden="true" />
        <p role="alert" data-detail>{warning}</p>
      {:else if controls.selected}
        <p class="detail" data-detail><game.Detail spot={controls.selected.spot} /></p>
      {:else}
        {#if hintable}
          <HintButton hints={table.hints} />
        {:else if table.toAct !== null}
          <SeatPortrait seat={table.toAct} />
        {/if}
        <p
          class={{ wordy: String(table.instruction).length > 56 }}
          data-prompt={table.prompt.kind}
          data-hint={hinting ? '' : undefined}
          {@attach fit(table.instruction)}
        >
          {#if whose !== null}<span class="name">{nameOf(table, whose)}</span>{/if}
          {table.instruction}
        </p>
        {#if pick && !spread}
          {const counts = $derived({ picked: controls.picks.length, most: pick.left })}
          <span class="count">{pick.open_ended ? t.table_picked_of_up_to(counts) : t.table_picked_of(counts)}</span>
        {:else if pips && !hinting}
          <span class="pips artwork" role="img" aria-label={t.table_actions_left({ left: pips[0], total: pips[1] })}>
            {#each { length: pips[1] }, index}<i class={{ spent: index >= pips[0] }}></i>{/each}
          </span>
        {/if}
      {/if}
      {#if !wordless}{@render speaker()}{/if}
    </div>
    {#if table.winners}
      <button class="button primary" onclick={onresult}>{t.table_show_result()}</button>
    {:else if answering || device.askedInTheOpen !== null || table.lastCall}
      <MoveButtons live={table} />
    {:else if hinting || beside}
      {#if beside}<div class="beside"><MoveButtons live={table} /></div>{/if}
    {:else if news || controls.buttons.length > 0 || sociable}
      <div class="aside">
        {#if news}<LatestEvents brief={controls.buttons.length > 0 || sociable} />{/if}
        {#if controls.buttons.length > 0}
          <div class="button-slot"><MoveButtons live={table} /></div>
        {:else if sociable}
          <EmotePicker {table} />
        {/if}
      </div>
    {/if}
    <TableTab {table} />
    {#if lastCall && !table.slow}<i class="fuse"></i>{/if}
  </section>
</div>

<style>
  .bar {
    container: prompt / inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
    gap: 4px;
  }
  .prompt {
    --size: 34px;
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 5px;
    min-height: var(--prompt-height, 108px);
    padding: 5px 8px 8px;
    border: 2px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  .short {
    --prompt-height: 0;
  }
  .active,
  .urgent {
    color: var(--ink);
    background: linear-gradient(#fffaf0, var(--paper)) var(--paper);
    border-color: var(--gold);
  }
  .urgent,
  .warning {
    border-color: #ff5d4d;
    animation: alarm 0.9s infinite alternate;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 9px;
    min-width: 0;
    min-height: 38px;
    font-size: 1.0625rem;
    font-weight: 800;
    line-height: 1.15;
  }
  .line p {
    min-width: 0;
  }
  /* The Hint button keeps its place as the words change. */
  [data-prompt] {
    flex: 1 1 auto;
    text-align: center;
  }
  .warning .line {
    font-size: 1rem;
    color: var(--danger);
  }
  .line > :global(svg) {
    flex: none;
    font-size: 24px;
  }
  .detail {
    font-size: 1rem;
    font-weight: 600;
    line-height: 1.1;
  }
  .line [data-hint] {
    font-size: 1rem;
    font-weight: 700;
    line-height: 1.1;
    color: #17487d;
    max-height: max(94px, 14dvh + 6px);
    margin-block: -3px;
    padding-block: 3px;
    overflow-y: auto;
  }
  .spread {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    place-items: center;
    gap: 0 6px;
  }
  .spread > p {
    grid-area: 1 / 2 / 3;
    width: 100%;
  }
  .spread > :global([data-read-aloud]) {
    margin: 3px -4px -3px;
  }
  .spread > :global(button:first-child:nth-last-child(2)) {
    grid-row: 1 / 3;
  }
  .prompt.in-line {
    flex-direction: row;
    align-items: center;
  }
  .in-line [data-prompt]:not([data-hint]) {
    max-height: 46px;
  }
  .beside {
    flex: none;
    width: 5.5rem;
  }
  .caption {
    position: absolute;
    inset: auto 6px calc(100% + 8px);
    z-index: 9;
    max-width: 34rem;
    margin: auto;
    padding: 6px 10px;
    border: 2px solid var(--gold);
    border-radius: 12px;
    line-height: 1.15;
    color: var(--ink);
    background: var(--paper);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .name::after {
    content: ' ·';
  }
  .count {
    flex: none;
    padding: 0.25em 0.6em;
    border-radius: 1em;
    font-size: 1rem;
    color: var(--paper);
    background: var(--ink);
  }
  .pips {
    display: flex;
    gap: 3px;
  }
  .pips i {
    width: 15px;
    height: 15px;
    border: 2px solid #b47d10;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff3c2, #f0b431 65%);
  }
  .pips .spent {
    background: none;
  }
  .aside {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 8px;
  }
  .active,
  .urgent {
    --news: var(--faded);
  }
  .button-slot {
    flex: 1 0 7rem;
    max-width: 15rem;
  }
  .fuse {
    position: absolute;
    inset: auto 12px 4px;
    height: 5px;
    border-radius: 3px;
    background: var(--danger);
    transform-origin: left;
    animation: burn 7s linear forwards;
  }
  /* Between Hint and the loudspeaker, large text takes two lines. Under a recap they must be no taller than one. */
  @media (max-height: 660px) and (orientation: portrait) {
    .short .line {
      font-size: min(1.0625rem, 18px);
      line-height: 1.05;
    }
  }
  @media (max-height: 620px) {
    .bar {
      gap: 2px;
    }
    .prompt {
      gap: 2px;
      padding: 2px 5px 4px;
    }
    .line {
      font-size: min(1.0625rem, 18px);
    }
    .detail {
      font-size: min(1rem, 17px);
    }
  }
  /* Sideways there is no room above, so it lies over the board. */
  @media (max-height: 480px) and (orientation: landscape) {
    .caption {
      inset: 0 calc(100% + 14px) auto auto;
      width: 90%;
    }
  }
  @container prompt (min-width: 620px) {
    .prompt {
      --size: 44px;
      flex-direction: row;
      align-items: center;
      justify-content: space-between;
      gap: 14px;
      min-height: 76px;
      padding: 6px 14px;
    }
    .line {
      display: flex;
      justify-content: start;
      flex: 1 1 auto;
      gap: 9px;
      font-size: 1.25rem;
    }
    [data-prompt] {
      flex-grow: 0;
      text-align: start;
    }
    .beside {
      width: auto;
    }
    .aside {
      flex: 1 1 0;
      justify-content: flex-end;
      min-width: 45%;
    }
    .button-slot {
      flex: 0 0 auto;
    }
    .button-slot > :global(div) {
      max-width: none;
    }
  }
  :global(.sofa) .prompt {
    --size: 3.4rem;
    flex-direction: row;
    align-items: center;
    min-height: 4.8rem;
    padding: 0.3rem 1rem 0.3rem 0.7rem;
    border-color: var(--gold);
    border-radius: 0.8rem;
    color: var(--ink);
    background: linear-gradient(#fffaf0, var(--paper)) var(--paper);
  }
  :global(.sofa) .line {
    flex: 1;
    gap: 0.8rem;
    font-size: 1.75rem;
    line-height: 1.1;
  }
  :global(.sofa) [data-prompt] {
    flex-grow: 1;
    text-align: start;
  }
  :global(.sofa) .wordy {
    font-size: 1.3rem;
  }
  :global(.sofa) .pips {
    gap: 0.25rem;
  }
  :global(.sofa) .pips i {
    width: 1.1rem;
    height: 1.1rem;
    border-width: 0.12rem;
  }
  :global(.sofa) .fuse {
    height: 0.25rem;
  }
  @keyframes alarm {
    to {
      box-shadow:
        0 0 0 4px #ff5d4d88,
        0 0 24px #ff5d4d;
    }
  }
  @keyframes burn {
    to {
      transform: scale(0, 1);
    }
  }
</style>
