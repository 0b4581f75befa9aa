/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a game's text looks, and the words that it shows besides those of its rules. docs/text.md has the codes
 * in braces that any of them can hold. */
#pragma once

#include "core/model/project/project.h"
#include "core/model/text/font.h"

/* In braces, this and a sprite's name show that sprite. */
#define BL_SPRITE_CODE_PREFIX "sprite:"

typedef enum
{
  BL_WORDS_STATUS_BAR,
  BL_WORDS_PAUSE,
  BL_WORDS_ENDING,
  BL_WORDS_GAME_OVER,
  BL_WORDS_PROMPT, /* below the words of the ending and the game over */
  BL_WORDS_TITLE,  /* of a game that keeps progress and has no picture for it; empty for the game's name */
  BL_WORDS_BEST_SCORE, /* in the box of each card that shows no counter of its own */
  BL_WORDS_CONTINUE,   /* these two are the title's menu */
  BL_WORDS_NEW_GAME,
  BL_WORDS_COUNT,
} BlWords;

typedef struct BlGameText
{
  BlShared shared;
  char *words[BL_WORDS_COUNT]; /* never NULL */
  BlColour inks[BL_TEXT_INKS];
  BlFont *font;       /* or NULL for the default one */
  BlTitle *ending;    /* a picture in place of the words, or NULL */
  BlTitle *game_over; /* the same */
} BlGameText;

/* It lasts as long as the program. */
const BlGameText *bl_default_game_text (void);

/* Fonts and pictures are equal only if they are the same parts. */
gboolean bl_game_text_equal (const BlGameText *a, const BlGameText *b);

static inline const BlFont *
bl_game_text_get_font (const BlGameText *text)
{
  return text->font != NULL ? text->font : bl_default_font ();
}

const BlGameText *bl_project_get_text (const BlProject *project);
BlGameText *bl_project_edit_text (BlProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlGameText, bl_shared_unref)
