#include "guard.h"

namespace hingelab::bindings {

val failure(ErrorCode code, const char* message) {
  val details = val::object();
  details.set("code", toJs(code));
  details.set("message", val::u8string(message));
  val result = val::object();
  result.set("failure", details);
  return result;
}

}  // namespace hingelab::bindings
