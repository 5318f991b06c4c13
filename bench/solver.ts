export async function benchSolver(): Promise<void> {}
