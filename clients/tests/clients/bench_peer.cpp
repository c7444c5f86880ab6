// Another librocsparse.so.1 as the peer. Copies of our own stand in for AMD's, with their tables of
// symbols edited, so that they differ from the library under test in known ways.
#include "clients/bench.hpp"

#include <dlfcn.h>
#include <elf.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

// AddressSanitizer otherwise refuses to run after a preloaded library.
const std::string any_order = "ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\" ";

class LibraryImage {
public:
    LibraryImage()
    {
        Dl_info ours{};
        dladdr(dlsym(RTLD_DEFAULT, "rocsparse_ext_last_error"), &ours);
        std::ostringstream content;
        content << std::ifstream(ours.dli_fname, std::ios::binary).rdbuf();
        bytes = content.str();
    }

    LibraryImage &without(const std::string &function)
    {
        symbol(function).st_info = ELF64_ST_INFO(STB_LOCAL, STT_FUNC);
        return *this;
    }

    // Without our additions, as AMD's library is.
    LibraryImage &foreign()
    {
        return without("rocsparse_ext_last_error").without("rocsparse_ext_get_peak_scratch");
    }

    LibraryImage &diverted(const std::string &function, const std::string &to)
    {
        symbol(function).st_value = symbol(to).st_value;
        return *this;
    }

    // The function then lies in the file's header.
    LibraryImage &crashing_in(const std::string &function)
    {
        symbol(function).st_value = 8;
        return *this;
    }

    LibraryImage &of_rocm5()
    {
        const std::string soname("librocsparse.so.1", sizeof "librocsparse.so.1");
        bytes.at(bytes.find(soname) + soname.size() - 2) = '0';
        return *this;
    }

    TemporaryFile file() const { return TemporaryFile(bytes, "librocsparse.so.1"); }

private:
    template <typename T>
    T *at(size_t offset)
    {
        return reinterpret_cast<T *>(&bytes.at(offset));
    }

    Elf64_Sym &symbol(const std::string &name)
    {
        const auto *sections = at<Elf64_Shdr>(at<Elf64_Ehdr>(0)->e_shoff);
        const auto *table = sections;
        while (table->sh_type != SHT_DYNSYM) {
            ++table;
        }
        for (size_t i = 0; i < table->sh_size; i += sizeof(Elf64_Sym)) {
            auto *entry = at<Elf64_Sym>(table->sh_offset + i);
            if (name == at<char>(sections[table->sh_link].sh_offset + entry->st_name))
                return *entry;
        }
        throw std::runtime_error("the library has no " + name);
    }

    std::string bytes;
};

Outcome race(const std::string &library, const std::string &arguments,
             const std::string &before = "")
{
    return bench("--copy-size 1 -m 40 -n 40 --peer-library '" + library + "' " + arguments,
                 any_order + before);
}

// The peer has no time, and our result stands.
void expect_peer_fault(const Outcome &outcome, const std::string &fault)
{
    EXPECT_EQ(outcome.status, 0) << outcome.text;
    const size_t note = outcome.text.find("note: the peer failed: ");
    ASSERT_NE(note, std::string::npos) << outcome.text;
    EXPECT_NE(outcome.text.find(fault, note), std::string::npos) << outcome.text;
    auto columns = Outcome{0, outcome.text.substr(0, note)}.columns();
    EXPECT_EQ(columns["verified"] + columns["peer_us"], "yes-") << outcome.text;
}

TEST(BenchPeer, ALibraryIsTimedWithItsAnalysis)
{
    const auto library = LibraryImage().foreign().file();
    const Outcome outcome = race(library.path, "-f csrsv -r d -v 1");
    ASSERT_EQ(outcome.status, 0) << outcome.text;
    EXPECT_TRUE(outcome.says("Peer: rocSPARSE 5.1.0, ")) << outcome.text;
    auto columns = outcome.columns();
    EXPECT_GT(std::stod(columns["peer_us"]), 0);
    EXPECT_GT(std::stod(columns["peer_analysis_us"]), 0);
}

TEST(BenchPeer, ItGetsTheMatrixThatWeRead)
{
    // A pipe can be read only once.
    const auto library = LibraryImage().foreign().file();
    const TemporaryFile matrix("%%MatrixMarket matrix coordinate real general\n2 3 1\n1 3 5\n");
    const Outcome outcome =
        bench("--copy-size 1 -f csrmv -v 1 --file /dev/stdin --peer-library " + library.path,
              "cat " + matrix.path + " | " + any_order);
    EXPECT_FALSE(outcome.says("the peer failed")) << outcome.text;
    EXPECT_GT(std::stod(outcome.columns()["peer_us"]), 0);
}

