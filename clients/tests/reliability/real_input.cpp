// Every scenario on the input that real programs bring. Each must give the result of its tidy twin,
// unless a list here says why it need not. So a new routine is held to that from the start.
#include "reliability/scene.hpp"
#include "support/on_cpu.hpp"

#include <regex>

namespace {

constexpr const char *factorisations = ".*(ilu0|ic0|ildlt0)";

// Ends a play.
struct Refusal {
    std::string message;
};

void run_or_refuse(Scene &scene, const Step &step)
{
    const rocsparse_status status = scene.attempt(step);
    must_hip(hipStreamSynchronize(scene.stream));
    if (status == rocsparse_status_invalid_value || status == rocsparse_status_invalid_size) {
        throw Refusal{rocsparse_ext_last_error()};
    }
    const auto verdict = has_status(status, rocsparse_status_success);
    if (!verdict) throw Finding{verdict.message()};
}

struct Ending {
    Outcome outcome;
    std::string refusal;
};

class RealInput : public testing::TestWithParam<size_t> {
protected:
    const Scenario &scenario = catalogue()[GetParam()];

    bool is_one_of(const char *names) const
    {
        return std::regex_search(scenario.name, std::regex(std::string("^(") + names + ")"));
    }

    // Neighbouring turns differ in their pointer mode.
    Setting setting_for(size_t turn) const
    {
        const std::vector<Variant> variants = some_variants(scenario.api);
        Setting setting{variants[(GetParam() + turn) % variants.size()]};
        setting.is_deterministic = scenario.bits == Bits::only_on_request || turn % 2 == 1;
        // Whole numbers would outweigh the diagonal, and a factorisation would magnify rounding.
        setting.has_exact_values = !is_one_of(factorisations);
        setting.director = run_or_refuse;
        return setting;
    }

    Ending play(const Setting &setting) const
    {
        Scene scene(setting);
        Ending ending;
        try {
            scenario.play(scene);
            ending.outcome = scene.outcome();
            scene.rewrite();
            scene.close();
        } catch (const Refusal &refusal) {
            ending.refusal = refusal.message;
        } catch (const Finding &finding) {
            ADD_FAILURE() << finding.text << "\nwith " << setting.variant;
        }
        return ending;
    }

    void expect_same_result(Habit habit, bool is_comparable, bool may_refuse) const
    {
        for (size_t turn = 0; turn < 2; ++turn) {
            Setting setting = setting_for(turn);
            SCOPED_TRACE(testing::Message() << setting.variant);
            const Ending tidy = play(setting);
            ASSERT_EQ(tidy.refusal, "");
            setting.habit = habit;
            const Ending found = play(setting);
            if (may_refuse && !found.refusal.empty()) {
                EXPECT_TRUE(names_a_place(found.refusal)) << found.refusal;
                continue;
            }
            ASSERT_EQ(found.refusal, "");
            if (is_comparable) {
                EXPECT_EQ(outcome_difference(tidy.outcome, found.outcome), "");
            }
        }
    }

    // Stages that do not wait cannot check, and may do anything with such input. So this ends at
    // the refusal, and looks at no guard zone.
    void expect_refusal(Habit habit) const
    {
        Setting setting = setting_for(0);
        setting.variant.mode = rocsparse_pointer_mode_host;
        if (!waits_with_an_operand(setting)) GTEST_SKIP() << "no stage of it could refuse";
        setting.habit = habit;
        Scene scene(setting);
        try {
            scenario.play(scene);
            ADD_FAILURE() << "no step refuses it";
        } catch (const Refusal &refusal) {
            EXPECT_TRUE(names_a_place(refusal.message)) << refusal.message;
        } catch (const Finding &finding) {
            ADD_FAILURE() << finding.text;
        }
    }

    bool waits_with_an_operand(Setting setting) const
    {
        bool waits = false;
        setting.director = [&](Scene &scene, const Step &step) {
            waits |= scene.can_have_habits && (step.kind == blocking || step.kind == once);
            scene.run(step);
        };
        play(setting);
        return waits;
    }

