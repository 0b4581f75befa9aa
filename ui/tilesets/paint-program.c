/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tilesets/paint-program.h"

#include "core/formats/reload.h"
#include "exporters/preferences.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

static const char *const well_known[] = { "aseprite", "libresprite", "grafx2", "mtpaint", "gimp", "krita" };

/* Returns NULL until a program has been chosen. */
static char *
read_command (void)
{
  g_autoptr (BlPreferences) preferences = bl_preferences_load (NULL);

  return preferences == NULL ? NULL : bl_preferences_get (preferences, BL_PREFERENCE_PAINT_PROGRAM);
}

static gboolean
write_command (const char *command, GError **error)
{
  g_autoptr (BlPreferences) preferences = bl_preferences_load (error);

  if (preferences == NULL)
    return FALSE;
  bl_preferences_set (preferences, BL_PREFERENCE_PAINT_PROGRAM, command);
  return bl_preferences_save (preferences, error);
}

/* The picture's path is passed as an argument, so no shell interprets it. */
static gboolean
launch (const char *command, const char *path, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (command, NULL, &words, error))
    return FALSE;
  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add (builder, path);

  g_auto (GStrv) arguments = g_strv_builder_end (builder);

  return g_spawn_async (NULL, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, error);
}

static void
check_command (GtkEditable *entry, BlForm *form)
{
  g_auto (GStrv) words = NULL;
  g_autofree char *program = g_shell_parse_argv (gtk_editable_get_text (entry), NULL, &words, NULL)
                                 ? g_find_program_in_path (words[0])
                                 : NULL;

  bl_form_set_problem (form, program != NULL ? NULL : _ ("Name a program that is installed."));
}

static gboolean
keep_command (gpointer window, BlForm *form, gpointer entry)
{
  g_autoptr (GError) error = NULL;

  if (!write_command (gtk_editable_get_text (entry), &error))
    bl_form_set_problem (form, error->message);
  return error == NULL;
}

static gboolean
keep_command_and_open (gpointer window, BlForm *form, gpointer entry)
{
  if (!keep_command (window, form, entry))
    return FALSE;
  bl_window_open_in_paint_program (window);
  return TRUE;
}

static void
ask_for_command (BlWindow *window, const char *accept, BlFormFunc accepted)
{
  BlForm *form = bl_form_new (window, _ ("Paint Program"), accept);
  g_autofree char *command = read_command ();

  for (guint i = 0; command == NULL && i < G_N_ELEMENTS (well_known); i++)
    command = g_find_program_in_path (well_known[i]);

  GtkEditable *entry =
      bl_fields_add_entry (bl_form_get_fields (form), _ ("_Program"), command != NULL ? command : "");

  bl_fields_add_note (
      bl_form_get_fields (form),
      _ ("Its command, such as grafx2 or gimp. Each time it saves the picture, the tileset is reloaded."));
  g_signal_connect_object (entry, "changed", G_CALLBACK (check_command), form, 0);
  check_command (entry, form);
  bl_form_on_accept (form, accepted, entry, NULL);
  gtk_window_present (GTK_WINDOW (form));
}

void
bl_window_choose_paint_program (BlWindow *window)
{
  ask_for_command (window, _ ("_OK"), keep_command);
}

gboolean
bl_window_save_sheet (BlWindow *window, const char *path)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autoptr (GError) error = NULL;

  if (!bl_tileset_save_source (project, bl_current_tileset_index (state), path, &error))
    {
      bl_dialog_tell (window, _ ("The picture was not saved"), error->message);
      return FALSE;
    }
  bl_document_replace (bl_window_get_document (window), _ ("Link Picture"), project);
  return TRUE;
}

/* A PNG is offered beside the picture that the tileset has, or else beside the project. */
static char *
suggest_sheet_path (BlEditorState *state)
{
  const BlTileset *tileset = bl_current_tileset (state);
  g_autofree char *ending = g_strdelimit (g_strdup_printf ("-%s.png", tileset->name), G_DIR_SEPARATOR_S, '-');

  if (tileset->source == NULL || !g_file_test (tileset->source, G_FILE_TEST_EXISTS))
    return bl_editor_state_suggest_path (state, ending);

  const char *dot = strrchr (strrchr (tileset->source, G_DIR_SEPARATOR), '.');

  return g_strdup_printf ("%.*s-painted.png",
                          (int) (strlen (tileset->source) - (dot == NULL ? 0 : strlen (dot))),
                          tileset->source);
}

void
bl_window_ask_where_to_save_sheet (BlWindow *window, BlPathFunc chosen)
{
  g_autofree char *path = suggest_sheet_path (bl_window_get_state (window));
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save the Tileset as a PNG to Paint On"),
                            _ ("_Save"), path };

  bl_dialog_choose_file (window, &request, chosen, NULL);
}

static void
save_sheet_and_open (gpointer window, const char *path, gpointer unused)
{
  if (bl_window_save_sheet (window, path))
    bl_window_open_in_paint_program (window);
}

void
bl_window_open_in_paint_program (BlWindow *window)
{
  const BlTileset *tileset = bl_current_tileset (bl_window_get_state (window));
  g_autofree char *command = read_command ();
  g_autoptr (GError) error = NULL;

  if (tileset->source == NULL || !g_file_test (tileset->source, G_FILE_TEST_EXISTS))
    bl_window_ask_where_to_save_sheet (window, save_sheet_and_open);
  else if (command == NULL)
    ask_for_command (window, _ ("_Open"), keep_command_and_open);
  else if (!launch (command, tileset->source, &error))
    bl_dialog_tell (window, _ ("The paint program did not start"), error->message);
}
