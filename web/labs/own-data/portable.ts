// A model with what it takes to apply it to a file: the one on show, or one that was saved.
import {
  type AnyModel,
  type CsvSchema,
  featureNamesOf,
  HingelabError,
  type LibsvmSchema,
  loadModel,
  readLibsvmModel,
} from "hingelab";
import type { Dataset } from "../../datasets/dataset.js";
import type { ResultOnShow } from "../state/on-show.js";
import { bytesOf } from "./files.js";

export interface PortableModel {
  readonly model: AnyModel;
  /** A name for each of the model's columns. */
  readonly features?: readonly string[];
  readonly target?: string;
  /** A CSV schema makes exactly the model's columns. A LIBSVM one makes those of the file. */
  readonly schema?: CsvSchema | LibsvmSchema;
  /** Those of a LIBSVM file's columns that the model takes. Default: all. */
  readonly columns?: readonly number[];
}

export interface OpenedModel extends PortableModel {
  readonly file: File;
  /** Such a model's range file may come after it. */
  readonly isLibsvm?: boolean;
}

export function portableOf({
  model,
  dataset,
  columns,
}: Pick<ResultOnShow, "model" | "dataset" | "columns">): PortableModel {
  const features = columns?.map((column) => dataset.features[column]) ?? dataset.features;
  return { model, features, target: dataset.target, ...narrowed(dataset.schema, columns) };
}

function narrowed(schema: Dataset["schema"], columns: readonly number[] | undefined): Partial<PortableModel> {
  if (!columns || !schema) return { schema };
  if (schema.format === "libsvm") return { schema, columns };
  const sources = schema.features.flatMap((feature) =>
    (feature.type === "text" ? feature.categories : [""]).map((category) => ({ feature, category })),
  );
  const features = columns.map((column) => {
    const { feature, category } = sources[column];
    if (feature.type !== "text") return feature;
    const others = [...feature.categories, ...(feature.others ?? [])].filter((other) => other !== category);
    return { ...feature, categories: [category], others };
  });
  return { schema: { ...schema, features } };
}

/** `loadModel` reads `schema`. `data` is for the page, and for a model with no table behind it. */
export function toJson({ model, features, target, schema }: PortableModel): string {
  const own = schema?.format === "csv" ? { schema } : {};
  return JSON.stringify({ ...model.toJSON(), ...own, data: { features, target, schema } });
}

export async function openSaved(file: File): Promise<OpenedModel> {
  const text = new TextDecoder().decode(await bytesOf(file));
  const model = await loadModel<AnyModel>(text);
  const saved = JSON.parse(text);
  const schema: Dataset["schema"] = saved.schema ?? saved.data?.schema ?? undefined;
  const features: string[] | undefined = Array.isArray(saved.data?.features)
    ? saved.data.features.map(String)
    : undefined;
  const target = (schema?.format === "csv" ? schema.target?.name : undefined) ?? saved.data?.target?.toString();
  if (features && features.length !== model.columns) refuseParts();
  if (!schema) return { file, model, features, target };

  // The margin lab's first files have the schema of the whole table, and the names of the two features.
  const all = schema.format === "libsvm" ? undefined : featureNamesOf(schema);
  const places = features?.map((name, place) => {
    if (!all) return Number(/\d+$/.exec(name)) - 1;
    return all[place] === name ? place : all.indexOf(name);
  });
  const width = schema.format === "libsvm" ? schema.columns : all?.length;
  const isWhole = width === model.columns && (places ?? []).every((column, place) => column === place);
  if (!isWhole && !places?.every((column) => column >= 0 && column < Number(width))) refuseParts();
  return { file, model, features: features ?? all, target, ...narrowed(schema, isWhole ? undefined : places) };
}

function refuseParts(): never {
  throw new HingelabError("invalid-model", "The saved model is damaged: its features are not those of its data.");
}

/** @param range The file of `svm-scale`, for a model that was trained on scaled data. */
export async function openLibsvm(file: File, range: File | undefined): Promise<OpenedModel> {
  return {
    file,
    isLibsvm: true,
    model: await readLibsvmModel(await bytesOf(file), { range: range && (await bytesOf(range)) }),
  };
}
