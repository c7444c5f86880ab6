/* The analysis that solves and factorisations share, and how they find its plan again.
 *
 * A caller may rewrite a pattern in place, so each use of a plan compares its fingerprint. Where
 * the host can hear the verdict, a stale plan is made anew. Elsewhere the verdict stays on the
 * device, in schedule.is_stale: scheduled work is then skipped, and a slow kernel takes over. */
#pragma once

#include "parallel/survey.h"
#include "solve/system.h"

/* Refuses a broken pattern, and for a factorisation one with duplicates. Waits for the stream
 * unless the problem is empty, even if the policy lets it keep its plan. */
SP_EXTERN rocsparse_status sp_analyse(sp_call *call, const sp_problem *problem,
                                      rocsparse_analysis_policy policy);

/* Whether the problem's family has any plan, be it for another matrix, triangle or operation. */
SP_EXTERN bool sp_has_analysis(const sp_problem *problem);

/* Analyses now if no plan fits the problem, which has rows. Checks the pattern too, if that costs
 * no wait. A factorisation's system has 32-bit indices. */
SP_EXTERN rocsparse_status sp_find_system(sp_call *call, const sp_problem *problem,
                                          sp_system *system);

/* Its two halves. The second waits for the stream, unless the system is checked already or the
 * stream is being captured. */
SP_EXTERN rocsparse_status sp_find_unchecked_system(sp_call *call, const sp_problem *problem,
                                                    sp_system *system);
SP_EXTERN rocsparse_status sp_check_system(sp_call *call, const sp_problem *problem,
                                           sp_system *system);

/* For after a kernel that has checked the pattern on its way. If that marked the plan as stale,
 * has the next call analyse again, and refuses a broken pattern. Blocks. */
SP_EXTERN rocsparse_status sp_heed_stale_mark(sp_call *call, const sp_problem *problem,
                                              const sp_system *system);

SP_EXTERN rocsparse_status sp_clear_family(sp_call *call, sp_plans *plans, sp_plan_kind family);

/* Drops a solve's plans for one triangle, plain and transposed. */
SP_EXTERN rocsparse_status sp_clear_triangle(sp_call *call, sp_plans *plans, sp_plan_kind family,
                                             rocsparse_fill_mode fill);

/* In one launch: forgets the pivots that values have caused, zeroes `count` words, and unless the
 * system is checked, compares its fingerprint. */
SP_EXTERN rocsparse_status sp_restart(sp_call *call, const sp_system *system, int64_t count,
                                      int64_t *words);
