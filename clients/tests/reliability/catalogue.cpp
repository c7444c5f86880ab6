// The catalogue is complete, and is the sample that runs under a sanitizer (scripts/sanitize).
#include "reliability/linkage.hpp"
#include "reliability/scene.hpp"

#include <fstream>
#include <regex>

namespace {

struct Play {
    std::string name;
    const Scenario *scenario;
    Setting setting;
};

// Each value type, and in the generic routines each with both widths of index.
std::vector<Variant> variants_of(Api api)
{
    std::vector<Variant> variants = some_variants(api);
    if (api != Api::generic) return variants;
    for (Variant other : some_variants(api)) {
        other.offset_type = other.index_type = other.index_type == i32 ? i64 : i32;
        variants.push_back(other);
    }
    return variants;
}

void add_plays(std::vector<Play> &plays, const Scenario &scenario, bool is_extra)
{
    const std::vector<Variant> variants = variants_of(scenario.api);
    const size_t first = &scenario - (is_extra ? extras() : catalogue()).data();
    // Extras bring their own value types.
    for (size_t turn = 0; turn < (is_extra ? 1 : variants.size()); ++turn) {
        Setting setting{variants[(first + turn) % variants.size()]};
        setting.is_bare = true;
        setting.checks_inputs = turn == 1;
        const std::string end = is_extra ? "_extra" : "_turn" + std::to_string(turn);
        plays.push_back({scenario.name + end, &scenario, setting});
        setting.is_deterministic = true;
        if (scenario.bits == Bits::always_same) continue;
        plays.push_back({scenario.name + "_deterministic" + end, &scenario, setting});
    }
}

std::vector<Play> all_plays()
{
    std::vector<Play> plays;
    for (const bool is_extra : {false, true}) {
        for (const Scenario &scenario : is_extra ? extras() : catalogue()) {
            add_plays(plays, scenario, is_extra);
        }
    }
    return plays;
}

std::ostream &operator<<(std::ostream &out, const Play &play)
{
    return out << play.setting.variant;
}

using Sample = testing::TestWithParam<Play>;

// ROCSPARSE_TEST_KERNELS may name a file that gets each kernel's address, and the play's name.
TEST_P(Sample, RunsOnBareArrays)
{
    const Play &play = GetParam();
    Scene scene(play.setting);
    try {
        play.scenario->play(scene);
        scene.close();
    } catch (const Finding &finding) {
        FAIL() << finding.text;
    }
    const char *path = std::getenv("ROCSPARSE_TEST_KERNELS");
    if (!path) return;
    std::ofstream log(path, std::ios::app);
    for (const void *kernel : scene.watch.kernels) {
        log << std::hex << offset_in_library(kernel) << ' ' << play.name << '\n';
    }
}

std::string play_name(const testing::TestParamInfo<Play> &info)
{
    return info.param.name;
}

INSTANTIATE_TEST_SUITE_P(, Sample, testing::ValuesIn(all_plays()), play_name);

TEST(Catalogue, MissesNoRoutine)
{
    std::set<std::string> missed = library_exports();
    ASSERT_GT(missed.size(), 700);
    for (const Scenario &scenario : catalogue()) {
        for (const Variant &variant : some_variants(scenario.api)) {
            const size_t before = missed.size();
            Setting setting{variant};
            setting.director = [&](Scene &scene, const Step &step) {
                scene.run(step);
                missed.erase("rocsparse_" + step.routine);
            };
            Scene scene(setting);
            scenario.play(scene);
            if (missed.size() == before) break;
        }
    }
    // These neither allocate nor launch. Every scene ends by destroying what it made.
    const std::regex trivial(
        "_(get|set|destroy|enable|disable|state)(_|$)|_ext_last_error|_argdescr_");
    for (const std::string &name : missed) {
        EXPECT_TRUE(std::regex_search(name, trivial)) << "no scenario calls " << name;
    }
}

TEST(Catalogue, WatchesAllThatTheLibraryAsksOfTheRuntime)
{
    const std::regex work("^_*(hip|cuda).*(Malloc|Alloc|Free|Launch|Memcpy|Memset|Synchronize)|"
                          "^((m|c|re|aligned_)alloc|posix_memalign|strn?dup)$");
    int seen = 0;
    for (const std::string &name : library_imports()) {
        if (!std::regex_search(name, work)) continue;
        ++seen;
        EXPECT_EQ(watched_functions().count(name), 1) << name << " is not watched";
    }
    EXPECT_GT(seen, 5);
}

} // namespace
