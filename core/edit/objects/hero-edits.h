/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What it takes to make a level playable in one step. */
#pragma once

#include "core/edit/objects/object-edits.h"

/* Whether some cell carries a platformer. */
gboolean bl_level_has_ground (const BlProject *project, const BlLevel *level);

/* Makes the lowest row of cells solid. Fails if no tile layer scrolls with the camera. */
gboolean bl_level_add_floor (BlLevel *level);

/* Adds a small figure that walks and jumps, with its sheet, in the palette's nearest colours unless there is
 * room for its own. Returns its id, or 0 if the project has no room for another sheet. */
guint bl_project_add_stand_in (BlProject *project);

/* Makes a copy of `actor` the level's hero, in the place of any other, at the free place nearest to `near`:
 * for a platformer, one with ground under it. Returns its id, or 0 if there is no layer for it. */
guint bl_project_add_hero (BlProject *project, guint level_index, const BlObject *actor,
                           gboolean is_platformer, BlPoint near);

/* The fastest that the machine's camera follows, in pixels a second, if the hero is faster; or else 0. */
int bl_hero_outruns_camera (const BlObject *hero, BlTuning speed, BlMachine machine);
