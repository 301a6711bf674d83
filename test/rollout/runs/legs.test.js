import fc from "fast-check";
import { expect, test } from "vitest";
import { splitIntoLegs } from "../../../src/rollout/runs/legs.js";

const layer = fc.record({ environment: fc.constantFrom(undefined, "dev", "prod"), upstream: fc.option(fc.nat()) });

test("every layer is in one leg, with its upstreams of the same Environment and with no other Environment", () => {
  const property = fc.property(fc.array(layer, { maxLength: 30 }), fc.integer({ min: 3, max: 8 }), (layers, most) => {
    const positions = layers.map(({ environment, upstream }, index) => ({
      layer: { name: `${index}`, environment },
      after: upstream === null || index === 0 ? [] : [`${upstream % index}`],
    }));

    const legs = splitIntoLegs(positions, most);

    const legOf = (name) => legs.find((leg) => leg.layers.includes(name));
    expect(legs.length).toBeLessThanOrEqual(most);
    expect(legs.flatMap((leg) => leg.layers)).toHaveLength(layers.length);
    for (const { layer, after } of positions) {
      expect(legOf(layer.name).environment).toBe(layer.environment);
      const alike = after.filter((name) => layers[name].environment === layer.environment);
      for (const name of alike) expect(legOf(name)).toBe(legOf(layer.name));
    }
  });

  fc.assert(property, { seed: 1, numRuns: 300 });
});
