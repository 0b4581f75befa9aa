/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scroll bands as the text of a layer's property: "0 32 0.25, 32 16 0.5 1.5". */
#pragma once

#include "core/model/level/level.h"

#define BL_TILED_SCROLL_BANDS "scroll-bands"

char *bl_tiled_bands_to_text (const BlScrollBands *bands);

/* The playfield must have its repeat already. After a failure it has no bands. */
gboolean bl_tiled_read_bands (BlPlayfield *playfield, const char *text, GError **error);
