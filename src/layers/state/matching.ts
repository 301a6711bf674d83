import { hasMarks } from "../../modules/evaluation/value.js";
import { remember } from "../../repo/memo.js";
import type { LayerDraft } from "../layer-draft.js";
import type { OutputUse } from "../reference.js";
import {
  fitsContainer,
  fitsKey,
  hasBlankKey,
  isInSameEnvironment,
  isNamedBy,
  nameOf,
  wordsOf,
} from "./key-evidence.js";
import type { StateLocation } from "./location.js";
import { scriptedBackends, templateLocations } from "./unwritten-backends.js";

/** The lists of a backend's states. `partial` has the keys with unknown parts, and `name` the words of layers' names. */
type ListName = "all" | "partial" | "template" | `${"key" | "word" | "name"} ${string}`;

interface IndexedState {
  draft: LayerDraft;
  location: StateLocation;
}

/** Finds the layers whose state a `terraform_remote_state` or `tfe_outputs` address may point at. */
export class StateIndex {
  /** The states by backend and `ListName`. */
  private readonly lists = new Map<string, IndexedState[]>();
  /** The layers with no backend, by each word of their name. */
  private readonly withoutBackend = new Map<string, LayerDraft[]>();

  constructor(drafts: LayerDraft[]) {
    for (const draft of drafts) {
      if (!draft.backendPlace) this.addWithoutBackend(draft);
      for (const location of draft.locations) {
        const keyIsGivenOutside = draft.locations.every(hasBlankKey);
        const names = keyIsGivenOutside ? nameOf(draft).map((word): ListName => `name ${word}`) : [];
        const lists: ListName[] = [
          "all",
          `key ${location.key}`,
          ...wordsOf(location).map((word): ListName => `word ${word}`),
          ...names,
        ];
        if (hasMarks(location.key)) lists.push("partial");
        for (const list of new Set(lists))
          remember(this.lists, `${location.backend} ${list}`, () => []).push({ draft, location });
      }
    }
  }

  /**
   * Tries each kind of evidence, strongest first, and returns the first layers that match. Several matches are narrowed
   * down as far as the code allows, for example by the data source's `label`.
   */
  match(reader: LayerDraft, label: string, wanted: StateLocation[], uses: () => OutputUse[]): LayerDraft[] {
    const declares = ({ root }: LayerDraft, { name }: OutputUse): boolean => root.top.module.outputs.has(name);
    const declaresAllOutputs = (draft: LayerDraft): boolean =>
      uses().every((use) => use.guarded || declares(draft, use));
    const declaresSomeOutput = (draft: LayerDraft): boolean => uses().some((use) => declares(draft, use));
    const tiers: ((location: StateLocation) => LayerDraft[])[] = [
      (location) => this.withEqualKey(location),
      (location) => this.withFittingKey(location),
      (location) =>
        this.fitting(
          location,
          "template",
          (indexed) => declaresAllOutputs(indexed.draft) && sharesWord(location, indexed.location),
        ),
      (location) => {
        const found = bestNamed(
          location,
          [
            ...this.withKeyFromOutside(location).filter(
              (draft) => declaresSomeOutput(draft) || new Set(nameOf(draft)).size === new Set(wordsOf(location)).size,
            ),
            ...this.withScriptedBackend(location, reader).filter(declaresSomeOutput),
          ].filter(declaresAllOutputs),
        );
        // When the name also matches the reading layer, it may be reading its own state, so no edge is made.
        return found.includes(reader) ? [] : found;
      },
      // A fully unknown address matches only layers that declare the outputs that are read from it.
      (location) =>
        (hasBlankKey(location) && uses().length > 0 ? this.fitting(location, "all") : []).filter(
          (draft) => draft !== reader && declaresAllOutputs(draft) && declaresSomeOutput(draft),
        ),
    ];
    const preferences: ((draft: LayerDraft) => boolean)[] = [
      (draft) => draft !== reader,
      (draft) => draft.managed,
      (draft) => draft.variant !== undefined && draft.variant === reader.variant,
      ...[reader.dir, reader.locations[0]?.key ?? ""].map(
        (own) => (draft: LayerDraft) => wanted.some((location) => isInSameEnvironment(reader, own, location, draft)),
      ),
      (draft) => wanted.every(hasBlankKey) && isNamedBy(draft, label),
      declaresAllOutputs,
    ];
    for (const tier of tiers) {
      const found = [...new Set(wanted.flatMap(tier))];
      if (found.length > 0) return preferences.reduce(narrowed, found);
    }
    return [];
  }

