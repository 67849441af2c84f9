#include "guard.h"

namespace hingelab::bindings {

EMSCRIPTEN_BINDINGS(trainer) {
  emscripten::class_<Trainer>("Trainer").function("advance", kGuarded<&Trainer::advance>);
}

}  // namespace hingelab::bindings
