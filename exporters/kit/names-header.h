/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the header with the names of a kit's levels, sprites, animations, tiles and types. */
#pragma once

#include "exporters/target.h"

/* Returns the text of assets.h. */
GBytes *bl_kit_write_assets (const BlExport *export);
