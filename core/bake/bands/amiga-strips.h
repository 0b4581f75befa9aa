/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a playfield with scroll bands into strips for the Amiga, and draws their bitmap.
 *
 * A row holds a period and a screen. Rows differ in length, and a modulo moves all bitplanes alike, so the
 * bitmap is not interleaved. */
#pragma once

#include "core/bake/bands/tile-slices.h"
#include "core/engine/pack/pack-line-scroll.h"

/* Appends BlPackStrip records to `strips`, adds the bitmap and the animated tiles to the pack, and fills in
 * the Amiga's part of `layout`. Returns FALSE as soon as the bitmap passes `most_bytes`. */
gboolean bl_amiga_strips_cut (BlTileSlices *slices, const BlPackHeader *header, gsize most_bytes,
                              BlPackBuilder *builder, GArray *strips, BlPackLineScroll *layout);
