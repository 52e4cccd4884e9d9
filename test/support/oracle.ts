/** A chart's states and transitions, read from its config as written. It shares no code with `src/statechart`. */
export function chartOf(config) {
  const [states, transitions] = [[], []];
  const visit = (node, path) => {
    if (path.length > 0) states.push(path.join('.'));
    const targetOf = (target) => {
      if (target.startsWith('#')) return target.replace(`#${config.id}.`, '');
      return (target.startsWith('.') ? [...path, target.slice(1)] : [...path.slice(0, -1), target]).join('.');
    };
    const events = [
      ...Object.entries(node.on ?? {}),
      ...Object.entries(node.after ?? {}).map(([delay, all]) => [
        `xstate.after.${delay}.${[config.id, ...path].join('.')}`,
        all,
      ]),
      [`xstate.done.actor.${node.invoke?.id}`, node.invoke?.onDone],
      [`xstate.error.actor.${node.invoke?.id}`, node.invoke?.onError],
      [null, node.always],
    ];
    for (const [event, branches] of events) {
      for (const { guard, target } of [branches ?? []].flat()) {
        const source = path.join('.') || null;
        transitions.push({
          source,
          event,
          guard: guard?.type ?? guard ?? null,
          target: target ? targetOf(target) : null,
        });
      }
    }
    for (const [key, child] of Object.entries(node.states ?? {})) visit(child, [...path, key]);
  };
  visit(config, []);
  return { states, transitions };
}
