// Every sweep on every scenario.
#include "reliability/sweeps.hpp"
#include "support/run.hpp"

namespace {

class Promise : public testing::TestWithParam<size_t> {
protected:
    const Scenario &scenario = catalogue()[GetParam()];

    // Scenarios take turns at the variants, and so do the sweeps of one scenario.
    Variant variant(size_t turn) const
    {
        const std::vector<Variant> variants = some_variants(scenario.api);
        return variants[(GetParam() + turn) % variants.size()];
    }

    // The fast kernels and the repeatable ones, where they differ.
    std::vector<Setting> both_modes(size_t turn) const
    {
        const Setting repeatable{variant(turn + 1), true};
        if (scenario.bits == Bits::only_on_request) return {repeatable};
        if (scenario.bits == Bits::always_same) return {{variant(turn)}};
        return {{variant(turn), false, true}, repeatable};
    }

    static void expect_kept(const std::vector<Setting> &settings,
                            const std::function<void(const Setting &)> &sweep)
    {
        for (const Setting &setting : settings) {
            try {
                sweep(setting);
            } catch (const Finding &finding) {
                FAIL() << finding.text << "\nwith " << setting.variant
                       << (setting.is_deterministic ? ", deterministic" : "");
            }
        }
    }
};

TEST_P(Promise, SurvivesEveryFailure)
{
    expect_kept(both_modes(0), [&](const Setting &setting) {
        const int failures = sweep_failures(scenario, setting);
        RecordProperty(setting.is_deterministic ? "deterministic_failures" : "failures", failures);
        EXPECT_GT(failures, 0);
    });
}

TEST_P(Promise, SurvivesEveryFailureWhileItChecksItsInputs)
{
    if (is_small_run()) GTEST_SKIP() << "it is too long for a small run";
    Setting checking = both_modes(1)[0];
    checking.checks_inputs = true;
    expect_kept({checking}, [&](const Setting &setting) { sweep_failures(scenario, setting); });
}

TEST_P(Promise, NeedsOnlyItsBufferAndIgnoresGarbage)
{
    expect_kept(both_modes(1), [&](const Setting &setting) { sweep_garbage(scenario, setting); });
}

// Neighbouring variants differ in their pointer mode.
TEST_P(Promise, ReplaysFromAGraph)
{
    for (size_t turn = 2; turn < (is_small_run() ? 3 : 4); ++turn) {
        expect_kept(both_modes(turn),
                    [&](const Setting &setting) { sweep_capture(scenario, setting); });
    }
}

TEST_P(Promise, SharesItsInputsAmongThreads)
{
    expect_kept(both_modes(3), [&](const Setting &setting) { sweep_threads(scenario, setting); });
}

TEST_P(Promise, RepeatsBitForBit)
{
    Setting setting{variant(2), scenario.bits != Bits::always_same};
    // A CPU starts threads only for enough work.
    setting.scale = is_small_run() ? 1 : 6;
    expect_kept({setting}, [&](const Setting &given) {
        sweep_repeats(scenario, given, is_large_run() ? 50 : 2);
    });
}

TEST_P(Promise, StopsAllocatingWhenRepeated)
{
    if (is_simulated()) GTEST_SKIP() << "simt never reuses memory";
    expect_kept(both_modes(2), [&](const Setting &setting) { sweep_reuse(scenario, setting); });
}

TEST_P(Promise, GrowsNoFasterThanItsInput)
{
    if (is_small_run()) GTEST_SKIP() << "it is too long for a small run";
    if (scenario.name == "spsv_ell") GTEST_SKIP() << "its input grows in width too";
    expect_kept(both_modes(0), [&](const Setting &setting) { sweep_growth(scenario, setting); });
}

std::string scenario_name(const testing::TestParamInfo<size_t> &info)
{
    return catalogue()[info.param].name;
}

INSTANTIATE_TEST_SUITE_P(, Promise, testing::Range<size_t>(0, catalogue().size()), scenario_name);

} // namespace
