export async function hasVoice(language: string | undefined): Promise<boolean> {
  return (await import('../voice/voice.ts')).findVoice(language).then(Boolean, () => false);
}
