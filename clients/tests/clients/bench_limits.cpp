// rocsparse-bench where memory, arithmetic or the disk gives out.
#include "clients/bench.hpp"

extern "C" {
#include "common/room.h"
}

#include <cmath>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

const std::string general = "%%MatrixMarket matrix coordinate real general\n";

// The message of the early refusal has "at least", and that of a failed allocation has not.
TEST(BenchLimits, AJobThatCannotFitIsRefusedBeforeItsFirstLargeArray)
{
    std::string full_row = general + "1000000 1000000 2000\n";
    for (int column = 1; column <= 2000; ++column) {
        full_row += "1 " + std::to_string(column) + " 1\n";
    }
    const std::string huge = general + "268435456 268435456 1\n1 1 1\n";
    const std::pair<std::string, std::string> cases[] = {
        {"-f csrmv", huge},
        {"--summary", huge},
        {"-f csrsv", huge},
        {"-f csr2dense", full_row},
        {"-f dense2csr", full_row},
        {"-f ellmv", full_row},
        {"-f csr2ell -v 1", full_row},
        {"-f csrmm -n 100000 -v 1", full_row},
        {"-f csrmm -n 64 -v 1", full_row}, // only the reference is too large
    };
    for (const std::string cap : {"ulimit -d 3000000; ", "ulimit -v 3000000; "}) {
        const std::string before = cap + "OMP_NUM_THREADS=1 ";
        if (bench("-f csrmv", before).status != 0) GTEST_SKIP() << "this runtime needs more";
        for (const auto &[job, content] : cases) {
            const TemporaryFile file(content);
            const Outcome outcome = bench(job + " --file " + file.path, before);
            EXPECT_EQ(outcome.status, 1);
            EXPECT_TRUE(outcome.says(file.path + ": the ")) << job << outcome.text;
            EXPECT_TRUE(outcome.says("needs at least")) << job << outcome.text;
        }
    }
}

TEST(BenchLimits, AJobThatFitsNoMachineIsRefused)
{
    EXPECT_TRUE(bench("-f csrmv -m 2000000000 -n 2000000000").says("csrmv needs at least"));
    EXPECT_TRUE(bench("-f prune_dense2csr -m 3000000 -n 3000000").says("needs at least"));
    EXPECT_TRUE(bench("-f gtsv -m 2000000 -n 2000000").says("has no room for"));
}

TEST(BenchLimits, EveryCgroupAboveCounts)
{
    const TemporaryFile place("");
    const auto put = [&](const std::string &name, const std::string &content) {
        const std::filesystem::path path = place.folder + name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << content << "\n";
    };
    EXPECT_TRUE(std::isinf(room_in_cgroups(place.folder.c_str())));
    put("/proc/self/cgroup", "0::/jobs/ours");
    put("/sys/fs/cgroup/jobs/ours/memory.max", "max");
    put("/sys/fs/cgroup/jobs/memory.max", "1000");
    put("/sys/fs/cgroup/jobs/memory.current", "700");
    put("/sys/fs/cgroup/jobs/memory.stat", "anon 600\ninactive_file 30\nactive_file 20");
    EXPECT_EQ(room_in_cgroups(place.folder.c_str()), 350);

    // The first version, in a container, which has its own group at the top.
    put("/proc/self/cgroup", "5:cpu:/\n4:memory:/docker/1234");
    put("/sys/fs/cgroup/memory/memory.limit_in_bytes", "500");
    put("/sys/fs/cgroup/memory/memory.usage_in_bytes", "100");
    EXPECT_EQ(room_in_cgroups(place.folder.c_str()), 400);
}

TEST(BenchLimits, OblongBlocksAreTakenOrRefused)
{
    std::istringstream lines(bench("--list").text);
    for (std::string name, rest; lines >> name && std::getline(lines, rest);) {
        if (name.find("bs") == std::string::npos && name.find("bell") == std::string::npos)
            continue;
        const Outcome outcome = bench("-v 1 -m 13 -n 11 -k 7 --row-blockdimA 3 -f " + name);
        const bool is_general = name.find("gebs") != std::string::npos;
        EXPECT_EQ(outcome.status, is_general ? 0 : 1) << name << outcome.text;
        EXPECT_TRUE(outcome.says(is_general ? " yes " : "has only square blocks, not 3 x 2"));
    }
    EXPECT_TRUE(bench("-f v2_spmv --formatA 6 --col-blockdimA 3").says("has only square blocks"));
}

