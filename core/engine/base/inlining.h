/* SPDX-License-Identifier: MIT-0 */
/* Hints for the compiler. The Amiga player compiles a frame's work as one function, because a call costs a
 * 68000 some 100 cycles. */
#pragma once

/* Keeps a function out of that one, which it would only make large, or short of registers. */
#define BL_NOINLINE __attribute__ ((noinline))

/* Keeps a function apart too, and compiles into it all that it calls. */
#define BL_FLATTEN __attribute__ ((noinline, flatten))

/* Marks a function that no frame of play runs, so that it is compiled for size. */
#define BL_COLD __attribute__ ((noinline, cold))

#define BL_LIKELY(condition) __builtin_expect (!!(condition), 1)
