#include "convert.h"

#include <forward_list>
#include <utility>

namespace hingelab::bindings {

const val& keyOf(const char* name) {
  // Names are literals, so their addresses tell them apart.
  static std::forward_list<std::pair<const char*, val>> keys;
  for (const auto& [known, key] : keys) {
    if (known == name) return key;
  }
  return keys.emplace_front(name, val(name)).second;
}

}  // namespace hingelab::bindings