void expect_verified(const std::string &entries, const std::vector<std::string> &functions,
                     const std::string &note = "", const std::string &flags = "")
{
    const TemporaryFile file(general + entries);
    std::string jobs;
    for (const std::string &function : functions) {
        jobs += "-r s -f " + function + "\n";
        jobs += "-r c -f " + function + "\n";
    }
    const TemporaryFile list(jobs, "jobs.txt");
    const Outcome outcome =
        bench("-v 1 -n 3 -k 2 --jobs " + list.path + " --file " + file.path + flags);
    EXPECT_EQ(outcome.status, 0) << entries << outcome.text;
    EXPECT_TRUE(outcome.says(note) && !outcome.says(" no  ")) << entries << outcome.text;
}

TEST(BenchLimits, ARightInfinityIsNotWrong)
{
    const std::vector<std::string> products = {"csrmv", "coomv", "csrmm", "csrgemm", "csrgeam"};
    expect_verified("1 1 1\n1 1 3e38\n", products, "", " --alpha 1e30");
    expect_verified("2 2 3\n1 1 inf\n2 1 -inf\n2 2 1\n", products);
    expect_verified("3 3 5\n1 1 1e-30\n2 1 1\n2 2 1e-30\n3 2 1\n3 3 1\n", {"csrsv", "csrsm"},
                    "note: the solution is not finite from row 1 on");
}

TEST(BenchLimits, ABreakdownIsNotWrong)
{
    const std::vector<std::string> factorisations = {"csrilu0", "csric0", "bsrilu0", "bsric0"};
    const std::string missing = "4 4 4\n1 1 1\n2 2 1\n4 3 1\n4 4 1\n";
    expect_verified(missing, {"csrsv", "coosv", "csrsm", "bsrsv", "bsrsm", "sptrsv"},
                    "note: row 2 has no pivot");
    expect_verified(missing, factorisations, "breaks down at row 2", " --indexbaseA 1");
    expect_verified("2 2 4\n1 1 1\n1 2 1\n2 1 1\n2 2 1\n", factorisations, "breaks down at row 1");
    expect_verified("2 2 2\n1 1 1\n2 2 -1\n", {"csric0", "bsric0"}, "breaks down at row 1");

    const Outcome cut_short = bench("-f csritilu0 -v 1 --dimx 9 --dimy 9 --nmaxiter 1");
    EXPECT_EQ(cut_short.status, 0);
    EXPECT_TRUE(cut_short.says("note: it has not converged") && cut_short.says(" no  "));
}

TEST(BenchLimits, OutputThatCannotBeWrittenFails)
{
    const TemporaryFile place("");
    const std::string board = "--scoreboard --copy-size 1 --shrink 100000 --only 'gtsv ' --output ";
    const std::string jobs[] = {"-f csrmv",
                                "--list",
                                "--version",
                                "--summary --shrink 100000",
                                "--bench-x -m 1 --bench-o " + place.path,
                                board + place.path};
    for (const std::string &job : jobs) {
        const Outcome outcome = bench(job + " >/dev/full; }", "{ ");
        EXPECT_EQ(outcome.status, 1) << job;
        EXPECT_TRUE(outcome.says("cannot write to standard output: No space left")) << outcome.text;
    }
    std::filesystem::create_symlink("/dev/full", place.folder + "/full.md");
    for (const std::string &job : {"--bench-x -m 1 --bench-o " + place.folder + "/full.md",
                                   board + place.folder + "/full"}) {
        const Outcome outcome = bench(job);
        EXPECT_EQ(outcome.status, 1) << job;
        EXPECT_TRUE(outcome.says("full.md: No space left on device")) << outcome.text;
    }
}

} // namespace
