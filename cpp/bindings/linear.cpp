#include "guard.h"
#include "hingelab/models/linear_predictor.h"
#include "hingelab/models/linear_trainer.h"

namespace hingelab {

template <>
inline constexpr auto kNames<Loss> = std::to_array<Named<Loss>>({
    {Loss::WestonWatkins, "weston-watkins"},
    {Loss::OneVsRest, "one-vs-rest"},
});

template <>
inline constexpr auto kNames<RegularizerType> = std::to_array<Named<RegularizerType>>({
    {RegularizerType::None, "none"},
    {RegularizerType::L2, "l2"},
    {RegularizerType::L1, "l1"},
    {RegularizerType::ElasticNet, "elastic-net"},
    {RegularizerType::MaxNorm, "max-norm"},
});

template <>
inline constexpr auto kNames<LinearSolver> = std::to_array<Named<LinearSolver>>({
    {LinearSolver::Sgd, "sgd"},
    {LinearSolver::Exact, "exact"},
});

}  // namespace hingelab

namespace hingelab::bindings {

template <>
inline constexpr auto kFields<Regularizer> = std::tuple{
    HINGELAB_FIELD(Regularizer, type), HINGELAB_FIELD(Regularizer, lambda), HINGELAB_FIELD(Regularizer, l1),
    HINGELAB_FIELD(Regularizer, l2),   HINGELAB_FIELD(Regularizer, radius),
};

template <>
inline constexpr auto kFields<LinearOptions> = std::tuple{
    HINGELAB_FIELD(LinearOptions, loss),         HINGELAB_FIELD(LinearOptions, delta),
    HINGELAB_FIELD(LinearOptions, regularizer),  HINGELAB_FIELD(LinearOptions, solver),
    HINGELAB_FIELD(LinearOptions, epochs),       HINGELAB_FIELD(LinearOptions, batchSize),
    HINGELAB_FIELD(LinearOptions, learningRate), HINGELAB_FIELD(LinearOptions, rateFactor),
    HINGELAB_FIELD(LinearOptions, seed),         HINGELAB_FIELD(LinearOptions, scaling),
};

template <>
inline constexpr auto kFields<HistoryPoint> = std::tuple{
    HINGELAB_FIELD(HistoryPoint, iteration),
    HINGELAB_FIELD(HistoryPoint, dataLoss),
    HINGELAB_FIELD(HistoryPoint, regularizationLoss),
    HINGELAB_FIELD(HistoryPoint, accuracy),
};

template <>
inline constexpr auto kFields<LinearSummary> = std::tuple{
    HINGELAB_FIELD(LinearSummary, status),
    HINGELAB_FIELD(LinearSummary, iterations),
    HINGELAB_FIELD(LinearSummary, objective),
    HINGELAB_FIELD(LinearSummary, dataLoss),
    HINGELAB_FIELD(LinearSummary, regularizationLoss),
    HINGELAB_FIELD(LinearSummary, lowerBound),
};

template <>
inline constexpr auto kFields<LinearModel> = std::tuple{
    HINGELAB_FIELD(LinearModel, options),    HINGELAB_FIELD(LinearModel, scaler),  HINGELAB_FIELD(LinearModel, weights),
    HINGELAB_FIELD(LinearModel, intercepts), HINGELAB_FIELD(LinearModel, history), HINGELAB_FIELD(LinearModel, summary),
    HINGELAB_FIELD(LinearModel, warnings),
};

template <>
inline constexpr auto kFields<Losses> = std::tuple{
    HINGELAB_FIELD(Losses, dataLoss),
    HINGELAB_FIELD(Losses, regularizationLoss),
    HINGELAB_FIELD(Losses, accuracy),
};

template <>
inline constexpr auto kFields<Schedule> = std::tuple{
    HINGELAB_FIELD(Schedule, currentRate),
    HINGELAB_FIELD(Schedule, totalIterations),
};

template <>
inline constexpr auto kFields<LossBreakdown> = std::tuple{
    HINGELAB_FIELD(LossBreakdown, dataLoss),
    HINGELAB_FIELD(LossBreakdown, regularizationLoss),
    HINGELAB_FIELD(LossBreakdown, terms),
};

EMSCRIPTEN_BINDINGS(linear) {
  emscripten::class_<LinearTrainer, emscripten::base<Trainer>>("LinearTrainer")
      .smart_ptr<std::shared_ptr<LinearTrainer>>("LinearTrainer")
      .function("model", kGuarded<&LinearTrainer::model>)
      .function("losses", kGuarded<&LinearTrainer::losses>)
      .function("schedule", kGuarded<&LinearTrainer::schedule>)
      .function("update", kGuarded<&LinearTrainer::update>);
  emscripten::class_<LinearPredictor>("LinearPredictor")
      .smart_ptr<std::shared_ptr<LinearPredictor>>("LinearPredictor")
      .function("decisionValues", kGuarded<&LinearPredictor::decisionValues>)
      .function("classify", kGuarded<&LinearPredictor::classify>)
      .function("losses", kGuarded<&LinearPredictor::losses>);
  emscripten::function("linearTrainer", kGuarded<&create<LinearTrainer, TrainingSet, LinearOptions, LinearModel>>);
  emscripten::function("linearPredictor", kGuarded<&create<LinearPredictor, LinearModel>>);
}

}  // namespace hingelab::bindings
