/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/text/game-text.h"

static void
adopt_text (gpointer copy)
{
  BlGameText *text = copy;

  for (int i = 0; i < BL_WORDS_COUNT; i++)
    text->words[i] = g_strdup (text->words[i]);
  bl_shared_ref (text->font);
  bl_shared_ref (text->ending);
  bl_shared_ref (text->game_over);
}

static void
clear_text (gpointer part)
{
  BlGameText *text = part;

  for (int i = 0; i < BL_WORDS_COUNT; i++)
    g_free (text->words[i]);
  bl_shared_unref (text->font);
  bl_shared_unref (text->ending);
  bl_shared_unref (text->game_over);
}

/* These are not translated, so that a project exports alike in every language. */
static gpointer
make_defaults (gpointer unused)
{
  static const BlSharedClass class = { sizeof (BlGameText), adopt_text, clear_text };
  static const BlColour inks[BL_TEXT_INKS] = { 0x000000, 0xffffff, 0xffbb22, 0xee3344 };
  static const char *const words[BL_WORDS_COUNT] = {
    [BL_WORDS_STATUS_BAR] = "{heart}{lives:2}  {coin}{pickups:3}",
    [BL_WORDS_PAUSE] = "PAUSED",
    [BL_WORDS_ENDING] = "THE END",
    [BL_WORDS_GAME_OVER] = "GAME OVER",
    [BL_WORDS_PROMPT] = "PRESS FIRE",
    [BL_WORDS_TITLE] = "",
    [BL_WORDS_BEST_SCORE] = "BEST {best:5}",
    [BL_WORDS_CONTINUE] = "CONTINUE",
    [BL_WORDS_NEW_GAME] = "NEW GAME",
  };
  BlGameText *text = bl_shared_new (&class);

  memcpy (text->inks, inks, sizeof inks);
  for (int i = 0; i < BL_WORDS_COUNT; i++)
    text->words[i] = g_strdup (words[i]);
  return text;
}

const BlGameText *
bl_default_game_text (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_defaults, NULL);
}

gboolean
bl_game_text_equal (const BlGameText *a, const BlGameText *b)
{
  for (int i = 0; i < BL_WORDS_COUNT; i++)
    if (!g_str_equal (a->words[i], b->words[i]))
      return FALSE;
  return memcmp (a->inks, b->inks, sizeof a->inks) == 0 && a->font == b->font && a->ending == b->ending
         && a->game_over == b->game_over;
}

const BlGameText *
bl_project_get_text (const BlProject *project)
{
  return project->text != NULL ? project->text : bl_default_game_text ();
}

BlGameText *
bl_project_edit_text (BlProject *project)
{
  if (project->text == NULL)
    project->text = bl_shared_copy (bl_default_game_text ());
  return bl_shared_edit (&project->text);
}
