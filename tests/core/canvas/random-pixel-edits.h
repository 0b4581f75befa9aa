/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The random-edit test's pencil, line, fill, blank tiles and merging of tiles. */
#pragma once

#include "core/model/project/project.h"

/* Edits the first level, through the layer with that id. */
void bl_random_pixel_edit (GRand *dice, BlProject *project, guint layer);
