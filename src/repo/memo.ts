interface MapLike<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value that a map holds for a key, made and stored on first use. */
export function remember<K, V>(map: MapLike<K, V>, key: K, make: () => V): V {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as V;
  const made = make();
  map.set(key, made);
  return made;
}

export function once<V>(make: () => V): () => V {
  let result: { value: V } | undefined;
  return () => {
    result ??= { value: make() };
    return result.value;
  };
}

/** Caches a result for each object, without keeping the object alive. */
export function perObject<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const map = new WeakMap<K, V>();
  return (key) => remember(map, key, () => make(key));
}
