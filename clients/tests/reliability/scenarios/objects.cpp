// Creating and copying what has no routine of its own.
#include "reliability/scene.hpp"

namespace {

void plain_objects(Scene &s)
{
    rocsparse_handle handle = nullptr;
    rocsparse_mat_descr descr = nullptr;
    rocsparse_mat_info info = nullptr;
    rocsparse_color_info colors[2] = {};
    CREATE(handle, handle);
    rocsparse_handle other = nullptr;
    HANDLELESS_STEP(handle_create, &other, s.stream, nullptr);
    s.finally([=] { return rocsparse_handle_destroy(other, nullptr); });
    CREATE(mat_descr, descr);
    CREATE(mat_info, info);
    CREATE(color_info, colors[0]);
    CREATE(color_info, colors[1]);
    auto *original = s.mat_descr();
    HANDLELESS_STEP(copy_mat_descr, descr, original);
    HANDLELESS_STEP(copy_color_info, colors[0], colors[1]);
}

// Makes a descriptor of the family with that creator.
#define DESCRIBE(Descr, family, creator, ...)                                \
    {                                                                        \
        Descr made = nullptr;                                                \
        HANDLELESS_STEP(create_##creator##_descr, &made, __VA_ARGS__);       \
        s.finally([=] { return rocsparse_destroy_##family##_descr(made); }); \
    }
#define DESCRIBE_BOTH(family, creator, ...)                            \
    DESCRIBE(rocsparse_##family##_descr, family, creator, __VA_ARGS__) \
    DESCRIBE(rocsparse_const_##family##_descr, family, const_##creator, __VA_ARGS__)

// Creators never read the arrays.
void descriptors(Scene &s)
{
    void *any = s.values(4);
    const auto by_rows = rocsparse_direction_row;
    DESCRIBE_BOTH(dnvec, dnvec, 1, any, s.type)
    DESCRIBE_BOTH(dnmat, dnmat, 1, 1, 1, any, s.type, rocsparse_order_row)
    DESCRIBE_BOTH(spvec, spvec, 1, 1, any, any, i32, s.base, s.type)
    DESCRIBE_BOTH(spmat, csr, 1, 1, 1, any, any, any, i32, i32, s.base, s.type)
    rocsparse_spmat_descr alias = nullptr;
    HANDLELESS_STEP(create_csr_descr_SWDEV_453599, &alias, 1, 1, 1, any, any, any, i32, i32, s.base,
                    s.type);
    s.finally([=] { return rocsparse_destroy_spmat_descr(alias); });
    DESCRIBE_BOTH(spmat, csc, 1, 1, 1, any, any, any, i32, i32, s.base, s.type)
    DESCRIBE_BOTH(spmat, coo, 1, 1, 1, any, any, any, i32, s.base, s.type)
    DESCRIBE_BOTH(spmat, bell, 1, 1, by_rows, 1, 1, any, any, i32, s.base, s.type)
    DESCRIBE_BOTH(spmat, sell, 1, 1, 1, 1, 1, any, any, any, i32, i32, s.base, s.type)
    DESCRIBE(rocsparse_spmat_descr, spmat, coo_aos, 1, 1, 1, any, any, i32, s.base, s.type)
    DESCRIBE(rocsparse_spmat_descr, spmat, ell, 1, 1, any, any, 1, i32, s.base, s.type)
    DESCRIBE_BOTH(spmat, bsr, 1, 1, 1, by_rows, 1, any, any, any, i32, i32, s.base, s.type)
}

const Scenarios added([] {
    add("plain_objects", Api::typed, plain_objects);
    add("descriptors", Api::typed, descriptors);
});

} // namespace
