"""Writes a fitted SVC, SVR, LinearSVC or their kin, with its StandardScaler, as a model for Hingelab's loadModel."""

import json
from itertools import combinations

import numpy as np


def to_hingelab(model, scaler=None):
    dense = lambda matrix: matrix.toarray() if hasattr(matrix, "toarray") else np.asarray(matrix)
    columns = model.n_features_in_
    saved = {"format": "hingelab", "version": 2, "compact": True, "scaler": None}
    options = {"scaling": "none" if scaler is None else "standard"}
    if scaler is not None:
        shift = scaler.mean_ if scaler.with_mean else np.zeros(columns)
        saved["scaler"] = {"shift": shift, "factor": 1 / scaler.scale_ if scaler.with_std else np.ones(columns)}

    if not hasattr(model, "dual_coef_"):
        weights = dense(model.coef_)
        intercepts = model.intercept_ + np.zeros(len(weights))
        if len(weights) == 1:  # Of two classes, the first scores 0.
            weights, intercepts = [0 * weights[0], weights[0]], [0, intercepts[0]]
        saved.update(type="LinearClassifier", classes=model.classes_, weights=weights, intercepts=intercepts)
        return json.dumps({**saved, "options": options}, default=lambda array: array.tolist())

    if model.kernel not in ("linear", "rbf", "poly", "sigmoid") or getattr(model, "break_ties", False):
        raise ValueError("The kernel must be linear, rbf, poly or sigmoid, and break_ties must be False.")
    vectors, dual, intercepts = dense(model.support_vectors_), dense(model.dual_coef_), model.intercept_
    every = np.arange(len(vectors))
    machine = lambda positive, negative, rows, coefficients, intercept: dict(
        positive=positive, negative=negative, supportIndices=rows, coefficients=coefficients, intercept=intercept)
    if hasattr(model, "classes_"):
        count = len(model.classes_)
        own = np.split(every, np.cumsum(model.n_support_)[:-1])
        sign = 1 if count == 2 else -1  # With more classes, scikit-learn's machines are positive for the earlier one.
        machines = [
            machine(j, i, np.r_[own[i], own[j]], sign * np.r_[dual[j - 1, own[i]], dual[i, own[j]]], sign * intercept)
            for (i, j), intercept in zip(combinations(range(count), 2), intercepts)]
        saved.update(type="SVC", classes=model.classes_, classOrder=list(range(count)))
        options["multiclass"] = "one-vs-one"
    else:
        machines = [machine(0, -1, every, dual[0], intercepts[0])]
        saved["type"] = "OneClassSVM" if hasattr(model, "offset_") else "SVR"
    options.update(kernel=model.kernel, gamma=model._gamma, degree=model.degree, coef0=model.coef0)
    saved.update(
        supportVectors={"rows": len(vectors), "columns": columns, "values": vectors.ravel()},
        vectorsScaled=True, supportIndices=every, machines=machines, precision="double")
    return json.dumps({**saved, "options": options}, default=lambda array: array.tolist())
