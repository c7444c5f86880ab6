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
    EXPECT_TRUE(page.says(
        "| Job | grid2d | fem | Mean | Worst | Aim |\n|---|---|---|---|---|---|\n| csr2coo | "))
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
        "--scoreboard --copy-size 1 --shrink 100000 --only 'stencil27 .*csrmm|gtsv ' --output " +
        out.path);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    expect_json(out.path + ".json", R"(
assert 'stencil27 .*csrmm|gtsv ' in shlex.split(data['command'])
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

const std::string tiny_board = "--scoreboard --no-peer --copy-size 1 --shrink 100000 ";

TEST_F(BenchReport, EveryRowOfTheWideBoardHasJobsThatVerify)
{
    const TemporaryFile out("", "board");
    // Those with a thousand columns, or blocks of 32 and more, are too slow for a slow device.
    const Outcome outcome = bench(
        tiny_board + "--part 3,4 --only 'cloud:[0-9]*[kM] |grid3d:2M|:4 |:10 .*256|blocks:16' " +
        "--output " + out.path);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    expect_json(out.path + ".json", R"(
assert len(data['rows']) == 29 and all(row['board'] == 'wide' for row in data['rows'])
assert all(job['state'] == 'verified' and not job['peer_ms'] for job in data['jobs'])
assert all(row['measure'] == 'copy_share' and row['verdict'] is None for row in data['rows'])
row = next(row for row in data['rows'] if 'odd widths' in row['title'])
assert [cell['column'] for cell in row['cells']] == ['cloud:2M -n 33', 'cloud:2M -n 127']
)");
}

TEST_F(BenchReport, ThePartsCombineIntoTheWhole)
{
    const TemporaryFile file(one_entry, "a\"b\\c.mtx");
    const TemporaryFile jobs("--matrix grid2d -f csr2coo\n"
                             "-f gtsv -r d -m 1000000 -n 1\n"
                             "--row mv-f16 --matrix layers:1M --file " +
                                 file.path +
                                 "\n"
                                 "--row ic0-2m --matrix cloud -f csric0 -r d\n",
                             "jobs.txt");
    const auto run_part = [&](const std::string &part) {
        const std::string stem = jobs.folder + "/" + part;
        const Outcome outcome =
            bench(tiny_board + "--jobs " + jobs.path + " --part " + part + " --output " + stem);
        EXPECT_TRUE(outcome.says("\n1 verified, 0 unverified")) << outcome.text;
        return stem + ".json,";
    };
    const std::string parts = run_part("1") + run_part("2") + run_part("3") + run_part("4");
    const std::string whole = jobs.folder + "/whole";
    const Outcome outcome = bench("--combine " + parts + parts + " --output " + whole);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    expect_json(whole + ".json", R"(
parts = [json.load(open(sys.argv[1].replace('whole', part), encoding='utf-8')) for part in '1234']
assert data['jobs'] == [part['jobs'][0] for part in parts]
assert [row['title'] for row in data['rows']] == [part['rows'][0]['title'] for part in parts]
assert [row['board'] for row in data['rows']] == ['first', 'first', 'wide', 'wide']
assert data['command'].split('\n')[:4] == [part['command'] for part in parts]
)");
}

struct Raced {
    std::string options;
    double ratio;
    std::string state = "verified";
};

// Our time is 1 ms.
std::string result_of(const Raced &job, size_t serial)
{
    const std::string matrix = "cloud:" + std::to_string(serial);
    return R"({"options": "--matrix )" + matrix + " " + job.options + R"(", "matrix": ")" + matrix +
           R"(", "state": ")" + job.state + R"(", "ms": 1, "peer_ms": )" +
           std::to_string(job.ratio) +
           R"(, "analysis_ms": null, "peer_analysis_ms": null, "copy_share": 0.5, "seconds": 1,
           "scratch_bytes": 0, "fault": null, "peer_fault": null, "raw_legend": "",
           "raw_data": ""})";
}

// A run's JSON.
std::string results_of(const std::vector<Raced> &jobs, const std::string &device = "G")
{
    std::string list;
    for (size_t i = 0; i < jobs.size(); ++i) {
        list += i > 0 ? "," : "";
        list += result_of(jobs[i], i + 1);
    }
    return R"({"command": "c", "date": "d", "device": ")" + device +
           R"(", "multiprocessors": 2, "is_cpu": false, "peer": "P", "peer_is_a_library": false,
           "shrink": 1, "copy_gb_per_s": 1, "jobs": [)" +
           list + "]}";
}

