/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which scroll bands a playfield can have. */
#pragma once

#include "core/model/level/level.h"

/* Puts the band in its place among the others. If it cannot be there, the error says why. */
gboolean bl_playfield_insert_band (BlPlayfield *playfield, BlScrollBand band, GError **error);
