/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives the large level a blockout, for measuring auto-tiling. */
#pragma once

#include "core/model/project/project.h"

/* Adds a blockout of random rock, with two auto layers on top: one with the rules of a terrain set, and one
 * that scatters tiles and a prefab of 4×4 cells. Returns the blockout's id. */
guint bl_large_project_add_blockout (BlProject **slot);
