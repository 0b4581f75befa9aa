/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

/* Indexed, with the indices as they are, unless transparency leaves no way but true colour. */
GBytes *bl_png_from_image (const BlImage *image, const BlPalette *palette);

GBytes *bl_png_from_colours (const BlColour *pixels, int width, int height);
