/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A font: a glyph for each of its characters. */
#pragma once

#include "core/base/shared.h"
#include "core/engine/base/glyph.h"

#define BL_MAX_FONT_GLYPHS 1024

/* The letters that stand for the inks, where a glyph is written out. */
#define BL_INK_LETTERS ".#o+"

typedef struct
{
  guint8 inks[BL_GLYPH_SIZE][BL_GLYPH_SIZE];
} BlGlyph;

typedef struct
{
  gunichar character;
  BlGlyph glyph;
} BlFontGlyph;

typedef struct
{
  BlShared shared;
  GArray *glyphs; /* BlFontGlyph. No font needs one for the space */
} BlFont;

BlFont *bl_font_new (void);

/* It has all of Latin-1, and lasts as long as the program. */
const BlFont *bl_default_font (void);

void bl_font_add (BlFont *font, gunichar character, const BlGlyph *glyph);

/* Returns NULL if the font lacks the character. */
const BlGlyph *bl_font_find (const BlFont *font, gunichar character);

/* Returns the character's glyph, or the best stand-in: its capital, or the default font's. */
const BlGlyph *bl_font_choose (const BlFont *font, gunichar character);

/* Reads one of the glyphs that are written side by side in BL_INK_LETTERS, with a space after each. */
BlGlyph bl_glyph_from_strip (const char *const *rows, int place);

gboolean bl_glyph_is_blank (const BlGlyph *glyph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlFont, bl_shared_unref)
