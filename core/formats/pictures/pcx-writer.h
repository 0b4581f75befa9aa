/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes PCX pictures. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

/* Returns a 256-colour file with the indices as they are. The format has no transparency. */
GBytes *bl_pcx_from_image (const BlImage *image, const BlPalette *palette);
