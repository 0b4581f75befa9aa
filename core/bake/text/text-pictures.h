/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures of a project's text, for the editor. */
#pragma once

#include "core/base/task.h"
#include "core/model/text/game-text.h"

/* Draws the status bar as the engine fills it in, with the project's lives and a few of everything else. */
BlTitle *bl_draw_status_bar (const BlProject *project, int screen_width, BlTask *task);

/* Draws the first 256 glyphs of the project's font, and then the built-in icons, in no more than this size.
 */
#define BL_FONT_PICTURE_WIDTH 320
#define BL_FONT_PICTURE_HEIGHT 90
BlTitle *bl_draw_font (const BlProject *project);
