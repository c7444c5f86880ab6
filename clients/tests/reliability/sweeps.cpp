#include "reliability/sweeps.hpp"

#include <dlfcn.h>

#include <future>

namespace {

using Director = std::function<void(Scene &, const Step &)>;
// What the arrays held after each step.
using History = std::vector<Snapshot>;

void expect_same(const Snapshot &expected, const Snapshot &found, const std::string &when)
{
    for (size_t i = 0; i < expected.size(); ++i) {
        if (expected[i] == found.at(i)) continue;
        const auto place =
            std::mismatch(expected[i].begin(), expected[i].end(), found[i].begin(), found[i].end());
        throw Finding{"array " + std::to_string(i) + " differs at byte " +
                      std::to_string(place.first - expected[i].begin()) + " " + when};
    }
}

void play(const Scenario &scenario, Setting setting, const Director &director)
{
    setting.director = director;
    Scene scene(setting);
    scenario.play(scene);
    scene.close();
}

Director recorder(History &history)
{
    return [&history](Scene &scene, const Step &step) {
        scene.run(step);
        history.push_back(scene.snapshot());
    };
}

History record(const Scenario &scenario, const Setting &setting)
{
    History history;
    play(scenario, setting, recorder(history));
    return history;
}

Director comparer(const History &history, const std::string &when)
{
    return [&history, when](Scene &scene, const Step &step) {
        scene.run(step);
        expect_same(history.at(step.number), scene.snapshot(), when);
    };
}

// False if the step has too few operations for that one to fail.
bool fail_once(Scene &scene, const Step &step, int operation, const Snapshot &expected)
{
    const Snapshot before = scene.snapshot();
    scene.watch.until_failure = operation;
    const rocsparse_status status = scene.attempt(step);
    scene.watch.until_failure = -1;
    static_cast<void>(hipGetLastError()); // or later work would go to a thread that is not watched
    must_hip(hipStreamSynchronize(scene.stream));
    const char *failed = std::exchange(scene.watch.failed, nullptr);
    const std::string when =
        failed ? "after operation " + std::to_string(operation) + ", " + failed + ", had failed"
               : "after an earlier step had failed";
    const auto verdict = has_status(status, failed ? scene.watch.due : rocsparse_status_success);
    if (!verdict) throw Finding{"the status " + when + " is " + verdict.message()};
    if (failed) {
        if (std::string(rocsparse_ext_last_error()).find("rocsparse_" + step.routine + ":") != 0) {
            throw Finding{"there is no message " + when};
        }
        // Only what the step overwrites is given back, so the rest must have survived.
        scene.restore(before, expected);
        scene.run(step);
    }
    expect_same(expected, scene.snapshot(), when);
    return failed;
}

using Graph =
    std::unique_ptr<std::remove_pointer_t<hipGraphExec_t>, hipError_t (*)(hipGraphExec_t)>;

Graph capture(Scene &scene, const Step &step)
{
    must_hip(hipStreamBeginCapture(scene.stream, hipStreamCaptureModeGlobal));
    const auto verdict = has_status(step.call(), rocsparse_status_success);
    hipGraph_t graph = nullptr;
    const hipError_t error = hipStreamEndCapture(scene.stream, &graph);
    static_cast<void>(hipGetLastError());
    if (error != hipSuccess)
        throw Finding{std::string("it cannot be captured: ") + verdict.message()};
    hipGraphExec_t executable = nullptr;
    must_hip(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    must_hip(hipGraphDestroy(graph));
    Graph owned(executable, hipGraphExecDestroy);
    if (!verdict) throw Finding{std::string("in a capture: ") + verdict.message()};
    return owned;
}

void replay(Scene &scene, const Step &step)
{
    const Snapshot before = scene.snapshot();
    const Graph graph = capture(scene, step);
    // A size query has answered already.
    const Snapshot start = scene.snapshot();
    // The last replay, with the first values, is the one that later steps build on.
    for (const double factor : {2, 3, 1}) {
        Snapshot expected;
        if (factor != 1) {
            scene.rescale(before, factor);
            scene.run(step);
            expected = scene.snapshot();
        }
        scene.rescale(start, factor);
        must_hip(hipGraphLaunch(graph.get(), scene.stream));
        must_hip(hipStreamSynchronize(scene.stream));
        expect_same(expected, scene.snapshot(), "in a replay with new values");
    }
}

// Sets the number of threads that a CPU platform uses, while it lives.
class ThreadCount {
public:
    explicit ThreadCount(int count) : before(get()) { set(count); }
    ThreadCount(const ThreadCount &) = delete;
    ThreadCount &operator=(const ThreadCount &) = delete;
    ~ThreadCount() { set(before); }

private:
    // A GPU build may have no OpenMP.
    static void set(int count)
    {
        void *function = dlsym(RTLD_DEFAULT, "omp_set_num_threads");
        if (function) reinterpret_cast<void (*)(int)>(function)(count);
    }

    static int get()
    {
        void *function = dlsym(RTLD_DEFAULT, "omp_get_max_threads");
        return function ? reinterpret_cast<int (*)()>(function)() : 1;
    }

    int before;
};

} // namespace

int sweep_failures(const Scenario &scenario, const Setting &setting)
{
    const History history = record(scenario, setting);
    int failures = 0;
    for (int operation = 0, earlier = -1; failures > earlier; ++operation) {
        earlier = failures;
        play(scenario, setting, [&](Scene &scene, const Step &step) {
            failures += fail_once(scene, step, operation, history.at(step.number));
        });
    }
    return failures;
}

void sweep_garbage(const Scenario &scenario, Setting setting)
{
    const History history = record(scenario, setting);
    // The first reads as -1 or a NaN, and the second as a large number.
    for (const auto &[garbage, offset] : {std::pair{0xff, 0}, {0x7b, 16}}) {
        setting.garbage = garbage;
        setting.buffer_offset = offset;
        play(scenario, setting, [&](Scene &scene, const Step &step) {
            scene.change_stream(); // only fresh scratch is filled
            comparer(history, "with other garbage")(scene, step);
        });
    }
}

void sweep_capture(const Scenario &scenario, const Setting &setting)
{
    const History history = record(scenario, setting);
    play(scenario, setting, [&](Scene &scene, const Step &step) {
        step.kind == capturable ? replay(scene, step) : scene.run(step);
        expect_same(history.at(step.number), scene.snapshot(), "after a capture");
    });
}

void sweep_threads(const Scenario &scenario, Setting setting)
{
    History history;
    setting.director = recorder(history);
    Scene lender(setting);
    scenario.play(lender);

    setting.lender = &lender;
    std::vector<std::future<void>> threads(3);
    for (auto &thread : threads) {
        thread = std::async(std::launch::async, [&] {
            const ThreadCount one(1);
            play(scenario, setting, comparer(history, "beside other threads"));
        });
    }
    for (auto &thread : threads) {
        thread.get();
    }
}

void sweep_repeats(const Scenario &scenario, const Setting &setting, int runs)
{
    History history;
    play(scenario, setting, [&](Scene &scene, const Step &step) {
        const Snapshot before = scene.snapshot();
        recorder(history)(scene, step);
        if (step.kind == once) return;
        for (int run = 1; run < runs && history.back() != before; ++run) {
            scene.restore(before, history.back());
            comparer(history, "in run " + std::to_string(run))(scene, step);
        }
    });
    for (const int threads : {1, 3, 8}) {
        const ThreadCount count(threads);
        play(scenario, setting, comparer(history, "with " + std::to_string(threads) + " threads"));
    }
}

void sweep_reuse(const Scenario &scenario, const Setting &setting)
{
    play(scenario, setting, [](Scene &scene, const Step &step) {
        const Snapshot before = scene.snapshot();
        scene.run(step);
        if (step.kind == handleless || step.kind == once) return;
        const Snapshot after = scene.snapshot();
        // A second analysis is made while the first still has its memory.
        int64_t allocations = 0;
        for (int run = 0; run < 2; ++run) {
            scene.restore(before, after);
            allocations = scene.watch.device_allocations;
            scene.run(step);
            expect_same(after, scene.snapshot(), "in memory that was used before");
        }
        if (scene.watch.device_allocations > allocations) throw Finding{"it allocates each time"};
    });
}

void sweep_growth(const Scenario &scenario, Setting setting)
{
    const auto needs = [](Scene &scene, const Step &step) {
        size_t pool = 0;
        scene.run(step);
        must(rocsparse_ext_get_peak_scratch(scene.handle, &pool));
        return pool + scene.buffer_bytes;
    };
    // A CPU gives a larger input more threads, and each has scratch of its own.
    const ThreadCount one(1);
    std::vector<size_t> usual;
    play(scenario, setting,
         [&](Scene &scene, const Step &step) { usual.push_back(needs(scene, step)); });
    setting.scale *= 10;
    play(scenario, setting, [&](Scene &scene, const Step &step) {
        // A small input may take a path that needs less, such as a sort by one block.
        const size_t most = 11 * usual.at(step.number) + (1 << 16);
        const size_t needed = needs(scene, step);
        if (needed <= most) return;
        throw Finding{"its memory grows from " + std::to_string(usual[step.number]) + " to " +
                      std::to_string(needed) + " bytes"};
    });
}
