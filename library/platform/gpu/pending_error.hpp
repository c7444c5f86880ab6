// CUB and rocPRIM ask for the thread's last error after each step. They would take one that the
// program has left pending for their own, and clear it. Include this after the runtime and before
// them, and they see only new errors.
#pragma once

namespace sp::platform {

// Lives around a call of theirs. `peek` is the runtime's PeekAtLastError.
template <auto peek>
class PendingError {
public:
    using Error = decltype(peek());

    PendingError() { pending = peek(); }
    PendingError(const PendingError &) = delete;
    PendingError &operator=(const PendingError &) = delete;
    ~PendingError() { pending = Error{}; }

    static Error newer()
    {
        const Error last = peek();
        return last == pending ? Error{} : last;
    }

private:
    static inline thread_local Error pending{};
};

} // namespace sp::platform
