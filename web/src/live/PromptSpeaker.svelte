<!-- The prompt's loudspeaker: the card that is selected, or the hint, or else the question; and then each button. -->
<script lang="ts">
  import { buttonLines, linesIn, textOf, type Line } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { toast } from '../ui/toast.svelte';
  import type { LiveTable } from './live.svelte';
  import { openRecap } from './overheard';

  const { table, bar }: { table: LiveTable<unknown, unknown>; bar: HTMLElement | undefined } = $props();
  const { controls, device, game, hints } = $derived(table);

  const spot = $derived((controls.selected ?? controls.picks.at(-1))?.spot);
  const focus = $derived([spot, controls.pending?.move, hints.shown?.move].filter(Boolean).join());
  /** A bot's move does not cut short the reading of a card. A hand that leaves the screen does. */
  const about = $derived(`${device.viewer} ${device.covered} ${focus || table.instruction}`);

  function lines(): Line[] {
    // Where an answer needs a card, a forecast or a missing button would tell the room whether it is held.
    const needsCard = table.prompt.kind in (game.secrets?.answers ?? {});
    const offered = bar?.querySelectorAll(needsCard ? '[data-do]' : '[data-do]:not([aria-disabled])');
    const buttons = buttonLines([...(offered ?? [])], needsCard ? 'small' : undefined);
    const refusal = toast.text === controls.refusal?.reason ? toast.text : '';
    const details = [...(bar?.querySelectorAll('[data-detail], [data-next]') ?? [])].map((detail) => textOf(detail));
    if (details.length > 0) return [refusal, table.advice()?.text ?? '', ...details, ...buttons];
    if (focus) return [refusal, table.instruction, ...buttons];
    const banner = linesIn(bar?.querySelector('[aria-live]'));
    const recap = table.recap.map(({ text }) => openRecap(game.secrets, text));
    return [refusal, table.instruction, ...banner, ...buttons, ...recap];
  }
</script>

<ReadAloud place="line" {lines} {about} open={!game.secrets && focus !== ''} hidden={table.sofa} />
