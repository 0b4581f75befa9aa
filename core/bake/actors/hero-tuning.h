/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a hero's properties into the engine's numbers. */
#pragma once

#include "core/engine/pack/pack.h"
#include "core/model/project/project.h"

/* Returns a record with the hero's box and all that decides how it moves. The rest is 0. */
BlPackHero bl_hero_tuning (const BlProject *project, const BlLevel *level, const BlObject *hero);
