#include "guard.h"
#include "hingelab/models/svm_predictor.h"
#include "hingelab/models/svm_trainer.h"

namespace hingelab::bindings {

template <>
inline constexpr auto kFields<Kernel> = std::tuple{
    Field("kernel", &Kernel::type),
    HINGELAB_FIELD(Kernel, gamma),
    HINGELAB_FIELD(Kernel, degree),
    HINGELAB_FIELD(Kernel, coef0),
};

template <>
inline constexpr auto kFields<SvmOptions> = std::tuple{
    HINGELAB_FIELD(SvmOptions, kernel),         HINGELAB_FIELD(SvmOptions, C),
    HINGELAB_FIELD(SvmOptions, gamma),          HINGELAB_FIELD(SvmOptions, degree),
    HINGELAB_FIELD(SvmOptions, coef0),          HINGELAB_FIELD(SvmOptions, epsilon),
    HINGELAB_FIELD(SvmOptions, multiclass),     HINGELAB_FIELD(SvmOptions, tolerance),
    HINGELAB_FIELD(SvmOptions, cacheMegabytes), HINGELAB_FIELD(SvmOptions, maxIterations),
    HINGELAB_FIELD(SvmOptions, scaling),
};

template <>
inline constexpr auto kFields<Machine> = std::tuple{
    HINGELAB_FIELD(Machine, positive),     HINGELAB_FIELD(Machine, negative), HINGELAB_FIELD(Machine, supportIndices),
    HINGELAB_FIELD(Machine, coefficients), HINGELAB_FIELD(Machine, atBound),  HINGELAB_FIELD(Machine, intercept),
    HINGELAB_FIELD(Machine, margin),
};

template <>
inline constexpr auto kFields<SvmSummary> = std::tuple{
    HINGELAB_FIELD(SvmSummary, status), HINGELAB_FIELD(SvmSummary, iterations), HINGELAB_FIELD(SvmSummary, objective),
    HINGELAB_FIELD(SvmSummary, dual),   HINGELAB_FIELD(SvmSummary, gap),
};

template <>
inline constexpr auto kFields<SvmModel> = std::tuple{
    HINGELAB_FIELD(SvmModel, options),        HINGELAB_FIELD(SvmModel, classCount),
    HINGELAB_FIELD(SvmModel, scaler),         HINGELAB_FIELD(SvmModel, supportVectors),
    HINGELAB_FIELD(SvmModel, supportIndices), HINGELAB_FIELD(SvmModel, machines),
    HINGELAB_FIELD(SvmModel, precision),      HINGELAB_FIELD(SvmModel, summary),
    HINGELAB_FIELD(SvmModel, warnings),
};

EMSCRIPTEN_BINDINGS(svm) {
  emscripten::class_<SvmTrainer, emscripten::base<Trainer>>("SvmTrainer")
      .smart_ptr<std::shared_ptr<SvmTrainer>>("SvmTrainer")
      .function("model", kGuarded<&SvmTrainer::model>)
      .function("summary", kGuarded<&SvmTrainer::summary>);
  emscripten::class_<SvmPredictor>("SvmPredictor")
      .smart_ptr<std::shared_ptr<SvmPredictor>>("SvmPredictor")
      .function("decisionValues", kGuarded<&SvmPredictor::decisionValues>)
      .function("classify", kGuarded<&SvmPredictor::classify>)
      .function("slacks", kGuarded<&SvmPredictor::slacks>)
      .function("weights", kGuarded<&SvmPredictor::weights>);
  emscripten::function("svmTrainer", kGuarded<&create<SvmTrainer, TrainingSet, SvmOptions, std::vector<Machine>>>);
  emscripten::function("svmPredictor", kGuarded<&create<SvmPredictor, SvmModel>>);
  emscripten::function("kernelValues", kGuarded<&kernelValues>);
}

}  // namespace hingelab::bindings
