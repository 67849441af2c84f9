#pragma once
namespace hingelab {
inline double gTune[32] = {};
inline double gCount[32] = {};
inline double tune(int i, double fallback) { return gTune[i] != 0 ? gTune[i] : fallback; }
}  // namespace hingelab
