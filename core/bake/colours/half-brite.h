/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives colours the 32 registers of Extra Half-Brite and their halves, which count as registers 32 to 63. */
#pragma once

#include "core/bake/colours/colour-map.h"
#include "core/engine/base/half-brite.h"

#define BL_HALF_BRITE_BANK ((BlRegisterBank){ 0, 2 * BL_HALF_BRITE_REGISTERS, .has_halves = TRUE })

/* Paint programs halve an entry's 24 bits, and the chips its 12, which can differ by a step. This gives such
 * entries the chips' colour, and runs the cycles that halves follow. The colours must have been rounded. */
void bl_half_brite_prepare (BlColourUse *use);

/* Keeps the indices of a palette that is laid out as the chips have it. Colours that do not have the form are
 * fitted to it. Returns FALSE if those that change cannot each have a register. */
gboolean bl_half_brite_map (BlColourMap *map, const BlColourUse *use);

/* Returns whether the colours are too many for 32 registers, but all show with their halves. */
gboolean bl_half_brite_suits (const BlColourUse *use);
