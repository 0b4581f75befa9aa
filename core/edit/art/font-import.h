/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a font from a picture of its glyphs. */
#pragma once

#include "core/edit/art/art.h"
#include "core/model/text/font.h"

/* The picture is a grid of 8×8 glyphs, row by row. `characters` names them in that order. If it is empty they
 * are in the order of Latin-1: from code 0 in a grid of 128 or 256, and otherwise from the space.
 *
 * The paper is what is transparent, or else the commonest colour. The other colours become the inks, the one
 * that is least like the paper first. */
BlFont *bl_font_from_art (const BlArt *art, const char *characters, GError **error);
