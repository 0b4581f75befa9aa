/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "exporters/target.h"

/* The header with the names of a kit's levels, sprites, animations, tiles and types. */
GBytes *bl_sdk_write_assets (const BlExport *export);
