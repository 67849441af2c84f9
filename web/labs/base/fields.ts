// Settings that several labs and figures share, so that each has one name and one range everywhere.
import type { Range } from "../../ui/controls.js";
import { choiceField, numberField } from "../../ui/fields.js";
import type { Field, FieldOptions } from "../../ui/settings.js";

type Overrides = Partial<FieldOptions<number> & Range>;

export const cField = (overrides?: Overrides): Field<number> =>
  numberField({ label: "C", help: "The price of slack.", default: 1, min: 0.01, max: 1e4, log: true, ...overrides });

export const gammaField = (overrides?: Overrides): Field<number> =>
  numberField({
    label: "γ",
    help: "With the RBF kernel, a larger γ gives each point a shorter reach.",
    default: 1,
    min: 0.01,
    max: 1000,
    log: true,
    ...overrides,
  });

export const degreeField = (overrides?: Overrides): Field<number> =>
  numberField({ label: "Degree", default: 2, min: 1, max: 10, integer: true, ...overrides });

export const coef0Field = (overrides?: Overrides): Field<number> =>
  numberField({
    label: "c",
    help: "The constant added to γ x·z.",
    default: 1,
    min: -2,
    max: 4,
    step: 0.1,
    ...overrides,
  });

export const scalingField = choiceField({
  label: "Scaling",
  help: "Puts the features in like units before training.",
  default: "auto",
  choices: { auto: "As suits the data", none: "None", standard: "Standard", "min-max": "Min-max" },
  folded: true,
});
