/* SPDX-License-Identifier: MIT-0 */
/* The Amiga player compiles a frame's work as one function, because a call costs a 68000 some 100 cycles.
 * These keep out of it what would only make it large, or short of registers. */
#pragma once

#define BL_NOINLINE __attribute__ ((noinline))

/* For what no frame of play runs: compiled for size. */
#define BL_COLD __attribute__ ((noinline, cold))
