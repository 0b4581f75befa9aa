/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the words of a card as a picture, without the lines that go in its box. */
#pragma once

#include "core/base/task.h"
#include "core/model/text/game-text.h"

/* Returns a picture that is no larger than the screen. `name` is the card's, for warnings. */
BlTitle *bl_draw_card_words (const BlProject *project, BlWords words, const BlSettings *screen,
                             const char *name, BlTask *task);
