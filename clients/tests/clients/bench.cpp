// rocsparse-bench, run as a user would.
#include "clients/bench.hpp"

#include <filesystem>
#include <regex>
#include <sstream>

std::map<std::string, std::string> Outcome::columns() const
{
    const size_t last = text.rfind('\n', text.size() - 2);
    const size_t before = text.rfind('\n', last - 1);
    std::istringstream names(text.substr(before, last - before));
    std::istringstream values(text.substr(last));
    std::map<std::string, std::string> result;
    for (std::string name; names >> name;) {
        values >> result[name];
    }
    return result;
}

Outcome run_command(const std::string &command)
{
    FILE *pipe = popen((command + " 2>&1").c_str(), "r");
    Outcome outcome{};
    for (int c = fgetc(pipe); c != EOF; c = fgetc(pipe)) {
        outcome.text += static_cast<char>(c);
    }
    // Debian's build of ROCm's runtime may say this when a program ends.
    outcome.text = std::regex_replace(outcome.text, std::regex("Warning: Resource leak.*\n"), "");
    const int status = pclose(pipe);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return outcome;
}

std::string bench_program()
{
    const auto program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("rocsparse-bench");
    return "'" + program.string() + "'";
}

Outcome bench(const std::string &arguments, const std::string &before)
{
    return run_command(before + bench_program() + " -i 1 --iters_inner 1 " + arguments);
}

std::string flags_for(const std::string &function)
{
    const bool has_batch = std::regex_search(function, std::regex("batch|spsort|^spi[lc]"));
    return has_batch ? " --batch_count 4" : "";
}

