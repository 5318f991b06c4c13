/** Calls `intercept(operation, key)` before each read and write. It may wait, or throw. */
export function intercepted(rows, intercept) {
  const guarded =
    (operation) =>
    async (key, ...rest) => {
      await intercept(operation, key);
      return rows[operation](key, ...rest);
    };
  return {
    ...rows,
    get: guarded('get'),
    set: guarded('set'),
    delete: guarded('delete'),
    lock: (name, work) => rows.lock(name, (locked) => work(intercepted(locked, intercept))),
  };
}
