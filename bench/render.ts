export async function benchRender(): Promise<void> {}
