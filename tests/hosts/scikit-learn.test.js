// The manual's recipe, against scikit-learn itself.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadModel } from "hingelab";
import { beforeAll, expect, test } from "vitest";
import { peerEnvironment } from "../../scripts/environments.mjs";
import { root } from "../../scripts/shell.mjs";
import { loadModel as loadToPredict } from "../../web/lib/predict.js";
import { distance } from "../lib/support.js";

const MODELS = {
  "SVC on ten classes": "SVC(C=0.05), digits, StandardScaler()",
  "SVC on two": "SVC(kernel='poly', coef0=1), cancer, StandardScaler()",
  "linear SVC on text labels": "SVC(kernel='linear'), (wine[0], np.array(['c', 'a', 'b'])[wine[1]]), StandardScaler()",
  "SVC on sparse rows": "SVC(kernel='sigmoid'), (csr_matrix(digits[0]), digits[1]), StandardScaler(with_mean=False)",
  "NuSVC with no scaler": "NuSVC(gamma='auto'), wine, None",
  SVR: "SVR(C=100), diabetes, StandardScaler()",
  NuSVR: "NuSVR(kernel='linear'), diabetes, StandardScaler(with_std=False)",
  OneClassSVM: "OneClassSVM(nu=0.2), wine, StandardScaler()",
  "LinearSVC on ten classes": "LinearSVC(C=0.01), digits, StandardScaler()",
  "LinearSVC on two, with no intercept": "LinearSVC(fit_intercept=False), cancer, StandardScaler()",
};

const PROGRAM = `
import json, numpy as np
from itertools import combinations
from scipy.sparse import csr_matrix
from sklearn import datasets
from sklearn.preprocessing import StandardScaler
from sklearn.svm import *
from from_sklearn import to_hingelab

digits, cancer, wine, diabetes = (
    getattr(datasets, "load_" + name)(return_X_y=True) for name in ["digits", "breast_cancer", "wine", "diabetes"])

def case(model, data, scaler):
    X, y = data
    scale = scaler.fit(X[::3]).transform if scaler else lambda rows: rows
    model.fit(scale(X[::3]), y[::3])
    queries, ties = X[1::3], 0
    if isinstance(model, SVC) and len(model.classes_) > 2:
        wins = model.set_params(decision_function_shape="ovo").decision_function(scale(queries)) > 0
        pairs = np.array(list(combinations(range(len(model.classes_)), 2)))
        votes = np.sort([np.bincount(np.where(row, *pairs.T), minlength=len(model.classes_)) for row in wins])
        ties = int(sum(votes[:, -1] == votes[:, -2]))
    rows = queries.toarray() if hasattr(queries, "toarray") else queries
    return dict(text=to_hingelab(model, scaler), X=rows.tolist(), predicted=model.predict(scale(queries)).tolist(), ties=ties)

print(json.dumps([${Object.values(MODELS).map((model) => `case(${model})`)}]))
`;

let cases;
beforeAll(() => {
  const options = { cwd: join(root, "docs/examples"), maxBuffer: Infinity };
  cases = JSON.parse(execFileSync(join(peerEnvironment(), "bin/python"), ["-B", "-c", PROGRAM], options));
});

test.each([...Object.keys(MODELS).entries()].map(([k, name]) => [name, k]))("%s predicts the same", async (name, k) => {
  const { text, X, predicted } = cases[k];
  for (const load of [loadModel, loadToPredict]) {
    const ours = (await load(text)).predict(X);
    if (name.endsWith("SVR")) expect(distance(ours, predicted)).toBeLessThan(1e-9);
    else expect(ours).toEqual(predicted);
  }
});

test("some of those predictions were tied votes", () => {
  expect(cases.reduce((all, { ties }) => all + ties, 0)).toBeGreaterThan(3);
});