namespace {

const std::string banner = "%%MatrixMarket matrix coordinate ";

TEST(Bench, PrintsRocsparsesColumnsAndTheStatistics)
{
    const TemporaryFile file(gzipped(banner + "real general\n2 3 3\n1 1 1\n1 3 2\n2 3 3\n"),
                             "my matrix.mtx.gz");
    const Outcome outcome =
        bench("-f csrmv -r d -v 1 --indextype m --transposeA T --beta=2 --stats --mtx '" +
              file.path + "'");
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    EXPECT_TRUE(outcome.says("\ntransA  M  N  nnz_A  min_nnz_per_row  max_nnz_per_row  "));
    auto columns = outcome.columns();
    const std::map<std::string, std::string> expected = {{"transA", "T"},
                                                         {"M", "2"},
                                                         {"N", "3"},
                                                         {"nnz_A", "3"},
                                                         {"beta", "2.00"},
                                                         {"median_nnz_per_row", "1"},
                                                         {"min_nnz_per_col", "0"},
                                                         {"max_nnz_per_col", "2"},
                                                         {"iter", "1"},
                                                         {"verified", "yes"},
                                                         {"function", "csrmv"},
                                                         {"import", "my_matrix"},
                                                         {"ctype", "f64_r"},
                                                         {"itype", "i64"},
                                                         {"jtype", "i32"}};
    for (const auto &[name, value] : expected) {
        EXPECT_EQ(columns[name], value) << name;
    }
    EXPECT_EQ(columns.count("GFlop/s") + columns.count("GB/s") + columns.count("msec"), 3);
}

TEST(Bench, EveryListedFunctionVerifies)
{
    const std::string list = bench("--list").text;
    EXPECT_TRUE(bench("--help").says("Functions:\n" + list));
    std::istringstream lines(list);
    std::string jobs;
    for (std::string name, rest; lines >> name && std::getline(lines, rest);) {
        jobs += "-f " + name + (name == "dotci" ? " -r z" : " -r d") + flags_for(name) +
                " # a comment\r\n";
    }
    const TemporaryFile file(jobs, "jobs.txt");
    const Outcome outcome =
        bench("-v 1 -m 100 -n 100 -k 100 -z 8 --threshold 0.5 --jobs " + file.path);
    EXPECT_EQ(outcome.status, 0) << outcome.text;
    EXPECT_TRUE(outcome.says("hybmv"));
    EXPECT_FALSE(outcome.says(" no "));
}

TEST(Bench, ReordersTheMatrix)
{
    const auto band = [](const std::string &flags) {
        const Outcome outcome = bench("-f ext_rcm -v 1 --dimx 30 --dimy 4 --permute" + flags);
        EXPECT_EQ(outcome.status, 0) << outcome.text;
        return std::stoi(outcome.columns()["band_before"]);
    };
    EXPECT_GT(band(""), 60);
    EXPECT_LE(band(" --reorder rcm"), 5);
    EXPECT_TRUE(bench("--reorder amd").says("--reorder is 'amd'; it must be rcm"));
    EXPECT_TRUE(bench("--reorder rcm -m 3 -n 4").says("needs a square matrix"));
}

TEST(Bench, TransposesTheFactorsOfASparseProduct)
{
    for (const std::string function : {"csrgemm", "bsrgemm"}) {
        const Outcome outcome =
            bench("-r z -v 1 -m 30 -k 60 -n 20 --transposeA C --transposeB T -f " + function);
        EXPECT_TRUE(outcome.status == 0 && outcome.says(" yes ")) << outcome.text;
    }
}

TEST(Bench, AMismatchFailsTheRun)
{
    const TemporaryFile file(cancelling_terms);
    const Outcome outcome = bench("-f csrgemm -r s -v 1 --file " + file.path);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(outcome.says("FAILED") && outcome.says("error: the result is wrong: result[0] is"))
        << outcome.text;
}

TEST(Bench, BadInputGetsItsCause)
{
    const TemporaryFile cut(banner + "real general\n2 2 2\n1 1 1\n");
    const TemporaryFile complex(banner + "complex general\n1 1 1\n1 1 1 1\n");
    const std::pair<std::string, std::string> cases[] = {
        {"--nonsense", "there is no option --nonsense"},
        {"-m 1x", "--sizem is '1x'; it must be a whole number"},
        {"-r", "--precision needs a value"},
        {"-f nothing", "there is no function 'nothing'"},
        {"-f crsmv", "there is no function 'crsmv' (did you mean csrmv?)"},
        {"-f dcsr2csc", "(did you mean csr2csc?)"},
        {"--transposea T", "there is no option --transposea (did you mean --transposeA?)"},
        {"--matrix power-law", "there is no matrix 'power-law' (did you mean powerlaw?)"},
        {"-m 1 2 --bench-n 2", "a sweep needs --bench-x before an option"},
        {"--bench-x -m 1 x", "--sizem is 'x'"},
        {"--bench-x -m 1 --bench-o /no/such.json", "/no/such.json: No such file or directory"},
        {"--scoreboard --only '('", "--only is '(', which is no regular expression"},
        {"--scoreboard --only nothing", "the scoreboard has no job to run"},
        {"-f csrmv --matrix nothing", "there is no matrix 'nothing'; there are grid2d"},
        {"-f prune_csr2csr -r z", "prune_csr2csr has no complex form"},
        {"-f prune_csr2csr_by_percentage --percentage 101", "is 101; it must be from 0 to 100"},
        {"-f csrmv --file " + cut.path, cut.path + ":3: the file ends after 1 of the 2"},
        {"-f csrmv --file " + complex.path, "needs --precision c or z"},
    };
    for (const auto &[arguments, message] : cases) {
        const Outcome outcome = bench(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_TRUE(outcome.says(message)) << outcome.text;
    }
}

TEST(Bench, AHugeHeaderIsRefusedUnderAMemoryCap)
{
    const std::string cap = "ulimit -d 200000; OMP_NUM_THREADS=1 ";
    const std::string start = banner + "pattern general\n";
    if (bench("-f csrmv", cap).status != 0) GTEST_SKIP() << "this runtime needs more than the cap";
    const std::pair<std::string, std::string> cases[] = {
        {"268435457 1 0\n", "the row count is 268435457; it must be from 0 to 268435456"},
        {"9 9 17179869185\n", "it must be from 0 to 17179869184"},
        {"268435456 268435456 17179869184\n1 1\n", "the file ends after 1 of the"},
        {"268435456 268435456 0\n", "the host has no room: csrmv needs at least"},
    };
    for (const auto &[sizes, message] : cases) {
        const TemporaryFile file(start + sizes);
        const Outcome outcome = bench("-f csrmv --file " + file.path, cap);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.says(message)) << outcome.text;
    }
}

TEST(Bench, ALoggedLineGetsItsEntries)
{
    const std::pair<std::string, std::string> cases[] = {
        {"-f csrmv -m 7 -n 5 --entries 0", "0"},   {"-f csrmv -m 7 -n 5 --entries 17", "17"},
        {"-f csrmv -m 7 -n 5 --entries 99", "35"}, {"-f csrsv -m 9 -n 9 --entries 40", "40"},
        {"-f csrsv -m 9 -n 9 --entries 2", "9"},
    };
    for (const auto &[line, entries] : cases) {
        const TemporaryFile log("rocsparse-bench -m 7 -n 5 --entries 3\n./rocsparse-bench " + line);
        auto columns = bench("-v 1 --jobs " + log.path).columns();
        EXPECT_EQ(columns["nnz_A"] + columns["verified"], entries + "yes") << line;
    }
}

TEST(Bench, PermutingKeepsTheLengthsOfTheLinesAndTheDiagonal)
{
    const std::string solve = "-f csrsv -r d -v 1 --stats --matrix powerlaw-small --shrink 512";
    auto plain = bench(solve).columns();
    auto permuted = bench(solve + " --permute").columns();
    EXPECT_EQ(permuted["verified"], "yes");
    for (const char *name : {"nnz_A", "median_nnz_per_row", "max_nnz_per_row", "max_nnz_per_col"}) {
        EXPECT_EQ(permuted.at(name), plain.at(name)) << name;
    }
    // A band's entries share few blocks once they are scattered.
    const std::string blocks = "-f gebsrmv -m 100 -n 100 --diag_l -1 --diag_u 1";
    EXPECT_EQ(bench(blocks).columns()["nnzb_A"], "298");
    EXPECT_GT(std::stoi(bench(blocks + " --permute").columns()["nnzb_A"]), 400);
}

TEST(Bench, TheSummarySaysWhatItDidWithPatternsAndComplexFiles)
{
    const std::pair<std::string, std::string> cases[] = {
        {"pattern symmetric\n3 3 3\n1 1\n2 1\n3 2\n", "given seeded random values"},
        {"complex general\n2 2 2\n1 1 1 1\n2 1 3 4\n", "pruning has no complex form"},
        {"real general\n2 2 0\n", "0 entries left"},
    };
    for (const auto &[content, message] : cases) {
        const TemporaryFile file(banner + content);
        const Outcome outcome = bench("--summary --file " + file.path);
        EXPECT_EQ(outcome.status, 0) << outcome.text;
        EXPECT_TRUE(outcome.says(message) && outcome.says("CSR A*x")) << outcome.text;
    }
}

} // namespace
