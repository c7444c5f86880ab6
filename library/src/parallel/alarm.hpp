// How a kernel that reads a pattern anyway says that it is broken. Which fault it was, and where,
// is found out afterwards (validate/input.h), so that sound input pays for one comparison alone.
#pragma once

#include "parallel/kernel.hpp"

namespace sp {

class Alarm {
public:
    Alarm(const sp_call *call) : word(call->alarm) {}

    // Goes unheard unless the call has armed its alarm.
    SP_DEVICE void raise() const
    {
        if (word) store_relaxed(word, int32_t{1});
    }

    // Lets a kernel stay away from what an earlier one has found broken.
    SP_DEVICE bool is_raised() const { return word && load_relaxed(word) != 0; }

private:
    int32_t *word;
};

} // namespace sp
