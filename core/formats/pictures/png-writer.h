/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes PNG pictures. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

/* Returns an indexed file with the indices as they are, or a true-colour one if no index is free for
 * transparency. */
GBytes *bl_png_from_image (const BlImage *image, const BlPalette *palette);

GBytes *bl_png_from_colours (const BlColour *pixels, int width, int height);

/* `image` gives the size, and says which pixels are transparent. `alphas` is NULL, or as in a BlArt. */
GBytes *bl_png_from_colours_and_alphas (const BlColour *colours, const BlImage *image, const guint8 *alphas);
