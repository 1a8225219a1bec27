import { expect, test } from 'vitest';
import { bestVoice } from './voices';

const voice = (lang: string, voiceURI = lang, more = {}) => ({
  lang,
  voiceURI,
  localService: true,
  default: false,
  ...more,
});
const best = (locale: string, ...voices: ReturnType<typeof voice>[]) => bestVoice(voices, locale)?.voiceURI;

test('a remote voice is never used, nor one of another language', () => {
  expect(best('en-GB', voice('en-GB', 'Google UK', { localService: false }), voice('de-DE'))).toBeUndefined();
  expect(best('fi', voice('fil-PH'))).toBeUndefined();
});

test('the reader’s region comes first, then the language’s usual one, then any', () => {
  expect(best('es-MX', voice('es-AR'), voice('es-ES'), voice('es-MX'))).toBe('es-MX');
  expect(best('es-CL', voice('es-AR'), voice('es-ES'))).toBe('es-ES');
  expect(best('fr', voice('fr-CA'), voice('fr-FR'))).toBe('fr-FR');
  expect(best('pt-BR', voice('pt-PT'))).toBe('pt-PT');
});

test('Android’s tags are understood', () => {
  expect(best('pt-BR', voice('pt_PT'), voice('pt_BR'))).toBe('pt_BR');
});

test('among equals the device’s own choice wins', () => {
  expect(best('en-US', voice('en-US', 'David'), voice('en-US', 'Zira', { default: true }))).toBe('Zira');
});

test('Apple’s novelty voices are never used, and its robots only for want of another', () => {
  const jokes = [voice('en-US', 'com.apple.speech.synthesis.voice.BadNews'), voice('en-US', 'Bad News')];
  const robot = voice('en-US', 'com.apple.eloquence.en-US.Eddy');
  expect(best('en-US', ...jokes)).toBeUndefined();
  expect(best('en-US', ...jokes, robot)).toBe(robot.voiceURI);
  expect(best('en-US', ...jokes, robot, voice('en-GB', 'Daniel'))).toBe('Daniel');
});
