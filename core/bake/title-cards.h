/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The title cards are the title, the ending and the game over. They are baked as levels of one screen, so a
 * player needs no code to draw them. */
#pragma once

#include "core/bake/game-packs.h"
#include "core/bake/text/text-bake.h"

/* Returns a project whose one level shows the game's title card with that pack number. `settings` must be
 * resolved. */
BlProject *bl_title_card_project (const BlGame *game, guint pack, const BlSettings *settings, BlTask *task);

/* Adds what the card shows in a box, if anything: counters, and the title's menu. */
void bl_title_card_add_box (const BlGame *game, guint pack, BlTextBake *bake);
