// The page carries the predictor and the model, and nothing that trains.
import { loadModel } from "hingelab/predict";

const model = await loadModel<string>(await (await fetch("model.json")).text());
const [species] = model.predict([
  { "beak length (mm)": 47.5, "beak depth (mm)": 14.5, "flipper length (mm)": "215", "body mass (g)": null },
]);
document.querySelector("output")?.append(species);