TEST_F(BenchReport, AnAimIsMissedByItsMeanOrByOneCase)
{
    const std::string first = "-f csrmv -r d";
    const TemporaryFile run(results_of({{first, 0.92},
                                        {first, 2},
                                        {"--row mv-f64-2m", 0.96},
                                        {"--row mv-f64-2m", 1.5},
                                        {"--row mv-f32-2m", 0.92},
                                        {"--row mv-f32-2m", 2},
                                        {"--row mv-complex", 1.09},
                                        {"--row mv-f16", 2},
                                        {"--row mv-f16", 2, "wrong"},
                                        {"--row mm-odd", 2},
                                        {"--row mm-odd", 0, "not run"}}),
                            "run.json");
    const std::string stem = run.folder + "/board";
    const Outcome outcome = bench("--combine " + run.path + " --output " + stem);
    EXPECT_EQ(outcome.status, 1); // for the wrong result
    const Outcome page = run_command("cat " + stem + ".md");
    for (const char *line : {
             "| First | 1 of 1 | 2 | 1 | 0 under 0.9× |",
             "| Wide | 1 of 4 | 7 | 2 | 1 under 0.95× |",
             "| CSR SpMV, f64 | 1 (0.92×) | 1 (2.00×) | **1.36×** | 0.92× | 1.15×, met |",
             "| SpMV, f64, 2 M entries | 2 | 1 | **1.20×** | 0.96×, `cloud:3` | 1.15×, met |",
             "| SpMV, f32, 2 M entries | 2 | 1 | **1.36×** | 0.92×, `cloud:5` | 1.15×, missed |",
             "| 1.09×, `cloud:7` | 1.1×, missed |",
             "| **2.00×** (1 of 2) | 2.00×, `cloud:8` | 1.15×, missed |",
             "| **2.00×** (1 of 2) | 2.00×, `cloud:10` | 1.4× |",
         }) {
        EXPECT_TRUE(page.says(line)) << line << page.text;
    }
    expect_json(stem + ".json", R"(
assert data['boards'][1] == {'name': 'wide', 'floor': 0.95, 'met': 1, 'missed': 3, 'ratios': 7,
                             'lost': 2, 'under_floor': 1}
assert [row['verdict'] for row in data['rows']] == ['met', 'met'] + ['missed'] * 3 + [None]
)");
}

TEST_F(BenchReport, ALaterRunReplacesAJobsResult)
{
    const TemporaryFile early(results_of({{"--row mm-odd", 2}, {"--row mm-odd", 3}}), "a.json");
    const TemporaryFile late(results_of({{"--row mm-odd", 4}, {"--row mm-odd", 0, "not run"}}),
                             "b.json");
    const std::string stem = early.folder + "/board";
    EXPECT_EQ(bench("--combine " + early.path + "," + late.path + " --output " + stem).status, 0);
    expect_json(stem + ".json", "assert [job['ratio'] for job in data['jobs']] == [4, 3]");
}

TEST_F(BenchReport, OnlyResultsOfOneSettingCombine)
{
    const std::string good = results_of({{"", 2}});
    const TemporaryFile first(good, "a.json");
    const std::pair<std::string, std::string> cases[] = {
        {results_of({{"", 2}}, "H"), "is from H (2 multiprocessors), with P and --shrink 1, but"},
        {good.substr(0, 15), "byte 15: this is not JSON: a comma or a closing bracket"},
        {good.substr(0, 14), "a closing quote was expected"},
        {R"({"a": "\)", "an escape"},
        {good + "]", "the end was expected"},
        {std::string(1000, '['), "less nesting"},
        {"[1]", "is not from --scoreboard: it lacks the member \"device\""},
    };
    for (const auto &[content, message] : cases) {
        const TemporaryFile second(content, "b.json");
        const Outcome outcome = bench("--combine " + first.path + "," + second.path + " --output " +
                                      first.folder + "/board");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.says(second.path) && outcome.says(message)) << outcome.text;
    }
}

} // namespace
