/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a picture into the game's title screen. */
#pragma once

#include "core/edit/art/art.h"
#include "core/model/game/title.h"

/* Keeps as much of the picture's middle as the larger screen shows. The art is cropped and recoloured in
 * place. */
BlTitle *bl_title_from_art (BlArt *art);
