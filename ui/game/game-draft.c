/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/game/game-draft.h"

#include "core/edit/sound/sound-edits.h"
#include "ui/sounds/music-choice.h"

#include <glib/gi18n.h>

#define MOST_SHOWN_WARNINGS 3

static void
free_draft (gpointer draft)
{
  bl_shared_unref (((BlGameDraft *) draft)->project);
  g_free (draft);
}

static gboolean
changes_music (const BlGameDraft *draft, const BlProject *project, BlMusicPlace place)
{
  const char *old = place == BL_MUSIC_OF_GAME ? bl_project_get_music (project, place) : project->music[place];

  return draft->music[place] != NULL && g_strcmp0 (bl_music_choice_get (draft->music[place]), old) != 0;
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  const BlGameDraft *draft = data;
  BlDocument *document = bl_window_get_document (window);
  const BlProject *old = bl_document_get_project (document);
  const BlProject *now = draft->project;
  int lives = draft->lives != NULL ? bl_field_get_number (draft->lives) : old->lives;
  gboolean has_same_music = TRUE;

  for (BlMusicPlace place = 0; place < BL_MUSIC_PLACES; place++)
    has_same_music &= !changes_music (draft, old, place);
  if (has_same_music && lives == old->lives && now->has_status_bar == old->has_status_bar
      && g_strcmp0 (now->name, old->name) == 0 && now->keeps_progress == old->keeps_progress
      && g_strcmp0 (now->best_score_counter, old->best_score_counter) == 0 && now->title == old->title
      && bl_game_text_equal (bl_project_get_text (now), bl_project_get_text (old)))
    return TRUE;

  BlProject *project = bl_document_begin (document, draft->step_name);

  project->lives = lives;
  project->has_status_bar = now->has_status_bar;
  bl_set_string (&project->name, now->name);
  bl_set_string (&project->best_score_counter, now->best_score_counter);
  project->keeps_progress = now->keeps_progress;
  bl_shared_set (&project->title, now->title);
  bl_shared_set (&project->text, now->text);
  for (BlMusicPlace place = 0; place < BL_MUSIC_PLACES; place++)
    if (changes_music (draft, project, place))
      bl_project_set_music (project, place, bl_music_choice_get (draft->music[place]));
  bl_document_commit (document);
  return TRUE;
}

gpointer
bl_game_draft_new (BlWindow *window, gsize size, const char *title, const char *step_name)
{
  BlGameDraft *draft = g_malloc0 (size);

  draft->form = bl_form_new (window, title, _ ("_OK"));
  draft->fields = bl_form_get_fields (draft->form);
  draft->project = bl_shared_copy (bl_document_get_project (bl_window_get_document (window)));
  draft->step_name = step_name;
  gtk_window_set_resizable (GTK_WINDOW (draft->form), FALSE);
  bl_form_on_accept (draft->form, accepted, draft, free_draft);
  return draft;
}

void
bl_game_draft_add_music (BlGameDraft *draft, BlMusicPlace place, const char *label)
{
  draft->music[place] = bl_fields_add (
      draft->fields, label,
      bl_music_choice_new (draft->project, draft->project->music[place], place != BL_MUSIC_OF_GAME));
}

GtkEditable *
bl_game_draft_add_words (const BlGameDraft *draft, BlWords words, const char *label)
{
  return bl_fields_add_entry (draft->fields, label, bl_project_get_text (draft->project)->words[words]);
}

BlSettings
bl_game_draft_get_screen (const BlGameDraft *draft)
{
  BlMachine machine = draft->project->machine;
  BlSettings screen = { 0 };

  return bl_settings_resolve (&screen, &draft->project->settings[machine], machine, NULL)
             ? screen
             : bl_default_settings (machine);
}

void
bl_label_show_warnings (GtkLabel *label, const BlTask *task)
{
  const char *const *warnings = bl_task_get_warnings (task);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < MOST_SHOWN_WARNINGS && warnings[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", warnings[i]);
  gtk_label_set_text (label, text->str);
  gtk_widget_remove_css_class (GTK_WIDGET (label), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (label), "warning");
  gtk_widget_set_visible (GTK_WIDGET (label), text->len > 0);
}
