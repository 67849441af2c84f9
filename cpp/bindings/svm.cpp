#include "guard.h"
#include "hingelab/models/svm_predictor.h"
#include "hingelab/models/svm_trainer.h"
#include "svm_types.h"

namespace hingelab::bindings {

EMSCRIPTEN_BINDINGS(svm) {
  emscripten::class_<SvmTrainer, emscripten::base<Trainer>>("SvmTrainer")
      .smart_ptr<std::shared_ptr<SvmTrainer>>("SvmTrainer")
      .function("model", kGuarded<&SvmTrainer::model>)
      .function("summary", kGuarded<&SvmTrainer::summary>);
  emscripten::class_<SvmPredictor>("SvmPredictor")
      .smart_ptr<std::shared_ptr<SvmPredictor>>("SvmPredictor")
      .function("decisionValues", kGuarded<&SvmPredictor::decisionValues>)
      .function("classify", kGuarded<&SvmPredictor::classify>)
      .function("classScores", kGuarded<&SvmPredictor::classScores>)
      .function("probabilities", kGuarded<&SvmPredictor::probabilities>)
      .function("slacks", kGuarded<&SvmPredictor::slacks>)
      .function("weights", kGuarded<&SvmPredictor::weights>);
  emscripten::function("svmTrainer", kGuarded<&create<SvmTrainer, LearningTask, TrainingSet, SvmOptions, Machines>>);
  emscripten::function("svmPredictor", kGuarded<&create<SvmPredictor, SvmModel>>);
  emscripten::function("kernelValues", kGuarded<&kernelValues>);
}

}  // namespace hingelab::bindings
