/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The workloads for movements, rules, cells and text. Each level's worst frame is mostly one kind of work. */
#pragma once

#include "core/model/project/project.h"

#define BL_ARENA_GAMES 4

BlProject *bl_arena_game_make (guint index);
