/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells which actors are hardware sprites, and what would make the hero one. */
#pragma once

#include "core/bake/sprites/sprite-casting.h"

/* `hero` is NULL if the level has none. */
void bl_sprite_notes_add (const BlSpriteCast *cast, const BlSpriteGroup *hero, BlSpriteObstacle obstacle);
