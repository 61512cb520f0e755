// Every supported browser has this, and Node from version 21.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const [at, item] of [...items].entries()) {
    const key = keyOf(item, at);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
};
