// The other programs that the tests and the benchmark run. Each is installed on first use; each function gives its folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./install.mjs";
import { cacheFolder, run } from "./shell.mjs";

/** scikit-learn, and LIBSVM's command-line programs. */
export const peerEnvironment = () => condaEnvironment("peers-1", ["python=3.13", "scikit-learn", "libsvm"]);

export const oneDalEnvironment = () => condaEnvironment("onedal-1", ["scikit-learn-intelex"]);

export const jupyterEnvironment = () => condaEnvironment("jupyter-1", ["python=3.13", "jupyterlab=4", "anywidget"]);

export function libsvmJsFolder() {
  const folder = join(cacheFolder, "libsvm-js");
  if (!existsSync(join(folder, "node_modules/libsvm-js"))) {
    run("npm", ["install", "--silent", "--ignore-scripts", "--prefix", folder, "libsvm-js@0.2.1"]);
  }
  return folder;
}
