/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random edits of the first level's blockout, and of the rules and prefabs that it is auto-tiled with. */
#pragma once

#include "core/model/project/project.h"

/* Makes one edit. It starts a blockout and an auto layer first, if the level lacks them. The first tileset
 * must be art. */
void bl_random_blockout_edit (GRand *dice, BlProject *project);
