// Which of a browser's voices to read with.

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'voiceURI' | 'default'>;

/** Apple's jokes, which sing, bleat or whisper. Their names may be translated, so they are known by their URIs. */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Apple's oldest, which come early in its list and are hard to follow. */
const ROBOTIC = /eloquence|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** Android writes `pt_BR`. */
const subtags = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);

/** The best voice for a locale such as `en-GB` or `de`. A remote one would send a hand to someone's server. */
export function bestVoice<V extends Voice>(voices: V[], locale: string): V | undefined {
  const [base, region] = subtags(locale);
  const usualRegion = new Intl.Locale(base ?? locale).maximize().region?.toLowerCase();
  const merit = (voice: V): number => {
    const [, spokenIn] = subtags(voice.lang);
    const nearness = region && spokenIn === region ? 4 : spokenIn === usualRegion ? 2 : 0;
    return (ROBOTIC.test(voice.voiceURI) ? 0 : 8) + nearness + Number(voice.default);
  };
  return voices
    .filter(({ localService, lang, voiceURI }) => localService && subtags(lang)[0] === base && !NOVELTY.test(voiceURI))
    .sort((a, b) => merit(b) - merit(a))[0];
}
