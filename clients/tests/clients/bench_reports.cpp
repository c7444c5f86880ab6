// The sweeps and the scoreboard. Python, where there is one, reads their JSON.
#include "clients/bench.hpp"

#include <sys/stat.h>

namespace {

class BenchReport : public testing::Test {
protected:
    void SetUp() override
    {
        if (run_command("python3 -V").status != 0) GTEST_SKIP() << "there is no python3";
    }

    // Runs Python's statements with the file's content as `data`.
    static void expect_json(const std::string &path, const std::string &statements)
    {
        const TemporaryFile script("import itertools, json, math, shlex, sys\n"
                                   "data = json.load(open(sys.argv[1], encoding='utf-8'))\n" +
                                       statements,
                                   "check.py");
        const Outcome outcome = run_command("python3 " + script.path + " " + path);
        EXPECT_EQ(outcome.status, 0) << outcome.text << run_command("cat " + path).text;
    }
};

const std::string one_entry = "%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 3e38\n";

TEST_F(BenchReport, ASweepRunsEveryCombinationWithXFastest)
{
    const TemporaryFile out("", "out.json");
    const Outcome outcome = bench("-r s d -f csrmv --bench-x -m 10 20 30 --alpha -2 .5 -v 1 "
                                  "--bench-n 3 --bench-o " +
                                  out.path);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    EXPECT_FALSE(outcome.says("GB/s"));
    expect_json(out.path, R"(
assert data['xargs'] == ['10', '20', '30'] and data['rocSPARSE version'].startswith('5.1.0-')
assert list(data['config gpu'])[:7] == ['memory', 'clockrate', 'capability', 'dimension',
                                        'shared memory', 'max thread per block', 'wavefront size']
assert data['yargs'] == ['r=s,alpha=-2', 'r=d,alpha=-2', 'r=s,alpha=.5', 'r=d,alpha=.5']
seen = []
for result in data['results']:
    timing = result['timing']
    columns = dict(zip(timing['raw_legend'].split(), timing['raw_data'].split()))
    seen.append((columns['alpha'], columns['ctype'], columns['M']))
    assert '-f csrmv -m ' + columns['M'] in result['cmdline'] and columns['verified'] == 'yes'
    assert timing['raw_legend'] == (' transA M N nnz_A alpha beta algorithm iter iters_inner'
                                    ' verified function import ctype itype jtype')
    for name in ('time', 'flops', 'bandwidth'):
        median, lower, upper = map(float, timing[name])
        assert 0 < lower <= median <= upper
assert seen == list(itertools.product(('-2.00', '0.50'), ('f32_r', 'f64_r'), data['xargs']))
)");
}

TEST_F(BenchReport, ASweepKeepsAFileNameAsText)
{
    const TemporaryFile file(one_entry, "a\"b\\c\n.mtx");
    const std::string out = file.folder + "/out.json";
    const Outcome outcome = bench("--bench-std --bench-no-rawdata --bench-x --file '" + file.path +
                                  "' --bench-o " + out);
    EXPECT_TRUE(outcome.says("GB/s")) << outcome.text;
    expect_json(out, R"(
assert data['xargs'][0].endswith('/a"b\\c\n.mtx') and data['yargs'] == ['']
assert data['xargs'][0] in shlex.split(data['results'][0]['cmdline'])
assert list(data['results'][0]['timing']) == ['time', 'flops', 'bandwidth']
)");
}

TEST_F(BenchReport, TheScoreboardOutlivesAFailedAStuckAndAWrongJob)
{
    const TemporaryFile overflows(cancelling_terms, "over|flows.mtx");
    const std::string silent = overflows.folder + "/silent";
    ASSERT_EQ(mkfifo(silent.c_str(), 0600), 0);
    const TemporaryFile jobs("--matrix grid2d -f csr2coo\n"
                             "--matrix fem -f csr2coo\n"
                             "--matrix grid2d -f prune_csr2csr -r z\n"
                             "--file " +
                                 silent +
                                 " --job-limit 1\n"
                                 "--file " +
                                 overflows.path +
                                 " -f csrgemm\n"
                                 "-f prune_dense2csr --threshold 0.9 -m 1000000 -n 7 -v 0\n",
                             "jobs.txt");
    const std::string stem = jobs.folder + "/board";
    const Outcome outcome = bench("--scoreboard --copy-size 1 --shrink 100000 --jobs " + jobs.path +
                                  " --output " + stem);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(outcome.says("2 verified, 1 unverified, 1 wrong and 2 failed")) << outcome.text;
    const Outcome page = run_command("cat " + stem + ".md");
    EXPECT_TRUE(
        page.says("| Job | grid2d | fem | Mean | Aim |\n|---|---|---|---|---|\n| csr2coo | "))
        << page.text;
    EXPECT_TRUE(page.says("| over\\|flows |") && page.says("| wrong |") && page.says(")† |"));
    expect_json(stem + ".json", R"(
jobs = data['jobs']
assert [job['matrix'] for job in jobs] == [
    'grid2d', 'grid2d', 'fem', 'silent', 'over|flows', '10 \xd7 7']
assert [job['state'] for job in jobs] == [
    'verified', 'failed', 'verified', 'failed', 'wrong', 'unverified']
assert jobs[3]['fault'] == 'it ran past --job-limit' and jobs[4]['fault'].startswith('result[0] is')
row = next(row for row in data['rows'] if row['title'] == 'csr2coo')
shares = [jobs[0]['copy_share'], jobs[2]['copy_share']]
assert math.isclose(row['mean'], math.sqrt(shares[0] * shares[1]), rel_tol=1e-4)
assert row['lowest'] == min(shares)
assert all(row['mean'] is None for row in data['rows'] if 'csrgemm' in row['title'])
)");
}

TEST_F(BenchReport, TheBuiltInJobsFindTheirRows)
{
    const TemporaryFile out("", "board");
    const Outcome outcome = bench(
        "--scoreboard --copy-size 1 --shrink 100000 --only 'stencil27.*csrmm|gtsv ' --output " +
        out.path);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    expect_json(out.path + ".json", R"(
assert 'stencil27.*csrmm|gtsv ' in shlex.split(data['command'])
def columns(title):
    row = next(row for row in data['rows'] if row['title'] == title)
    job = data['jobs'][row['cells'][0]['job']]
    assert job['state'] == 'verified'
    return dict(zip(job['raw_legend'].split(), job['raw_data'].split()))
assert columns('SpMM, f32, row-major, 32 columns')['N'] == '32'
assert columns('SpMM, f32, row-major, 128 columns')['N'] == '128'
assert columns('SpMM, f32, column-major, 32 columns')['orderB'] == 'column'
assert columns('Tridiagonal, f64')['M'] == '168'
)");
}

} // namespace
