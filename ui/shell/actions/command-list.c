/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/command-list.h"

#include "ui/shell/actions/menu-items.h"
#include "ui/shell/actions/shortcuts.h"

/* The best match comes first. */
typedef enum
{
  MATCH_WHOLE_NAME,
  MATCH_START_OF_NAME,
  MATCH_IN_NAME,
  MATCH_WITH_PATH,
  MATCH_NONE,
} Match;

static void
free_command (gpointer data)
{
  BlCommand *command = data;

  g_free (command->name);
  g_free (command->path);
  g_free (command->keys);
  g_free (command->action);
  g_clear_pointer (&command->target, g_variant_unref);
  g_free (command);
}

static void
add_command (GPtrArray *commands, BlWindow *window, const BlMenuItem *item, const char *path)
{
  BlCommand command = { bl_menu_label_dup_plain (item->label), g_strdup (path),
                        bl_window_describe_keys (window, item->action) };
  const GVariantType *parameter = NULL;
  g_autoptr (GVariant) state = NULL;

  g_action_parse_detailed_name (item->action, &command.action, &command.target, NULL);
  g_action_group_query_action (G_ACTION_GROUP (window), command.action + strlen ("win."), &command.is_enabled,
                               &parameter, NULL, NULL, &state);
  command.is_enabled &= parameter == NULL || command.target != NULL;
  if (state != NULL)
    command.is_checked = command.target != NULL ? g_variant_equal (state, command.target)
                                                : g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN)
                                                      && g_variant_get_boolean (state);
  g_ptr_array_add (commands, g_memdup2 (&command, sizeof command));
}

static void
add_menu (GPtrArray *commands, BlWindow *window, GMenuModel *menu, const char *path)
{
  g_autoptr (GPtrArray) items = bl_menu_list_items (menu, FALSE);

  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];

      if (item->submenu != NULL)
        {
          g_autofree char *title = bl_menu_label_dup_plain (item->label);
          g_autofree char *inner = path == NULL ? g_strdup (title) : g_strconcat (path, " ▸ ", title, NULL);

          add_menu (commands, window, item->submenu, inner);
        }
      else if (item->action != NULL)
        add_command (commands, window, item, path);
    }
}

GPtrArray *
bl_commands_list (BlWindow *window, GMenuModel *menus)
{
  GPtrArray *commands = g_ptr_array_new_with_free_func (free_command);

  add_menu (commands, window, menus, NULL);
  return commands;
}

/* Leaves only the words, in lower case and without accents, with one space between them. */
static char *
simplify (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *split = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *words = g_string_new (NULL);

  for (const char *at = split; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (g_unichar_isalnum (letter))
        g_string_append_unichar (words, letter);
      else if (!g_unichar_ismark (letter) && words->len > 0 && words->str[words->len - 1] != ' ')
        g_string_append_c (words, ' ');
    }
  return g_strchomp (g_string_free (words, FALSE));
}

/* A word may be anywhere in another, for German joins its nouns. */
static Match
match (const BlCommand *command, const char *query)
{
  g_autofree char *name = simplify (command->name);
  g_autofree char *path = simplify (command->path);
  g_auto (GStrv) words = g_strsplit (query, " ", -1);
  Match found = MATCH_IN_NAME;

  if (g_str_has_prefix (name, query))
    return g_str_equal (name, query) ? MATCH_WHOLE_NAME : MATCH_START_OF_NAME;
  for (char **word = words; *word != NULL && found != MATCH_NONE; word++)
    if (strstr (name, *word) == NULL)
      found = strstr (path, *word) == NULL ? MATCH_NONE : MATCH_WITH_PATH;
  return found;
}

/* Enter runs the first, so a command that cannot be run still comes before one that only resembles it. */
GPtrArray *
bl_commands_find (const GPtrArray *commands, const char *query)
{
  g_autofree char *simple = simplify (query);
  g_autofree guint *ranks = g_new (guint, commands->len);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < commands->len; i++)
    {
      const BlCommand *command = commands->pdata[i];

      ranks[i] = 2 * match (command, simple) + !command->is_enabled;
    }
  for (guint rank = 0; rank < 2 * MATCH_NONE; rank++)
    for (guint i = 0; i < commands->len; i++)
      if (ranks[i] == rank)
        g_ptr_array_add (found, commands->pdata[i]);
  return found;
}
