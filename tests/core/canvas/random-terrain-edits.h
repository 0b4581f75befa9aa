/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The random-edit test's terrain floods, seams and flags, and its moves of a layer. */
#pragma once

#include "core/model/project/project.h"

/* Edits a tile layer of the first level, with the project's first terrain. */
void bl_random_terrain_edit (GRand *dice, BlProject *project, BlLayer *layer);
