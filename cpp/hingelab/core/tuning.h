#pragma once

namespace hingelab {

/// The thresholds that choose how a kernel machine is solved. They change the route that a fit takes, but not the
/// optimum that it reaches. The defaults come from the benchmark, and the tests set extreme values to force every path
/// on small problems. A constant that guards accuracy is not here, but beside the arithmetic that it guards.
struct Tuning {
  /// How the dual is cut into blocks. A *round* selects a working set and solves its block.
  struct Rounds {
    /// A problem with no more variables than this is solved as one block.
    int smallProblem = 512;
    /// If a larger problem has no more variables than this, and cheap rows, its first round is a brief one on them all.
    int largestFirstBlock = 2048;
    /// The stopping rule takes a pass over all the variables, so it is asked only once in this many rounds.
    int roundsBetweenChecks = 4;
    /// A round ends after this many steps for each member of its block.
    int mostStepsForEachMember = 100;
    /// A *complete* block holds every violator. It is solved until this share of the violation is left.
    double shareLeftByCompleteBlock = 1e-4;
    /// The optimum of any other block is not the problem's, so it is solved only until this share is left.
    double shareLeftByPartialBlock = 0.2;
    /// A block has at most `valuesInFullRows` / variables members, so that their full kernel rows fit in the default
    /// cache. That limit is never less than `leastRoom`.
    int valuesInFullRows = 50'000'000;
    int leastRoom = 512;
    /// A linear problem has about as many free variables as axes. Its block has room for twice that number, within
    /// these limits.
    int leastLinearRoom = 256;
    int mostLinearRoom = 1024;
    /// How many violators may join the working set in the first round, from each of I_up and I_low. Each one that moves
    /// costs a kernel row, and early choices are often wrong. So the number starts low, and grows by
    /// `moreNewcomersEachRound` up to `mostNewcomers`.
    int firstNewcomers = 96;
    int moreNewcomersEachRound = 64;
    int mostNewcomers = 512;
    /// Where rows are expensive, the limit is instead one violator for this many points, but at least
    /// `fewestNewcomers`.
    int pointsForEachNewcomer = 30;
    int fewestNewcomers = 64;
  } rounds;

  /// When a block takes a Newton step. One is due once the pair updates since the last have cost as much as it is
  /// expected to cost.
  struct Newton {
    /// The first step is expected to cost this many times its least possible work. Later steps use the ratio of the
    /// last.
    double firstOverrun = 4;
    /// A block that leaves out some violators is less worth solving exactly, so it waits this many times as long.
    double patienceOfPartialBlock = 4;
    /// A step moves at most this many variables, which bounds its memory and the time between its pauses.
    int mostVariables = 768;
  } newton;

  /// Which kernel rows are kept.
  struct Cache {
    /// The most rows that are computed together.
    int largestBatch = 256;
    /// A value that takes fewer multiply-adds than this is *cheap*: computing it costs no more than fetching it.
    double cheapWork = 32;
    /// The size of the buffer for the parts of cheap rows that are used once and not cached.
    int spareBytes = 256 << 10;
    /// A kernel cache of this size fits in the processor's cache, so until it is larger even cheap rows are worth
    /// keeping.
    double nearBytes = 16 << 20;
    /// The share of the cache that holds the values which one-vs-one machines have in common.
    double shareForClassRows = 0.25;
    /// Those machines share nothing unless some class has this many rows, since a smaller class hardly fills a panel.
    int smallestClassToShare = 64;
    /// A search keeps the distances between rows that have at least this many nonzeros, on average. With fewer, a
    /// distance costs little more than its exponential.
    double fewestNonzerosForDistances = 50;
    /// The default cache holds every distance and every kernel value of this many points. With more, the two would
    /// crowd each other out.
    int mostPointsForDistances = 5000;
  } cache;

