/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/game/object-pose.h"

/* Returns the size of the box that a hero collides with: its properties', or else one that suits its picture.
 */
BlPoint bl_hero_box_size (const BlProject *project, const BlObject *hero);
