<!-- The lab, over the editor: it shows how far it has got, and then its report. Closing it loses neither. -->
<script lang="ts">
  import * as v from 'valibot';
  import { onDestroy } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import Download from '~icons/ph/download-simple-bold';
  import Flask from '~icons/ph/flask-fill';
  import Sliders from '~icons/ph/sliders-horizontal-bold';
  import { titleOf, type Edition } from '../api/edition';
  import { api, messageOf, type Options } from '../api/http';
  import type { LabReport } from '../api/wire';
  import type { Draft } from '../editor-kit/draft.svelte';
  import { knownBox } from '../games';
  import { href } from '../router.svelte';
  import { loadSession, saveSession } from '../storage/local';
  import { loadSetup } from '../storage/setups';
  import type { AnyGame } from '../table/game';
  import { download } from '../ui/download';
  import { guard } from '../ui/guard';
  import { range } from '../ui/range';
  import Dialog from '../ui/Dialog.svelte';
  import { say } from '../ui/toast.svelte';
  import type { Words } from '../words/message';
  import Answer from './Answer.svelte';
  import { FIRST_PLAN, costOf, gamesThatFit, stepsOf } from './plan';
  import Questions from './Questions.svelte';
  import { Replaced } from './replaced';
  import Report from './Report.svelte';

  const { game, draft, builtIn }: { game: AnyGame; draft: Draft; builtIn: Edition } = $props();
  const { edition, catalog, editor } = $derived(draft);

  let plan = $state.raw(FIRST_PLAN);
  /** In games between casual bots a second, as the last run went. */
  let speed = $state(loadSession('lab-speed', v.number()));
  const fit = $derived(speed && gamesThatFit(plan, editor.strongCost, speed));

  /** A run, with the edition that it is about as JSON, and how far its progress goes. */
  interface Run {
    edition: string;
    games: number;
    tunes: boolean;
  }
  let running = $state.raw<(Run & { stop: AbortController }) | null>(null);
  /** The report is the engine's own, and is shown only for the very edition that it is about. */
  const Reported = v.custom<LabReport>((report) => v.is(v.looseObject({}), report));
  const Finished = v.object({
    edition: v.string(),
    games: v.number(),
    tunes: v.boolean(),
    report: Reported,
    replaced: v.optional(Replaced),
  });
  let finished = $state.raw(loadSession('lab', Finished));
  let played = $state(0);
  let error = $state<Words | null>(null);
  let open = $state(false);
  let asking = $state(false);

  const json = $derived(JSON.stringify(edition));
  const report = $derived(finished?.edition === json ? finished.report : null);

  /** Opens on the run or the report of the edition as it stands, and starts one if there is neither. */
  export function show(): void {
    [open, asking] = [true, false];
    if ((running ?? finished)?.edition === json) return;
    // A tuning is long, and starts only from the form.
    if (plan.question === 'tune') plan = { ...plan, question: 'fair' };
    void run();
  }

  /** Those of the next table, which are what a tuning of options has to beat. */
  const nextOptions = (): Options => knownBox(catalog.game).options.fit(catalog, loadSetup(catalog.game).options);

  async function run(): Promise<void> {
    running?.stop.abort();
    const [asked, began, games] = [plan, performance.now(), Math.min(plan.games, fit || Infinity)];
    const [{ question, bot, players, wins }, { tuning }] = [asked, editor];
    const tunes = question === 'tune';
    const mine = (running = { edition: json, games: games * stepsOf(asked), tunes, stop: new AbortController() });
    [played, error] = [0, null];
    const experiment = {
      edition,
      against: question === 'change' ? builtIn : undefined,
      tune: tunes ? { aim: tuning.wins ? `win_rate=${wins}` : 'even', vary: tuning.vary(catalog) } : undefined,
      options: tunes && tuning.wins ? nextOptions() : asked.options,
      players: players ? [players] : range(...catalog.players),
    };
    const onplayed = (count: number): void => {
      const seconds = (performance.now() - began) / 1000;
      played = count;
      if (count > 0) speed = ((count / stepsOf(asked)) * costOf(asked, editor.strongCost)) / seconds;
      saveSession('lab-speed', speed);
    };
    try {
      const report = await api.lab(
        { ...experiment, bot, games, viewer: location.origin + href('') },
        mine.stop.signal,
        onplayed,
      );
      onplayed(report.played);
      keep({ edition: mine.edition, games: mine.games, tunes, report });
      asking = false;
      if (!open) say('The lab’s report is ready.');
    } catch (thrown) {
      if (!mine.stop.signal.aborted) error = messageOf(thrown);
      asking = true;
    }
    if (running === mine) running = null;
  }

  function keep(run: typeof finished): void {
    finished = run;
    saveSession('lab', run);
  }

  onDestroy(() => running?.stop.abort());

  /** The button that was pressed has gone with the last screen: the next takes the focus, but not a second tap. */
  function arrive(button: HTMLElement): ReturnType<Attachment> {
    button.focus({ preventScroll: true });
    return guard('', false)(button);
  }

  const files = $derived(
    report && [
      { label: 'Report', ending: 'html', type: 'text/html', text: report.html },
      // Without a byte-order mark, Excel would not read it as UTF-8.
      { label: 'CSV', ending: 'csv', type: 'text/csv', text: `\ufeff${report.csv}` },
      { label: 'JSON', ending: 'json', type: 'application/json', text: JSON.stringify(report.results) },
    ],
  );
