/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the dialogs for a game's settings and text share: a form that works on a copy of the project, and
 * makes one undo step of it when it is accepted. */
#pragma once

#include "core/base/task.h"
#include "core/model/text/game-text.h"
#include "ui/shell/window.h"
#include "ui/widgets/form.h"

/* It is the first member of each dialog's data. */
typedef struct
{
  BlForm *form;
  GtkGrid *fields;
  BlProject *project; /* of which the name, what is kept, the title, the status bar and the text are taken */
  const char *step_name;
  GtkSpinButton *lives;                /* or NULL */
  GtkDropDown *music[BL_MUSIC_PLACES]; /* each may be NULL */
} BlGameDraft;

/* Returns `size` bytes of zeros that start with the draft, and last as long as its form. */
gpointer bl_game_draft_new (BlWindow *window, gsize size, const char *title, const char *step_name);

/* Adds a field that chooses the tune of the game or of a card. */
void bl_game_draft_add_music (BlGameDraft *draft, BlMusicPlace place, const char *label);

/* Adds an entry that starts with those words of the game's. */
GtkEditable *bl_game_draft_add_words (const BlGameDraft *draft, BlWords words, const char *label);

/* Returns the screen of the machine that the editor previews. */
BlSettings bl_game_draft_get_screen (const BlGameDraft *draft);

/* Shows the task's first few warnings in a label, or hides it. */
void bl_label_show_warnings (GtkLabel *label, const BlTask *task);
