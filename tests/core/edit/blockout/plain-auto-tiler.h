/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Auto-tiles a whole layer in the plainest way, as docs/auto-tiling.md describes it. It shares only the
 * random numbers with the editor's code. */
#pragma once

#include "core/model/project/project.h"

/* The prefabs that its rules place must have one layer each. */
BlGrid *bl_plain_auto_tile (const BlProject *project, const BlLevel *level, const BlLayer *layer);
