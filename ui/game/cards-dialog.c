/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the words of the pause, and the words, pictures and music of the ending and the game over.
 */
#include "core/bake/text/card-words.h"
#include "core/bake/text/typesetter.h"
#include "ui/game/game-dialogs.h"
#include "ui/game/game-draft.h"
#include "ui/game/picture-field.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

typedef struct
{
  BlGameDraft draft;
  GtkEditable *entries[BL_WORDS_PROMPT + 1]; /* but for the status bar */
  GtkWidget *ending_view;
  GtkWidget *game_over_view;
  GtkLabel *warnings;
} Dialog;

static void
show_card (const Dialog *dialog, GtkWidget *view, BlWords words, const BlTitle *own, const char *name,
           BlTask *task)
{
  BlSettings screen = bl_game_draft_get_screen (&dialog->draft);
  g_autoptr (BlTitle) picture = own != NULL
                                    ? bl_shared_ref (own)
                                    : bl_draw_card_words (dialog->draft.project, words, &screen, name, task);

  gtk_widget_set_sensitive (GTK_WIDGET (dialog->entries[words]), own == NULL);
  bl_picture_view_show (view, picture);
}

static void
check_pause (const BlProject *project, BlTask *task)
{
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);

  g_array_unref (
      bl_typesetter_read (typesetter, bl_project_get_text (project)->words[BL_WORDS_PAUSE], BL_TEXT_IN_BOX));
  bl_typesetter_warn (typesetter, task, _ ("Pause"));
}

static void
refresh (gpointer control, gpointer data)
{
  Dialog *dialog = data;
  BlGameText *text = bl_project_edit_text (dialog->draft.project);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  for (int i = BL_WORDS_PAUSE; i <= BL_WORDS_PROMPT; i++)
    bl_set_string (&text->words[i], gtk_editable_get_text (dialog->entries[i]));
  check_pause (dialog->draft.project, task);
  show_card (dialog, dialog->ending_view, BL_WORDS_ENDING, text->ending, _ ("Ending"), task);
  show_card (dialog, dialog->game_over_view, BL_WORDS_GAME_OVER, text->game_over, _ ("Game over"), task);
  bl_label_show_warnings (dialog->warnings, task);
}

static void
set_ending (const BlTitle *picture, gpointer dialog)
{
  bl_shared_set (&bl_project_edit_text (((Dialog *) dialog)->draft.project)->ending, picture);
  refresh (NULL, dialog);
}

static void
set_game_over (const BlTitle *picture, gpointer dialog)
{
  bl_shared_set (&bl_project_edit_text (((Dialog *) dialog)->draft.project)->game_over, picture);
  refresh (NULL, dialog);
}

static void
add_entry (Dialog *dialog, BlWords words, const char *label)
{
  dialog->entries[words] =
      bl_control_watch (bl_game_draft_add_words (&dialog->draft, words, label), refresh, dialog);
}

/* Adds a card's picture to `cards`, and returns the row below it. */
static GtkBox *
add_card (const Dialog *dialog, GtkBox *cards, const char *name, GtkWidget **view)
{
  BlSettings screen = bl_game_draft_get_screen (&dialog->draft);
  GtkBox *column = bl_row_new ();
  GtkBox *buttons = bl_row_new ();

  *view = bl_picture_view_new (screen.screen_width, screen.screen_height, 1, name);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (column), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (column, *view);
  gtk_box_append (column, GTK_WIDGET (buttons));
  gtk_box_append (cards, GTK_WIDGET (column));
  return buttons;
}

void
bl_cards_dialog_open (BlWindow *window)
{
  Dialog *dialog =
      bl_game_draft_new (window, sizeof *dialog, _ ("Pause and Endings"), _ ("Change Pause and Endings"));
  const BlGameText *text = bl_project_get_text (dialog->draft.project);
  GtkGrid *fields = dialog->draft.fields;

  add_entry (dialog, BL_WORDS_PAUSE, _ ("_Pause"));
  add_entry (dialog, BL_WORDS_ENDING, _ ("_Ending"));
  add_entry (dialog, BL_WORDS_GAME_OVER, _ ("_Game over"));
  add_entry (dialog, BL_WORDS_PROMPT, _ ("_Below both"));
  bl_fields_add_note (fields, _ ("{line} starts a new line. A picture takes the place of a card’s words."));
  bl_fields_add_note (fields,
                      _ ("A line with a counter, such as {pickups}, is shown in a box below the others."));

  GtkBox *cards = bl_fields_add (fields, NULL, bl_row_new ());

  bl_row_add_picture_buttons (add_card (dialog, cards, _ ("The ending"), &dialog->ending_view),
                              dialog->draft.form, _ ("E_nding Picture…"), _ ("_Remove"), text->ending != NULL,
                              set_ending, dialog);
  bl_row_add_picture_buttons (add_card (dialog, cards, _ ("The game over"), &dialog->game_over_view),
                              dialog->draft.form, _ ("Game O_ver Picture…"), _ ("Re_move"),
                              text->game_over != NULL, set_game_over, dialog);
  bl_game_draft_add_music (&dialog->draft, BL_MUSIC_OF_ENDING, _ ("En_ding music"));
  bl_game_draft_add_music (&dialog->draft, BL_MUSIC_OF_GAME_OVER, _ ("Game over mus_ic"));
  dialog->warnings = bl_fields_add_note (fields, "");
  refresh (NULL, dialog);
  gtk_window_present (GTK_WINDOW (dialog->draft.form));
}
