/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a playfield with scroll bands into strips for the VGA, which has a little map for each. */
#pragma once

#include "core/bake/bands/tile-slices.h"

/* Appends BlPackStrip records to `strips`, and their maps to the grids. */
void bl_vga_strips_cut (BlTileSlices *slices, BlPackBuilder *builder, GArray *strips);
