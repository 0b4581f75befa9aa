/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

/* A 256-colour PCX with the indices as they are. The format has no transparency. */
GBytes *bl_pcx_from_image (const BlImage *image, const BlPalette *palette);
