/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the large level on which the editor, the files and the export are measured. */
#pragma once

#include "core/model/project/project.h"

#define BL_LARGE_SIDE 1024
#define BL_LARGE_LAYERS 8

/* Puts the art and the hero of the village sample on a square level with BL_LARGE_LAYERS tile layers. The
 * lowest is full, and half of each other's cells have a tile. Neighbours have nothing to do with each other,
 * which is the worst case for runs, caches and branch prediction. */
BlProject *bl_large_project (int side);

/* Scatters patrols, each with one of the other sprites, over those pixels of the level. */
void bl_large_project_add_actors (BlProject *project, int count, BlRect area);

/* Frees the project, and gives its memory back to the system. */
void bl_large_project_save (BlProject *project, const char *path);