TEST(BenchPeer, AWrongResultIsThePeersAlone)
{
    const auto library =
        LibraryImage().diverted("rocsparse_coosort_by_row", "rocsparse_coosort_by_column").file();
    expect_peer_fault(race(library.path, "-f coosort -v 1"), "perm[");
    EXPECT_GT(std::stod(race(library.path, "-f coosort -v 2").columns()["peer_us"]), 0);
}

TEST(BenchPeer, AMissingFunctionARefusalAndACrashCostOnlyThePeersTime)
{
    // The diverted function takes the count of rows for a pointer mode.
    const auto library = LibraryImage()
                             .foreign()
                             .without("rocsparse_spmv")
                             .diverted("rocsparse_csrsort", "rocsparse_set_pointer_mode")
                             .crashing_in("rocsparse_coo2csr")
                             .file();
    expect_peer_fault(race(library.path, "-f csrmv -v 1", "LD_BIND_NOW=1 "),
                      "with --spmv_alg 2, it lacks rocsparse_spmv\n");
    expect_peer_fault(race(library.path, "-f csrsort -v 1"),
                      "it returns rocsparse_status_invalid_value");
    expect_peer_fault(race(library.path, "-f coo2csr -v 1",
                           "ulimit -c 0; ASAN_OPTIONS=verify_asan_link_order=0:handle_segv=0 "),
                      "Segmentation fault");
}

TEST(BenchPeer, AFolderIsSearchedForAmdsAndNeverForOurs)
{
    const auto ours = LibraryImage().file();
    const Outcome alone = race(ours.folder, "-f csr2coo");
    EXPECT_EQ(alone.status, 1);
    EXPECT_TRUE(alone.says("there is no usable librocsparse.so.1 of AMD's in " + ours.folder) &&
                alone.says(": it is rookSPARSE"))
        << alone.text;
    EXPECT_TRUE(race(ours.path, "-f csr2coo").says("Peer: rookSPARSE 5.1.0, "));

    const auto theirs = LibraryImage().foreign().file();
    std::filesystem::create_directory_symlink(theirs.folder, ours.folder + "/lib64");
    const Outcome both = race(ours.folder, "-f csr2coo");
    EXPECT_TRUE(both.says("Peer: rocSPARSE 5.1.0, " +
                          std::filesystem::canonical(theirs.path).string() + "\n"))
        << both.text;
}

TEST(BenchPeer, AnUnusableLibraryGetsItsCause)
{
    const TemporaryFile text(std::string(100, 'x'), "librocsparse.so.1");
    const TemporaryFile blank("", "a library");
    const auto old = LibraryImage().foreign().of_rocm5().file();
    const auto broken = LibraryImage().foreign().without("rocsparse_csr2coo").file();
    const std::pair<std::string, std::string> cases[] = {
        {"/no/such.so", "/no/such.so: No such file or directory"},
        {text.path, "invalid ELF header"},
        {blank.path, "a path with a blank or a colon cannot be preloaded"},
        {old.path, "it does not load as librocsparse.so.1"},
        {broken.path, "a small csr2coo fails"},
    };
    for (const auto &[path, message] : cases) {
        const Outcome outcome = race(path, "-f csr2coo");
        EXPECT_EQ(outcome.status, 1) << path;
        EXPECT_TRUE(outcome.says(message)) << outcome.text;
    }
}

TEST(BenchPeer, TheScoreboardAimsToMatchIt)
{
    const auto library = LibraryImage().foreign().without("rocsparse_coo2csr").file();
    const std::string stem = library.folder + "/board";
    const Outcome outcome = race(library.path, "--scoreboard --shrink 1000000 --output " + stem +
                                                   " --only 'grid3d -f (csr2c|coo2csr)'");
    EXPECT_EQ(outcome.status, 0) << outcome.text;
    const Outcome page = run_command("cat " + stem + ".md");
    EXPECT_TRUE(page.says("either rocSPARSE 5.1.0's time over ours")) << page.text;
    EXPECT_TRUE(page.says("(peer fails)") && page.says("| it lacks rocsparse_coo2csr |"));
    // Against cuSPARSE, one aims at 1.5x and the other at a share of the copy bandwidth.
    for (const std::string title : {"csr2csc, f64", "csr2coo"}) {
        const size_t row = page.text.find("\n| " + title + " |");
        EXPECT_LT(page.text.find("× | 1×, m", row), page.text.find('\n', row + 1)) << page.text;
    }
}

} // namespace
