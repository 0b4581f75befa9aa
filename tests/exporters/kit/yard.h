/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level in which player/yard.c asks about objects and moves bodies. */
#pragma once

#include "core/model/project/project.h"

/* Its first sprite must be 16 pixels square. With rules, the level is a platformer's. */
void bl_test_add_yard (BlProject *project, guint named_tile, gboolean has_rules);
