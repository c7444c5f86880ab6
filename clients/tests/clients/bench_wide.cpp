// The options of rocsparse-bench that the wide board needs.
#include "clients/bench.hpp"

namespace {

const std::string banner = "%%MatrixMarket matrix coordinate pattern general\n";

std::map<std::string, std::string> verified_columns(const std::string &arguments)
{
    const Outcome outcome = bench("-v 1 " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.text;
    auto columns = outcome.columns();
    EXPECT_EQ(columns["verified"], "yes") << arguments;
    return columns;
}

TEST(BenchWide, AMatrixHasAboutTheEntriesInItsName)
{
    for (const std::string name : {"cloud:100k", "cloud:0.1M:3", "clusters:100000", "grid3d:100k",
                                   "stencil27:100k", "prolongation:100k"}) {
        auto columns = verified_columns("--shrink 1 --matrix " + name);
        EXPECT_NEAR(std::stoi(columns["nnz_A"]), 100000, 15000) << name;
        EXPECT_EQ(columns["import"], name);
    }
    EXPECT_NEAR(std::stoi(verified_columns("--shrink 100 --matrix cloud")["nnz_A"]), 20000, 1000);

    auto pruned = verified_columns("--shrink 1024 --matrix pruned:30");
    EXPECT_EQ(pruned["M"], "128");
    EXPECT_NEAR(std::stoi(pruned["nnz_A"]), 5000, 200);
    // Rows this full take the reference's real path.
    verified_columns("--shrink 1024 --matrix pruned:30 -f csrmm -n 3 --alpha -2 --beta 0.5");
    auto blocks = verified_columns("--shrink 1024 --matrix blocks:16 -f bsrmm --blockdim 16 -n 2");
    EXPECT_EQ(blocks["M"] + " " + blocks["nnzb_A"], "256 32");
}

TEST(BenchWide, LayersAreMadeFromAFile)
{
    const TemporaryFile file(banner + "2 2 1\n1 2\n", "pair.mtx");
    auto columns = verified_columns("--shrink 1 --matrix layers:700 --file " + file.path);
    EXPECT_EQ(columns["import"] + " " + columns["M"] + " " + columns["nnz_A"], "pair:700 200 696");
}

TEST(BenchWide, AMatrixIsTheSameOnAnyNumberOfThreads)
{
    // The count of blocks depends on where the entries are.
    for (const std::string name : {"cloud:200k", "clusters:200k"}) {
        const auto blocks = [&](const std::string &threads) {
            return bench("--shrink 1 -f gebsrmv --matrix " + name,
                         "OMP_NUM_THREADS=" + threads + " ")
                .columns();
        };
        const auto one = blocks("1");
        const auto three = blocks("3");
        for (const char *column : {"M", "nnzb_A"}) {
            EXPECT_EQ(one.at(column), three.at(column)) << name;
        }
    }
}

TEST(BenchWide, GalerkinProductsMakeTheNextLevel)
{
    const std::string job = "-f csrgemm -r d --dimx 6 --dimy 6 --dimz 6 --galerkin ";
    const auto sizes = [&](const std::string &which) {
        auto columns = verified_columns(job + which);
        return columns["M"] + " " + columns["K"] + " " + columns["N"] + " " + columns["nnz_C"];
    };
    // Along an axis, the four inner points are within two steps of both aggregates.
    EXPECT_EQ(sizes("AP"), "216 216 8 1000");
    EXPECT_EQ(sizes("PtAP"), "8 216 8 64");
}

TEST(BenchWide, AResultMayHaveTheNarrowType)
{
    for (const std::string function : {"csrmv", "v2_spmv", "csrmm", "bsrmm", "bellmm"}) {
        const std::string job = "-m 20 -n 6 -k 20 --beta 1 --narrow-result -f " + function;
        verified_columns(job + " --datatype f16");
        verified_columns(job + " --datatype bf16");
    }
}

TEST(BenchWide, BadInputGetsItsCause)
{
    const std::pair<std::string, std::string> cases[] = {
        {"--matrix cloud:2G", "--matrix is 'cloud:2G'; it must be cloud:ENTRIES[:BLOCK]"},
        {"--matrix cloud:", "it must be cloud:ENTRIES"},
        {"--matrix cloud:nan", "it must be cloud:ENTRIES"},
        {"--matrix grid3d:9:0", "it must be grid3d:ENTRIES"},
        {"--matrix pruned:101", "it must be pruned:PERCENT"},
        {"--matrix blocks:2.5", "it must be blocks:SIDE"},
        {"--matrix fem:2M", "the matrix fem takes no size"},
        {"--matrix clouds:2M", "there is no matrix 'clouds:2M' (did you mean cloud?)"},
        {"--matrix layers:2M", "--matrix layers:2M needs a --file"},
        {"--matrix cloud:9000000M", "csrmv needs at least"},
        {"-f csrgemm --galerkin PA", "--galerkin is 'PA'; it must be AP or PtAP"},
        {"-f csrgemm --galerkin AP", "a prolongation needs a matrix on a cubic grid"},
        {"-f csrmm --narrow-result", "--narrow-result needs --datatype f16 or bf16"},
        {"-f hybmv --narrow-result --datatype f16", "hybmv has no --narrow-result"},
        {"--scoreboard --part 5", "--part is '5'; it must list some of 1,2,3,4"},
        {"--combine ,", "--combine needs JSON files"},
        {"--combine /no/such.json", "/no/such.json: No such file or directory"},
    };
    for (const auto &[arguments, message] : cases) {
        const Outcome outcome = bench(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_TRUE(outcome.says(message)) << outcome.text;
    }
    const TemporaryFile jobs("--row mv-f61", "jobs.txt");
    EXPECT_TRUE(bench("--scoreboard --jobs " + jobs.path)
                    .says("the wide board has no row 'mv-f61' (did you mean mv-f16?)"));
}

} // namespace
