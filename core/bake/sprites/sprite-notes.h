/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells which actors are hardware sprites, and what would make others sprites too. */
#pragma once

#include "core/bake/sprites/sprite-casting.h"

void bl_note_sprites (const BlSpriteCast *cast);

/* Says why the group's actors are Bobs. */
void bl_note_bobs (const BlSpriteCast *cast, const BlSpriteGroup *group, BlSpriteObstacle obstacle);