    static bool names_a_place(const std::string &message)
    {
        return std::regex_search(message, std::regex("(row|column|entry|slice) [0-9]"));
    }
};

// Their results go with the entries as they are stored.
constexpr const char *follows_storage =
    "csr2coo|coo2csr|csr2csc_symbolic|c..sort|csritilu0|sp.*0_batch";

TEST_P(RealInput, MayBeUnsorted)
{
    // coo2csr cannot move the entries, and says so where it may.
    expect_same_result(Habit::shuffled, !is_one_of(follows_storage), is_one_of("coo2csr"));
}

TEST_P(RealInput, MayHaveDuplicates)
{
    // These take each entry by itself. A row's length affects which colour it gets.
    const bool is_other = is_one_of(follows_storage) || is_one_of("sddmm|compress|prune|csrcolor");
    // A factor's entry cannot be stored in parts.
    expect_same_result(Habit::split, !is_other, is_one_of(factorisations));
}

TEST_P(RealInput, MayBeLongerThanItsLastOffset)
{
    if (is_one_of("check")) GTEST_SKIP() << "it exists to object";
    // The members of those batches lie nnz apart.
    expect_same_result(Habit::padded, !is_one_of("sp.*0_batch|sddmm_batched"), false);
}

// Their stages that wait read no pattern, are not told its base, or give their verdict otherwise.
constexpr const char *refuses_nothing =
    "check|descriptors|sddmm|residual|(spmv|spmm)_bsr|bsrmv_(2|3|10)|spsort|coosort|sptrsv_descr";

TEST_P(RealInput, IsRefusedInTheWrongBase)
{
    if (is_one_of(refuses_nothing)) GTEST_SKIP();
    // On a GPU, the stage of these that reads the fault does not wait.
    if (!runs_cpu_kernels() && is_one_of("through_dense|sparse_to_sparse_coo")) GTEST_SKIP();
    expect_refusal(Habit::wrong_base);
}

TEST_P(RealInput, IsRefusedWithAnIndexOutside)
{
    const char *reads_only_offsets =
        "(spmv|spmm)_(full_)?cs|[cb]srmv|other_spmvs|compress|prune_csr|csr2ell";
    if (is_one_of(refuses_nothing) || is_one_of(reads_only_offsets)) GTEST_SKIP();
    if (!runs_cpu_kernels() && is_one_of("through_dense|sparse_to_sparse_(cs|coo)")) GTEST_SKIP();
    expect_refusal(Habit::stray_index);
}

// The operands hold other patterns up to some stage. The rest must be right or refuse. Where an
// object or a count keeps an earlier stage's result, they must still stay within the arrays.
TEST_P(RealInput, MayBeRewrittenBetweenStages)
{
    if (is_one_of("frozen")) GTEST_SKIP() << "its user has promised not to";
    const bool keeps_results = is_one_of("spgeam|hyb|through_dense|assembly");
    // In place of its few sweeps, a GPU then gives the solution itself.
    const bool is_other = keeps_results || (!runs_cpu_kernels() && is_one_of("(csr|sp)itsv"));
    Setting setting = setting_for(1);
    std::vector<Snapshot> before;
    std::vector<size_t> moments;
    setting.director = [&](Scene &scene, const Step &step) {
        before.push_back(scene.snapshot());
        scene.run(step);
        if (step.kind == blocking || step.kind == once) moments.push_back(step.number + 1);
    };
    const Ending tidy = play(setting);
    setting.starts_with_decoys = true;
    for (const size_t moment : moments) {
        if (moment == before.size()) continue;
        setting.director = [&](Scene &scene, const Step &step) {
            if (step.number == moment) {
                scene.rewrite();
                if (!keeps_results) scene.restore(before[moment], scene.snapshot());
            }
            run_or_refuse(scene, step);
        };
        const Ending found = play(setting);
        if (is_other || !found.refusal.empty()) continue;
        EXPECT_EQ(outcome_difference(tidy.outcome, found.outcome), "") << "before step " << moment;
    }
}

std::string scenario_name(const testing::TestParamInfo<size_t> &info)
{
    return catalogue()[info.param].name;
}

INSTANTIATE_TEST_SUITE_P(, RealInput, testing::Range<size_t>(0, catalogue().size()), scenario_name);

} // namespace
