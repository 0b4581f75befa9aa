/* SPDX-License-Identifier: MIT-0 */
/* Whether this build's views take the picture's lag into account. The Amiga's player applies it to the world
 * before it draws instead: see amiga/lagged-world.h. */
#pragma once

#include <stdbool.h>

#ifdef __m68k__
#define BL_VIEWS_HAVE_LAG false
#else
#define BL_VIEWS_HAVE_LAG true
#endif
