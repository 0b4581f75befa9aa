/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws an LDtk level as the format's documentation says, straight from its JSON and with none of the
 * reader's code. */
#pragma once

#include "tests/support/picture.h"

/* Returns a BlTestPicture of each level's background colour and tiles. A level without tiles shows the
 * colours of its IntGrids. */
GPtrArray *bl_reference_ldtk_levels (const char *path);
