/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of the flags of cells. Each returns whether it changed any. */
#pragma once

#include "core/edit/tools/area-edits.h"

/* Makes the flag hold for each cell or not, whatever its tile and its layer say. A cell goes on following
 * their defaults unless it must lack one of them. One slope takes the other's place. */
gboolean bl_area_set_flag (const BlProject *project, BlLayer *layer, const BlSelection *area, BlFlag flag,
                           gboolean is_set);

/* Leaves each cell only the defaults of its tile and its layer. */
gboolean bl_area_reset_flags (BlGrid *grid, const BlSelection *area);
