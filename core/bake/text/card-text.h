/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Divides a card's words between its picture and its box. Only the box can show counters and the menu. */
#pragma once

#include "core/model/text/game-text.h"

typedef struct
{
  char *picture;
  char *box;      /* empty if the card has none */
  char *menus[2]; /* the box with Continue chosen, and with New Game; both NULL if it has no menu */
} BlCardText;

/* `words` is BL_WORDS_TITLE, BL_WORDS_ENDING or BL_WORDS_GAME_OVER. */
BlCardText bl_card_text_divide (const BlProject *project, BlWords words);
void bl_card_text_clear (BlCardText *text);

/* Returns the picture that takes the place of that card's words, or NULL. */
const BlTitle *bl_card_find_own_picture (const BlProject *project, BlWords words);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlCardText, bl_card_text_clear)
