"""Writes the expected values: python tests/lib/metrics/scikit-learn.py > tests/fixtures/metrics.json"""
import json
import warnings

import numpy as np
import sklearn
from sklearn import metrics as m

warnings.simplefilter("ignore")
random = np.random.default_rng(1)
RATIOS = {"precision": m.precision_score, "recall": m.recall_score, "f1": m.f1_score}
AREAS = {"rocAuc": m.roc_auc_score, "averagePrecision": m.average_precision_score}
ERRORS = {"meanAbsoluteError": m.mean_absolute_error, "meanSquaredError": m.mean_squared_error, "rSquared": m.r2_score}


def classification(classes, w):
    """Scores in steps of a half, so that many tie. With four classes, the last is never predicted."""
    actual = random.permutation(np.arange(len(w)) ** 2 % 7 % classes)
    actual[:classes] = range(classes)
    member = np.eye(classes)[actual]
    scores = np.round(2 * (member + random.normal(size=member.shape))) / 2
    predicted = scores[:, :3].argmax(axis=1)
    probabilities = random.multinomial(8, np.ones(classes) / classes, size=len(w)) / 8
    column = scores[:, 1]
    by = {"sample_weight": w}
    calls = [
        ("accuracy", "predicted", {}, m.accuracy_score(actual, predicted, **by)),
        ("balancedAccuracy", "predicted", {}, m.balanced_accuracy_score(actual, predicted, **by)),
        ("confusionMatrix", "predicted", {}, {"counts": m.confusion_matrix(actual, predicted, **by)}),
        ("logLoss", "probabilities", {}, m.log_loss(actual, probabilities, **by)),
    ]
    for name, metric in RATIOS.items():
        for average in ["macro", "weighted", "micro"]:
            calls.append((name, "predicted", {"average": average}, metric(actual, predicted, average=average, **by)))
        for k, value in enumerate(metric(actual, predicted, average=None, **by)):
            calls.append((name, "predicted", {} if (classes, k) == (2, 1) else {"positive": k}, value))
    one = {} if classes == 2 else {"positive": 1}
    for name, metric in AREAS.items():
        calls.append((name, "column", one, metric(actual == 1, column, **by)))
        if classes == 2:
            calls.append((name, "scores", {}, metric(actual, scores[:, 1] - scores[:, 0], **by)))
            calls.append((name, "probabilities", {"positive": 0}, metric(actual == 0, probabilities[:, 0], **by)))
            continue
        calls.append((name, "scores", {}, metric(member, scores, **by)))
        for average in ["weighted", "micro"]:
            calls.append((name, "scores", {"average": average}, metric(member, scores, average=average, **by)))
    x, y, cuts = m.roc_curve(actual == 1, column, drop_intermediate=False, **by)
    calls.append(("rocCurve", "column", one, {"falsePositiveRate": x, "truePositiveRate": y, "thresholds": cuts}))
    p, r, cuts = m.precision_recall_curve(actual == 1, column, **by)
    calls.append(("precisionRecallCurve", "column", one, {"precision": p, "recall": r, "thresholds": [*cuts, np.inf]}))
    inputs = {"predicted": predicted, "scores": scores, "column": column, "probabilities": probabilities}
    return {"actual": actual, "sampleWeight": w, "inputs": inputs, "calls": calls}


def regression(w):
    actual = np.round(1000 + random.normal(size=len(w)), 2)
    predicted = np.round(actual + random.normal(size=len(w)) / 2, 2)
    calls = [(name, "predicted", {}, metric(actual, predicted, sample_weight=w)) for name, metric in ERRORS.items()]
    return {"actual": actual, "sampleWeight": w, "inputs": {"predicted": predicted}, "calls": calls}


cases = []
for w in [np.ones(30), np.append([1, 2, 3, 0.5], random.choice([0, 0.25, 1, 3.5], 26))]:
    cases += [classification(classes, w) for classes in [2, 3, 4]] + [regression(w)]
text = json.dumps({"scikitLearn": sklearn.__version__, "cases": cases}, default=lambda array: array.tolist())
print(text.replace("Infinity", "1e999"))
