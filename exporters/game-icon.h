/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "exporters/target.h"

#define BL_GAME_ICON_SIDE 48

/* Returns a picture that stands for the game, in the project's palette: its hero, or else the most colourful
 * part of its first level. A small hero is enlarged, up to BL_GAME_ICON_SIDE. */
BlImage *bl_export_draw_icon (const BlExport *export, BlMachine machine);
