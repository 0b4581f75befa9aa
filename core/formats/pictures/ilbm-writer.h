/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes IFF ILBM pictures. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

/* Returns a compressed file with the indices as they are, and the palette's cycles. It has `depth` bitplanes,
 * or more if a pixel needs them; 0 means as many as the palette needs. Transparency becomes a transparent
 * colour where one index stands for it, and otherwise a mask. */
GBytes *bl_ilbm_from_image (const BlImage *image, const BlPalette *palette, int depth);

/* The same, in the mode of Extra Half-Brite. The palette has the 32 colours and then their halves. */
GBytes *bl_ilbm_from_half_brite (const BlImage *image, const BlPalette *palette);

/* Returns a file with no bitplanes and no body, which is how the format keeps a palette and its cycles. */
GBytes *bl_ilbm_from_palette (const BlPalette *palette);