</script>

{#if open}
  <Dialog title="The lab" wide onclose={() => (open = false)}>
    {#if running}
      <div class="running">
        <Flask aria-hidden="true" />
        <p>Bots are playing <b>{titleOf(edition)}</b></p>
        <progress max={running.games} value={played} aria-label="Games played"></progress>
        <p>{played.toLocaleString('en-GB')} of {running.games.toLocaleString('en-GB')} games</p>
        <button class="button" {@attach arrive} onclick={() => running?.stop.abort()}>Cancel</button>
      </div>
    {:else if report && files && !asking}
      <div class="actions">
        <button class="button primary" {@attach arrive} onclick={() => (asking = true)}>
          <Sliders aria-hidden="true" />Ask again
        </button>
        {#each files as { label, ending, type, text } (ending)}
          <button
            class="button"
            aria-label="Download {label}"
            onclick={() => download(`${titleOf(edition)} lab.${ending}`, type, text)}
          >
            <Download aria-hidden="true" />{label}
          </button>
        {/each}
      </div>
      {#if report.played < (finished?.games ?? 0)}
        <p>Time ran out after {report.played.toLocaleString('en-GB')} games, so the report is on those.</p>
      {/if}
      {#if finished?.tunes}
        <Answer
          {draft}
          results={report.results}
          replaced={finished.replaced}
          onchange={(replaced) => keep(finished && { ...finished, edition: json, replaced })}
        />
      {/if}
      <Report html={report.html} />
    {:else}
      {#if error}<p class="alert" role="alert">{error}</p>{/if}
      <Questions {game} {draft} {fit} bind:plan />
      <button class="button primary large" {@attach arrive} onclick={run}>Run the lab</button>
      {#if report}<button class="button" onclick={() => (asking = false)}>Back to the last report</button>{/if}
    {/if}
    <p class="unseen" aria-live="polite">{report && !running ? 'The report is ready.' : ''}</p>
  </Dialog>
{/if}

<style>
  .running {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 1.5rem 0 1rem;
    text-align: center;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  .running > :global(svg) {
    font-size: 4rem;
    color: var(--heading);
    animation: swirl 0.9s infinite alternate ease-in-out;
  }
  b {
    font-weight: 900;
  }
  progress {
    width: min(100%, 26rem);
    height: 16px;
    overflow: hidden;
    appearance: none;
    border: 0;
    border-radius: 8px;
    background: #0002;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--heading);
    transition: width 0.25s linear;
  }
  progress::-moz-progress-bar {
    background: var(--heading);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 9px 6px;
    /* Clear of the sheet’s own button, which stays put as the page scrolls. */
    margin-right: 40px;
  }
  .actions .button {
    flex: 1 1 auto;
    padding-inline: 0.5em;
  }
  .actions .primary {
    flex-grow: 9;
  }
  @media (max-width: 420px) {
    .actions .button > :global(svg) {
      display: none;
    }
    .actions .button {
      padding-inline: 0.25em;
      font-size: 0.9rem;
    }
  }
  @keyframes swirl {
    from {
      transform: rotate(-12deg);
    }
    to {
      transform: rotate(12deg);
    }
  }
</style>
