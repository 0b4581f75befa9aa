/* SPDX-License-Identifier: MIT-0 */
/* The rings' wraps on AGA. Between two lines' fetches there is time for 14 moves, and eight pointers are 16.
 * So where more than four bitplanes wrap on one line, the modulos of the line before take the pointers' low
 * words there, and the copper writes only the high ones. A modulo alone is too short for that jump.
 *
 * This needs a wide fetch, which leaves the copper time while a line is shown. */
#pragma once

#include "core/engine/amiga/screen.h"

/* A wrap takes up to so many more instructions than it would with whole pointers. */
#define BL_AGA_WRAP_INSTRUCTIONS 1

/* Writes the modulos that lead from a ring's last line to its first. */
static inline void
bl_aga_write_wrap_modulos (const BlAmigaScreen *screen, const BlRing *ring, BlCopper *list)
{
  bl_amiga_screen_write_modulos (screen, -bl_multiply (ring->lines - 1, ring->line_bytes), list);
}

/* Does what bl_copper_merge() does. The playfields that wrap on one line have rings of this size. */
void bl_aga_merge_wraps (BlCopper *list, const BlAmigaScreen *screen, const BlRing *ring,
                         const BlCopperReload *reloads, const BlCopperMove *moves);
