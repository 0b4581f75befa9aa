/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/project/project.h"

/* What a new gradient should change: the entry, or the backdrop, that fills most of the screen's upper half
 * and has no gradient yet. */
int bl_level_suggest_gradient_entry (const BlProject *project, const BlLevel *level, BlRect screen);

/* Returns a message on why the level's gradients cannot be kept as they are, or NULL. */
const char *bl_level_find_gradient_problem (const BlLevel *level);
