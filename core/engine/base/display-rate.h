/* SPDX-License-Identifier: MIT-0 */
/* Whether this build's display can be faster than the game. The Amiga's player shows each step once, so it
 * holds no code for drawing between steps. */
#pragma once

#include <stdbool.h>

#ifdef __m68k__
#define BL_DRAWS_BETWEEN_STEPS false
#else
#define BL_DRAWS_BETWEEN_STEPS true
#endif
