/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/card-text.h"

#include "core/bake/text/typesetter.h"

/* Like the default words, this is not translated. */
#define NAMELESS_TITLE "READY"

const BlTitle *
bl_card_find_own_picture (const BlProject *project, BlWords words)
{
  const BlGameText *text = bl_project_get_text (project);

  return words == BL_WORDS_TITLE ? project->title : words == BL_WORDS_ENDING ? text->ending : text->game_over;
}

static char *
find_words (const BlProject *project, BlWords words)
{
  const char *own = bl_project_get_text (project)->words[words];

  if (words != BL_WORDS_TITLE || *own != '\0')
    return g_strdup (own);

  GString *name = g_string_new (project->name != NULL ? project->name : NAMELESS_TITLE);

  g_string_replace (name, "{", "{{", 0);
  return g_string_free (name, FALSE);
}

static gboolean
shows_counter (const BlProject *project, const char *line)
{
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_autoptr (GArray) items = bl_typesetter_read (typesetter, line, BL_TEXT_IN_BOX);

  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, BlTextItem, i).kind == BL_ITEM_FIELD)
      return TRUE;
  return FALSE;
}

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 && *line != '\0' ? "\n" : "", line);
}

static char *
write_menu (const BlGameText *text, BlWords chosen, const char *box)
{
  GString *menu = g_string_new (NULL);

  for (BlWords entry = BL_WORDS_CONTINUE; entry <= BL_WORDS_NEW_GAME; entry++)
    g_string_append_printf (menu, entry == chosen ? "{ink:2}> %s{ink:2} <{ink:1}\n" : "%s\n",
                            text->words[entry]);
  g_string_append (menu, box);
  return g_string_free (menu, FALSE);
}

BlCardText
bl_card_text_divide (const BlProject *project, BlWords words)
{
  const BlGameText *text = bl_project_get_text (project);
  g_autofree char *all =
      bl_card_find_own_picture (project, words) != NULL ? g_strdup ("") : find_words (project, words);
  g_autofree char *valid = g_utf8_make_valid (all, -1);
  g_auto (GStrv) lines = g_regex_split_simple ("\\n|(?<!\\{)\\{line\\}", valid, 0, 0);
  g_autoptr (GString) picture = g_string_new (NULL);
  g_autoptr (GString) box = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    add_line (shows_counter (project, *line) ? box : picture, *line);

  BlCardText card = { g_strdup (box->len > 0 ? picture->str : all) };

  if (box->len == 0 && project->best_score_counter != NULL)
    add_line (box, text->words[BL_WORDS_BEST_SCORE]);
  card.box = g_strdup (box->str);
  for (int i = 0; i < 2 && words == BL_WORDS_TITLE && project->keeps_progress; i++)
    card.menus[i] = write_menu (text, BL_WORDS_CONTINUE + i, card.box);
  return card;
}

void
bl_card_text_clear (BlCardText *text)
{
  g_free (text->picture);
  g_free (text->box);
  g_free (text->menus[0]);
  g_free (text->menus[1]);
}
