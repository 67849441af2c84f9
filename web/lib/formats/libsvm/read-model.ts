import type { CoreMachine } from "../../core/svm.js";
import { sortedClasses } from "../../data/labels.js";
import { checkLimit } from "../../limits.js";
import { loadModel } from "../../load-model.js";
import { readOptions } from "../../options.js";
import { FORMAT, VERSION } from "../../saved.js";
import type { SVC } from "../../svm/svc.js";
import type { SVR } from "../../svm/svr.js";
import type { KernelName } from "../../svm/types.js";
import { readInSlices } from "../reading.js";
import { counted, occurrences, readText, refuseFile, type Source, type SourceOptions } from "../source.js";
import { KERNELS, ModelHeader } from "./model-header.js";
import { libsvmChecks } from "./read-data.js";
import { readRows, type Shape } from "./rows.js";

/** The file does not say how many columns its data has: give `columns` if the last ones are in no support vector. */
export interface LibsvmModelOptions extends SourceOptions, Shape {}

type Term = readonly [supportVector: number, coefficient: number];

const { schema: _, ...checks } = libsvmChecks;

/** Opens a model that `svm-train` or `writeLibsvmModel` wrote. */
export async function readLibsvmModel(source: Source, options?: LibsvmModelOptions): Promise<SVC<number> | SVR> {
  const given = readOptions(options, checks);
  const text = readText(source, given.encoding);
  const divide = /^[ \t]*SV[ \t\r]*\n/m.exec(text) ?? refuseFile('This is not a LIBSVM model: it has no line "SV".');
  const [top, body] = [text.slice(0, divide.index), text.slice(divide.index + divide[0].length)];
  const header = new ModelHeader(top);
  const regression = header.choice("svm_type", ["c_svc", "nu_svc", "epsilon_svr", "nu_svr"]).endsWith("svr");
  const kernel = readKernel(header);
  const [classCount] = regression ? [2] : header.counts("nr_class", 1);
  checkLimit("classes", classCount);
  if (classCount < 2) refuseFile(`A classifier needs at least two classes, but nr_class is ${classCount}.`);

  const rows = await readInSlices(readRows(body, given, classCount - 1, occurrences(top, "\n") + 2), {});
  const [total] = header.counts("total_sv", 1);
  if (total !== rows.X.rows) refuseFile(`total_sv is ${total}, but the file has ${counted(rows.X.rows, "vector")}.`);
  const [lost, { columns }] = [rows.dropped, rows.X];
  if (lost > 0) refuseFile(`The support vectors have ${counted(lost, "value")} past ${counted(columns, "column")}.`);

  // The file keeps neither C, ε nor the tolerance, which only training uses. These are LIBSVM's defaults.
  const training = { C: 1, tolerance: 0.001, scaling: "none", epsilon: 0.1, multiclass: "one-vs-one" };
  const model = await loadModel({
    format: FORMAT,
    version: VERSION,
    ...(regression ? readRegression(header, rows.leading) : readClassifier(header, rows.leading, classCount)),
    options: { ...training, ...kernel },
    scaler: null,
    supportVectors: { ...rows.X, columns: Math.max(columns, 1) },
    supportIndices: Array.from({ length: total }, (_, index) => index),
    precision: "double",
    summary: { status: "given", iterations: 0, objective: null, dual: null, gap: null },
    warnings: [],
  });
  return model as SVC<number> | SVR;
}

function readKernel(header: ModelHeader): object {
  const kernels = Object.keys(KERNELS) as KernelName[];
  const names = kernels.map((kernel) => KERNELS[kernel][0]);
  const kernel = kernels[names.indexOf(header.choice("kernel_type", names))];
  const [, ...parameters] = KERNELS[kernel];
  const stated = parameters.map((name) => [name, header.numbers(name, 1)[0]]);
  return { kernel, gamma: 1, degree: 2, coef0: 1, ...Object.fromEntries(stated) };
}

function toMachine(positive: number, negative: number, all: readonly Term[], intercept: number): CoreMachine {
  const terms = all.filter(([, coefficient]) => coefficient !== 0);
  return {
    positive,
    negative,
    supportIndices: Int32Array.from(terms, ([index]) => index),
    coefficients: Float64Array.from(terms, ([, coefficient]) => coefficient),
    atBound: new Uint8Array(terms.length),
    intercept,
    margin: null,
  };
}

function readRegression(header: ModelHeader, coefficients: Float64Array): object {
  return { type: "SVR", machines: [toMachine(0, -1, [...coefficients.entries()], -header.numbers("rho", 1)[0])] };
}

/**
 * The vectors come class by class, each with a coefficient against every other class. The machine for classes i < j,
 * in the file's order, is positive for i.
 */
function readClassifier(header: ModelHeader, coefficients: Float64Array, count: number): object {
  const labels = header.numbers("label", count);
  const classes = sortedClasses(labels);
  if (classes.length < count) refuseFile('The line "label" names a class twice.');
  const starts = [0];
  for (const size of header.counts("nr_sv", count)) starts.push(starts[starts.length - 1] + size);
  if (starts[count] * (count - 1) !== coefficients.length) refuseFile('The line "nr_sv" must add up to total_sv.');
  const rho = header.numbers("rho", (count * (count - 1)) / 2).values();

  const numbers = labels.map((label) => classes.indexOf(label));
  const machines: CoreMachine[] = [];
  for (let i = 0; i < count; i++) {
    for (let j = i + 1; j < count; j++) {
      const sign = numbers[i] > numbers[j] ? 1 : -1;
      const termsOf = (own: number, slot: number, side: number): Term[] =>
        Array.from({ length: starts[own + 1] - starts[own] }, (_, offset) => {
          const vector = starts[own] + offset;
          const coefficient = coefficients[vector * (count - 1) + slot];
          if (coefficient * side < 0) refuseFile(`Support vector ${vector + 1} has the wrong sign for its class.`);
          return [vector, sign * coefficient];
        });
      const [positive, negative] = [Math.max(numbers[i], numbers[j]), Math.min(numbers[i], numbers[j])];
      const terms = [...termsOf(i, j - 1, 1), ...termsOf(j, i, -1)];
      machines.push(toMachine(positive, negative, terms, -sign * (rho.next().value as number)));
    }
  }
  return {
    type: "SVC",
    classes,
    machines: machines.sort((a, b) => a.negative - b.negative || a.positive - b.positive),
  };
}
