// rocsparse-bench beside rocSPARSE's client: the same options must give the same columns.
#include "clients/bench.hpp"

#include <iterator>
#include <regex>
#include <sstream>

namespace {

const std::string sizes = "-r d -m 120 -k 60 --blockdim 3 --row-blockdimA 2 --col-blockdimA 5 "
                          "--row-blockdimB 3 --denseld 128 --batch_stride 128 ";

// Functions, and the columns that rocSPARSE has for them, with the values that those sizes decide.
const std::pair<std::string, std::string> legends[] = {
    {"axpby", "size=120 nnz_A alpha beta GFlop/s GB/s msec"},
    {"axpyi", "size=120 nnz_A alpha GFlop/s GB/s msec"},
    {"bellmm", "M=360 N=270 K=180 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"bsr2csr csr2bsr", "M=120 N=90 Mb=40 Nb=30 bdim_A=3 nnzb_A GB/s msec"},
    {"bsrgeam",
     "Mb=40 Nb=30 bdim_A=3 nnzb_A nnzb_B nnzb_C alpha beta GFlop/s GB/s analysis_msec msec"},
    {"bsrgemm", "transA=NT transB=NT Mb=40 Nb=30 Kb=20 bdim_A=3 nnzb_A nnzb_B nnzb_C nnzb_D alpha "
                "beta GFlop/s GB/s analysis_msec msec"},
    {"bsric0 bsrilu0", "M=120 nnzb_A bdim_A=3 pivot bdir_A=row analysis_policy=reuse "
                       "solve_policy=auto analysis_msec GB/s msec"},
    {"bsrmm", "M=120 N=90 K=60 dir_A=0 transA=111 transB=111 nnzb_A bdim_A=3 nnz_B nnz_C alpha "
              "beta GFlop/s GB/s msec"},
    {"bsrmv", "transA=NT M=360 N=270 nnz_A bdim_A=3 bdir_A=row alpha beta algorithm=default "
              "GFlop/s GB/s msec"},
    {"bsrpad_value", "M=120 Mb=40 bdim_A=3 GB/s msec"},
    {"bsrsm",
     "M=120 nnz_A nrhs=60 bdim_A=3 alpha pivot transA=NT transX=NT diag_type=ND fill_mode=L "
     "analysis_policy=reuse solve_policy=auto GFlop/s GB/s analysis_msec msec"},
    {"bsrsv", "M=120 nnz_A alpha pivot transA=NT diag_type=ND fill_mode=L analysis_policy=reuse "
              "solve_policy=auto analysis_msec GFlop/s GB/s msec"},
    {"bsrxmv", "M=120 N=90 bdim_A=3 bdir_A=row mask_size alpha beta GFlop/s GB/s msec"},
    {"check_matrix_coo check_matrix_csc check_matrix_csr check_matrix_ell coo2csr csr2coo hyb2csr",
     "M=120 N=90 nnz_A GB/s msec"},
    {"check_matrix_gebsc check_matrix_gebsr", "Mb=60 Nb=18 nnzb_A GB/s msec"},
    {"check_matrix_hyb csr2hyb", "M=120 N=90 ell_nnz coo_nnz GB/s msec"},
    {"coo2dense csc2dense csr2dense dense2coo dense2csc dense2csr",
     "M=120 N=90 LD=128 nnz_A GB/s msec"},
    {"coomm cscmm csrmm", "M=120 N=90 K=60 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"coomm_batched cscmm_batched csrmm_batched",
     "M=120 N=90 K=60 nnz_A batch_count_A=4 batch_count_B=4 batch_count_C=4 alpha beta "
     "algorithm=default GFlop/s GB/s msec"},
    {"coomv coomv_aos cscmv csrmv csrmv_analysis ellmv",
     "transA=NT M=120 N=90 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"coosm cscsm csrsm sptrsm", "M=120 nnz_A nrhs=60 alpha algorithm=default GFlop/s GB/s msec"},
    {"coosort", "M=120 N=90 nnz_A permute dir_A=row GB/s msec"},
    {"coosv cscsv csrsv ellsv spitsv_csr", "M=120 nnz_A alpha algorithm=default GFlop/s GB/s msec"},
    {"cscsort csrsort", "M=120 N=90 nnz_A permute GB/s msec"},
    {"csr2csc", "M=120 N=90 nnz_A action=num GB/s msec"},
    {"csr2csr_compress", "M=120 N=90 nnz_A nnz_C GB/s msec"},
    {"csr2ell", "M=120 N=90 ell_width ell_nnz GB/s msec"},
    {"csr2gebsr", "M=120 N=90 Mb=60 Nb=18 rbdim_A=2 cbdim_A=5 nnzb_A GB/s msec"},
    {"csrcolor", "M=120 nnz_A frac msec"},
    {"csrgeam", "transA=NT transB=NT M=120 N=90 nnz_A nnz_B nnz_C alpha beta GFlop/s GB/s msec"},
    {"csrgemm", "transA=NT transB=NT M=120 N=90 K=60 nnz_A nnz_B nnz_C nnz_D alpha beta GFlop/s "
                "GB/s analysis_msec msec"},
    {"csrgemm_reuse", "M=120 N=90 K=60 nnz_A nnz_B nnz_C nnz_D alpha beta GFlop/s GB/s msec"},
    {"csric0", "M=120 nnz_A pivot singular_pivot analysis_policy=reuse solve_policy=auto GB/s "
               "analysis_msec msec"},
    {"csrilu0",
     "M=120 nnz_A pivot analysis_policy=reuse solve_policy=auto GB/s analysis_msec msec"},
    {"csritilu0", "M=120 nnz_A maxiter tol presolve msec buffer_size"},
    {"csritsv", "M=120 nnz_A alpha nfreeiter nmaxiter pivot transA=NT diag_type=ND fill_mode=L "
                "analysis_policy=reuse solve_policy=auto GFlop/s GB/s analysis_msec msec"},
    {"csrmv_managed", "M=120 N=90 nnz_A alpha beta algorithm GFlop/s GB/s msec"},
    {"dense_to_sparse_coo dense_to_sparse_csc dense_to_sparse_csr sparse_to_dense_coo "
     "sparse_to_dense_csc sparse_to_dense_csr",
     "order=1 M=120 N=90 LD=128 nnz_A GB/s msec"},
    {"dotci doti rot roti spvv", "nnz_A GFlop/s GB/s msec"},
    {"ell2csr", "M=120 N=90 csr_nnz GB/s msec"},
    {"extract", "M=120 N=90 nnz_A fill_mode=L diag_type=ND GB/s msec"},
    {"gather gthr gthrz scatter sctr", "nnz_A GB/s msec"},
    {"gebsr2csr", "M=240 N=450 Mb Nb rbdim_A=2 cbdim_A=5 nnzb_A GB/s msec"},
    {"gebsr2gebsc", "Mb=120 Nb=90 nnzb_A rbdim_A=2 cbdim_A=5 action=num GB/s msec"},
    {"gebsr2gebsr", "M=240 N=450 Mb_A=120 Nb_A=90 Mb_C=80 Nb_C=225 rbdim_A=2 cbdim_A=5 rbdim_C=3 "
                    "cbdim_C=2 nnzb_A nnzb_C GB/s msec"},
    {"gebsrmm", "M=120 N=90 K=60 bdir_A=0 transA=111 transB=111 nnzb_A rbdim_A=2 cbdim_A=5 nnz_B "
                "nnz_C alpha beta GFlop/s GB/s msec"},
    {"gebsrmv", "M=240 N=450 nnzb_A rbdim_A=2 cbdim_A=5 bdir_A=row alpha beta GFlop/s GB/s msec"},
    {"gemvi", "M=120 N=90 nnz_A transA=NT alpha beta GFlop/s GB/s msec"},
    {"gpsv_interleaved_batch gtsv_interleaved_batch",
     "M=120 batch_count_A=4 batch_stride=128 GB/s msec"},
    {"gtsv gtsv_no_pivot", "M=120 N=120 GB/s msec"},
    {"gtsv_no_pivot_strided_batch", "M=120 batch_count_A=120 batch_stride=128 GB/s msec"},
    {"hybmv", "M=120 N=90 nnz_A alpha beta partition=auto GFlop/s msec"},
    {"identity inverse_permutation", "N=90 GB/s msec"},
    {"nnz", "M=120 N=90 LD=128 nnz_A dir_A=row GB/s msec"},
    {"prune_csr2csr", "M=120 N=90 nnz_A nnz_C threshold GB/s msec"},
    {"prune_csr2csr_by_percentage", "M=120 N=90 nnz_A nnz_C percentage GB/s msec"},
    {"prune_dense2csr", "M=120 N=90 LD=128 nnz_A threshold GB/s msec"},
    {"prune_dense2csr_by_percentage", "M=120 M=90 nnz_A percentage GB/s msec"},
    {"sddmm", "format=coo transA=NT transB=NT M=120 N=90 K=60 nnz_A alpha beta algorithm=default "
              "GFlop/s GB/s msec"},
    {"sellmv", "M=120 N=90 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"spilu0 spic0 spildlt0", "M=120 nnz_A GB/s msec"},
    {"spsort_coo", "M=120 N=90 nnz_A batch_count_A dir_A=row GB/s msec"},
    {"spsort_csr spsort_csc", "M=120 N=90 nnz_A batch_count_A batch_count_B GB/s msec"},
    {"dense_to_sparse_bell", "M=120 N=90 LD=128 order=1 GB/s msec"},
    {"csritilu0_ex", "M=120 nnz_A maxiter freeiter=20 tol presolve msec buffer_size"},
    {"sddmm_batched_coo sddmm_batched_coo_aos sddmm_batched_csr sddmm_batched_csc "
     "sddmm_batched_ell",
     "transA=NT transB=NT M=120 N=90 K=60 nnz_A batch_count_A=4 batch_count_B=4 batch_count_C=4 "
     "alpha beta algorithm=default GFlop/s GB/s msec"},
    {"v2_spmv_coo v2_spmv_coo_aos v2_spmv_csr v2_spmv_csc v2_spmv_ell",
     "transA=NT M=120 N=90 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"v2_spmv_bsr", "transA=NT M=360 N=270 nnz_A bdim_A=3 bdir_A=row alpha beta algorithm=default "
                    "GFlop/s GB/s msec"},
    {"v2_spmv_sell", "M=120 N=90 nnz_A alpha beta algorithm=default GFlop/s GB/s msec"},
    {"gemmi", "M=120 N=90 K=60 transA transB nnz_A nnz_B nnz_C alpha beta GFlop/s GB/s msec"},
    {"sptrsv", "M=120 nnz_A bdim_A=1 alpha algorithm=default GFlop/s GB/s msec"},
};

std::vector<std::string> words_of(const std::string &text)
{
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

// The names in the line must start as the legend's do.
void expect_legend(const std::string &legend, const std::string &names, const std::string &values)
{
    const auto found = words_of(names), figures = words_of(values);
    const auto wanted =
        words_of(legend + " iter iters_inner verified function import ctype itype jtype");
    ASSERT_EQ(found.size(), figures.size()) << names << "\n" << values;
    ASSERT_GE(found.size(), wanted.size()) << names;
    for (size_t i = 0; i < wanted.size(); ++i) {
        const bool has_value = wanted[i].find('=') != std::string::npos;
        EXPECT_EQ(found[i] + (has_value ? "=" + figures[i] : ""), wanted[i]) << names << "\n"
                                                                             << values;
    }
}

// Each job is its options and its legend.
void expect_legends(const std::vector<std::pair<std::string, std::string>> &jobs)
{
    std::string lines;
    for (const auto &job : jobs) {
        lines += job.first + "\n";
    }
    const TemporaryFile file(lines, "jobs.txt");
    const Outcome outcome = bench(sizes + "--jobs " + file.path);
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    std::istringstream text(outcome.text);
    size_t done = 0;
    for (std::string names, values; std::getline(text, names);) {
        if (names.find(" verified ") == std::string::npos) continue;
        std::getline(text, values);
        expect_legend(jobs.at(done++).second, names, values);
    }
    EXPECT_EQ(done, jobs.size());
}

TEST(BenchColumns, EachFunctionHasRocsparsesBeforeOurs)
{
    std::vector<std::pair<std::string, std::string>> jobs;
    for (const auto &[functions, legend] : legends) {
        for (const std::string &function : words_of(functions)) {
            const bool is_square = std::regex_search(function, std::regex("s[vm]|ic0|ilu0|ldlt0"));
            jobs.emplace_back("-f " + function + (is_square ? " -n 120" : " -n 90") +
                                  flags_for(function),
                              legend);
        }
    }
    expect_legends(jobs);
}

TEST(BenchColumns, OptionsChangeThemAsTheyDoThere)
{
    const std::string rates = " GFlop/s GB/s msec";
    expect_legends({
        {"-f csrmv -n 90 --sparsity-pattern-statistics --spmv_alg 3 --no-stage-analysis -v 1",
         "transA M N nnz_A min_nnz_per_row max_nnz_per_row median_nnz_per_row min_nnz_per_col "
         "max_nnz_per_col median_nnz_per_col alpha beta algorithm=csrrowsplit" +
             rates},
        {"-f csrmm -n 9 --transposeA T --stats -v 1",
         "M=120 N=9 K=60 nnz_A alpha beta algorithm" + rates},
        {"-f csrsv -v 1", "M=120 nnz_A alpha algorithm" + rates},
        {"-f hybmv --hybpart 1 --hybellwidth 2",
         "M N nnz_A alpha beta partition=user ell_width=2 GFlop/s msec"},
        {"-f gtsv_interleaved_batch", "M batch_count_A=128 batch_stride GB/s msec"},
        {"-f prune_csr2csr_by_percentage", "M N nnz_A nnz_C percentage=50.00 GB/s msec"},
    });
}

TEST(BenchColumns, ASampleHasFiftyCallsUnlessThereAreManyJobs)
{
    const TemporaryFile jobs("-f axpyi", "jobs.txt");
    const auto calls = [&](const std::string &flags) {
        const TemporaryFile log("");
        const Outcome outcome =
            run_command("ROCSPARSE_LAYER=2 ROCSPARSE_LOG_BENCH_PATH=" + log.path + " " +
                        bench_program() + " -f axpyi -i 3 " + flags);
        // Two warm up, and one follows for the verification.
        const int count = std::stoi(run_command("wc -l <" + log.path).text) - 3;
        return std::make_pair(count, outcome.columns()["iters_inner"]);
    };
    EXPECT_EQ(calls("--iters_inner 7"), std::make_pair(21, std::string("7")));
    EXPECT_EQ(calls("--jobs " + jobs.path), std::make_pair(3, std::string("1")));
    EXPECT_EQ(calls("--sample-ms 1e6 --jobs " + jobs.path), std::make_pair(150, std::string("50")));
    EXPECT_EQ(calls("--sample-ms 0").first, 3);
    const auto [count, shown] = calls("");
    EXPECT_TRUE(count <= 150 && shown == "50") << count << " " << shown;
}

TEST(BenchColumns, AShortTimeKeepsFourDigits)
{
    const std::string time = bench("-f identity -n 1").columns()["msec"];
    EXPECT_TRUE(std::regex_search(time, std::regex("[1-9](\\.?[0-9]){3}"))) << time;
    EXPECT_TRUE(
        std::regex_match(bench("--version").text, std::regex("rocSPARSE version: 5\\.1\\.0-.*\n")));
}

} // namespace