  /// When a fit that may use several threads does so.
  struct Threads {
    /// Workers start only once the fit has spent this much work alone, which is about what starting them takes.
    double workBeforeWorkers = 3e8;
    /// They wait this much longer for each value in the data, since each of them needs a copy.
    double workForEachValue = 100;
    /// Kernel rows are shared only if a machine has this many points, or if its points times the data's values reach
    /// `leastProductsForRows`. A smaller fit would end before the threads had made up for the cached rows that they
    /// lose.
    int fewestPointsForRows = 12'000;
    double leastProductsForRows = 1e11;
    /// A thread takes part in kernel rows only if it gets this many of their columns. It must be a panel or more.
    int fewestColumns = 2048;
    /// Rows with no more stored values than this have cheap kernel values. Up to `mostCheapPointsForJobs` such points,
    /// much of the time goes on blocks, which only jobs can share, and a small cache costs little.
    double mostValuesInCheapRow = 24;
    int mostCheapPointsForJobs = 30'000;
  } threads;

  /// How points are stored for computing kernel rows. Prediction uses the defaults, so a change to them can alter the
  /// last bits of what a saved model predicts.
  struct Layout {
    /// Panels store zeros too, so they are faster than postings only if at least this share of the values is nonzero.
    double leastDensityForPanels = 0.035;
    /// Panels with more values than `largePanels` take so much memory that they need this higher share.
    double leastDensityForLargePanels = 0.15;
    double largePanels = 8e6;
    /// A *tile* is a range of points that stays in the first-level cache while it is multiplied with every pivot of a
    /// batch. This is its size.
    int tileBytes = 24 << 10;
    /// A tile is made longer, up to `longestCheapTile` points, until each pivot has about this much work in it.
    /// Otherwise a cheap pivot would spend most of its time starting on each tile.
    double leastWorkInTile = 4000;
    double longestCheapTile = 256;
    /// Points that take more than this do not stay in the second-level cache, so their rows are computed in batches.
    int processorCacheBytes = 512 << 10;
    /// Packing coordinates as 16-bit integers saves time only if there are at least this many axes.
    int fewestAxesToPack = 16;
  } layout;

  /// The settings of coordinate descent, with which a large linear problem starts.
  struct Descent {
    /// After this many visits for each row, descent has slowed so much that decomposition will finish sooner.
    double mostVisitsForEachRow = 40;
    /// The weight of the penalty on (Σβ)², as a share of the mean of xᵢ·xᵢ. A higher one would shorten every step.
    double penaltyShare = 0.025;
    /// Shrinking is undone, and every row checked again, after this many visits for each row or once the violation has
    /// fallen to this share.
    double visitsBetweenScreens = 3;
    double progressBetweenScreens = 0.1;
    /// A variable is set aside if its gradient must change by this share of the worst violation before it would move.
    double shrinkingShare = 0.1;
    /// Variables with at least this share of the worst violation are *urgent*. They get extra sweeps of their own, if
    /// `fewestUrgentSweeps` such sweeps cost less than one sweep of all the active variables.
    double urgentShare = 0.2;
    int fewestUrgentSweeps = 4;
    /// A variable that keeps its direction adds its last step to the new one, up to this share of the new one. As long
    /// as the share is below 1, every step still raises the objective.
    double mostMomentum = 0.9;
    /// Fetching single rows from memory in random order is slow, so they are visited in runs of up to this many.
    int longestRun = 16;
    /// A sweep of more rows than this shuffles only whole runs.
    int mostToShuffle = 4096;
  } descent;

  /// The interior-point method takes over a linear problem once the other methods have spent as much work as it is
  /// expected to need.
  struct Handover {
    /// Its work grows with the cube of the number of axes, so it is not tried on more than this.
    int mostAxes = 1000;
    int expectedSteps = 25;
    /// The other methods are allowed this much extra work. A smaller saving would go unnoticed, and a person may be
    /// stepping through them.
    double noticeableWork = 4e6;
  } handover;
};

inline constexpr Tuning kDefaultTuning;

}  // namespace hingelab
