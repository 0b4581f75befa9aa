/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/art/art.h"
#include "core/model/game/title.h"

/* Keeps as much of the picture's middle as the larger screen shows. The art is used up. */
BlTitle *bl_title_from_art (BlArt *art);
