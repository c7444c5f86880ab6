// A coroutine that AddressSanitizer can follow from stack to stack.
#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <sanitizer/common_interface_defs.h>

#include <functional>
#include <utility>

namespace sp::simt {

class Fiber {
public:
    // Each time it is resumed after finishing, the fiber runs the task again.
    explicit Fiber(std::function<void()> task) : task(std::move(task)), stack(allocator.allocate())
    {
        const boost::context::preallocated memory(stack.sp, stack.size, stack);
        inside = boost::context::fiber(std::allocator_arg, memory, allocator, [this](auto &&from) {
            outside = std::forward<decltype(from)>(from);
            return repeat_task();
        });
    }
    Fiber(const Fiber &) = delete;
    Fiber &operator=(const Fiber &) = delete;

    // The fiber must be between tasks.
    ~Fiber()
    {
        is_retired = true;
        resume();
    }

    void resume()
    {
        void *frames = nullptr;
        __sanitizer_start_switch_fiber(&frames, stack_bottom(), stack.size);
        inside = std::move(inside).resume();
        __sanitizer_finish_switch_fiber(frames, nullptr, nullptr);
    }

    void suspend()
    {
        void *frames = nullptr;
        __sanitizer_start_switch_fiber(&frames, outer_bottom, outer_size);
        outside = std::move(outside).resume();
        __sanitizer_finish_switch_fiber(frames, &outer_bottom, &outer_size);
    }

private:
    const void *stack_bottom() const { return static_cast<char *>(stack.sp) - stack.size; }

    boost::context::fiber repeat_task()
    {
        __sanitizer_finish_switch_fiber(nullptr, &outer_bottom, &outer_size);
        while (!is_retired) {
            task();
            suspend();
        }
        __sanitizer_start_switch_fiber(nullptr, outer_bottom, outer_size);
        return std::move(outside);
    }

    std::function<void()> task;
    boost::context::protected_fixedsize_stack allocator{size_t{128} * 1024};
    boost::context::stack_context stack;
    boost::context::fiber inside, outside;
    const void *outer_bottom = nullptr;
    size_t outer_size = 0;
    bool is_retired = false;
};

} // namespace sp::simt
