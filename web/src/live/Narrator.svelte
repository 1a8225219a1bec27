<!-- Speaks with no tap, on a device that is set to: to a player their questions, and on the board what happens. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { speaker } from '../speech/speaker.svelte';
  import { nameOf } from '../table/model';
  import { openDialogs } from '../ui/modal.svelte';
  import type { Words } from '../words/message';
  import type { LiveTable } from './live.svelte';
  import { openRecap, openRefusal, showsCard } from './overheard';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { controls, device, game } = $derived(table);

  const me = Symbol();
  /** A scene, a cover or a close look reads itself. */
  const free = $derived(speaker.unasked && openDialogs().length === 0 && device.covered === null);
  const askedAt = $derived(table.snapshot.asked_at);

  // Not `table.instruction`, which may be a hint or a standing answer.
  const question = $derived.by(() => {
    if (table.lastCall) return table.snapshot.last_call;
    const text = table.cue ?? controls.early ?? (table.asked ? table.prompt.text : null);
    return text && device.waitedFor ? `${nameOf(table, device.addressed ?? 0)}. ${text}` : text;
  });
  const advice = $derived(table.advice()?.text);
  const lines = $derived.by((): Words[] => {
    if (!table.caughtUp || table.winners || showsCard(game.secrets, controls.moves)) return [];
    const recap = table.recap.map(({ text }) => openRecap(game.secrets, text));
    return [...recap, question ?? [], advice ?? table.tip ?? []].flat();
  });

  /* eslint-disable svelte/prefer-svelte-reactivity -- to have said a thing is no reason to look again */
  /** What has been said of the question on the table. */
  const said = new Set<string>();
  /** A tip stays up until it is put away, and a step of the lesson through a bot's moves. Each is said once. */
  const taught = new Set<string>();
  /* eslint-enable svelte/prefer-svelte-reactivity */

  // The board runs on from one move to the next. A player's question is over once it has been answered.
  $effect(() => {
    void askedAt;
    said.clear();
    if (untrack(() => table.local.length > 0 && !advice)) speaker.stop(me);
  });
  $effect(() => (free ? () => speaker.stop(me) : undefined));

  $effect(() => {
    void askedAt;
    const fresh = lines.map(String).filter((text) => !said.has(text) && !taught.has(text));
    if (!free || controls.busy || fresh.length === 0) return;
    fresh.forEach((text) => said.add(text));
    const teaching = advice ?? table.tip;
    if (teaching) taught.add(String(teaching));
    speaker.say(me, fresh);
  });

  $effect(() => {
    const { refusal } = controls;
    untrack(() => {
      if (!refusal || !free) return;
      const choosing = { kind: table.prompt.kind, moves: controls.moves, isSelecting: controls.selected !== null };
      const words = openRefusal(game.secrets, refusal.reason, choosing);
      if (words) speaker.say(me, [words]);
    });
  });

  // A device with no seat is told only what everyone may know. A scene has read out the event that began it.
  $effect(() => {
    const news = table.recent.filter(({ kind }) => !game.quiet.includes(kind) && !(kind in game.cutscenes));
    const texts = news.map(({ text }) => text);
    untrack(() => free && table.local.length === 0 && texts.length > 0 && speaker.follow(me, texts));
  });
</script>