  private addWithoutBackend(draft: LayerDraft): void {
    for (const word of new Set(nameOf(draft))) remember(this.withoutBackend, word, () => []).push(draft);
    for (const location of templateLocations(draft))
      remember(this.lists, `${location.backend} template`, () => []).push({ draft, location });
  }

  private list({ backend }: StateLocation, name: ListName): IndexedState[] {
    return this.lists.get(`${backend} ${name}`) ?? [];
  }

  private withEqualKey(wanted: StateLocation): LayerDraft[] {
    if (hasMarks(wanted.key)) return [];
    const found = this.list(wanted, `key ${wanted.key}`).filter(({ location }) => fitsContainer(wanted, location));
    const isSure = ({ location }: IndexedState): boolean =>
      ![...location.container, ...wanted.container].some(hasMarks);
    return narrowed(found, isSure).map(({ draft }) => draft);
  }

  /** Two keys with unknown parts always fit somehow, so they must also have a word in common. */
  private withFittingKey(wanted: StateLocation): LayerDraft[] {
    // A word that is not next to an unknown part is complete, so every known key that fits must contain it.
    const whole = wordsOf(wanted).filter(
      (word) =>
        !wanted.key.toLowerCase().includes(`\uE001${word}`) && !wanted.key.toLowerCase().includes(`${word}\uE000`),
    );
    const [rarest] = whole
      .map((word): ListName => `word ${word}`)
      .sort((a, b) => this.list(wanted, a).length - this.list(wanted, b).length);
    const isDistinctive = ({ location }: IndexedState): boolean =>
      hasMarks(location.key) ? sharesWord(wanted, location) : !hasBlankKey(wanted);
    const lists: ListName[] = hasMarks(wanted.key) ? [rarest ?? "all", "partial"] : ["partial"];
    return lists.flatMap((name) => this.fitting(wanted, name, isDistinctive));
  }

  private withKeyFromOutside(wanted: StateLocation): LayerDraft[] {
    return wordsOf(wanted)
      .flatMap((word) => this.list(wanted, `name ${word}`))
      .flatMap(({ draft, location }) => (fitsContainer(wanted, location) ? draft : []));
  }

  /**
   * Layers with no backend block can match when the reading layer has none either and a script writes one of this type.
   */
  private withScriptedBackend(wanted: StateLocation, reader: LayerDraft): LayerDraft[] {
    if (reader.backendPlace || wanted.backend === "local") return [];
    const found = wordsOf(wanted).flatMap((word) => this.withoutBackend.get(word) ?? []);
    return found.length > 0 && scriptedBackends(reader.root.top.setup.tree).has(wanted.backend) ? found : [];
  }

  private fitting(
    wanted: StateLocation,
    list: ListName,
    test: (indexed: IndexedState) => boolean = () => true,
  ): LayerDraft[] {
    return this.list(wanted, list)
      .filter(
        (indexed) =>
          (fitsKey(wanted, indexed.location) || (hasBlankKey(wanted) && indexed.draft.locations.every(hasBlankKey))) &&
          test(indexed) &&
          fitsContainer(wanted, indexed.location),
      )
      .map(({ draft }) => draft);
  }
}

function sharesWord(a: StateLocation, b: StateLocation): boolean {
  return wordsOf(a).some((word) => wordsOf(b).includes(word));
}

/** Of the layers whose directory a key names, those with the most words of their path in it. */
function bestNamed(wanted: StateLocation, drafts: LayerDraft[]): LayerDraft[] {
  const words = new Set(wordsOf(wanted));
  const found = drafts.filter((draft) => nameOf(draft).every((word) => words.has(word)));
  const named = (draft: LayerDraft): number =>
    draft.dir
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u)
      .filter((word) => words.has(word)).length;
  const best = found.reduce((most, draft) => Math.max(most, named(draft)), 0);
  return found.filter((draft) => named(draft) === best);
}

/** Keeps the items that pass, unless none would be left. */
function narrowed<T>(items: T[], test: (item: T) => boolean): T[] {
  const kept = items.length > 1 ? items.filter(test) : items;
  return kept.length > 0 ? kept : items;
}
