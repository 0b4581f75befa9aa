/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The random-edit test's edits of areas on all layers, and of prefabs. */
#pragma once

#include "core/model/project/project.h"

void bl_random_prefab_edit (GRand *dice, BlProject *project);
