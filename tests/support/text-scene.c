/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/text-scene.h"

#include "core/engine/game/keys.h"
#include "core/model/text/game-text.h"

void
bl_test_add_text (BlProject *project)
{
  static const BlColour inks[BL_TEXT_INKS] = { 0x112200, 0xeeff11, 0x44cc00, 0xff0011 };
  BlGameText *text = bl_project_edit_text (project);

  memcpy (text->inks, inks, sizeof inks);
  bl_set_string (&text->words[BL_WORDS_STATUS_BAR],
                 "{heart}{lives}{ink:2}É{right}{star*pickups:3}{pickups:2}");
  bl_set_string (&text->words[BL_WORDS_PAUSE],
                 "Größe: {lives} {heart}{page}{ink:3}The quick brown fox jumps over the lazy dog, "
                 "{ink:1}and packs its box with five dozen jugs of liquor, {pickups:3} times.");
}

BlScript *
bl_test_pausing_script (guint32 seed, int pauses)
{
  static const BlKeys ways[] = { BL_KEY_DOWN | BL_KEY_RIGHT, BL_KEY_DOWN | BL_KEY_LEFT,
                                 BL_KEY_UP | BL_KEY_RIGHT };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlScript *script = bl_script_new ();

  script->counts_steps = TRUE;
  for (int i = 0; i < pauses; i++)
    {
      BlKeys way = ways[i % G_N_ELEMENTS (ways)];

      bl_script_append (script, g_rand_int_range (random, 1, 30), way);
      bl_script_append (script, g_rand_int_range (random, 1, 4), way | BL_KEY_PAUSE);
      bl_script_append (script, g_rand_int_range (random, 1, 5), way);
      /* The first page is short, so this mostly turns it. */
      if (i % 2 == 0)
        {
          bl_script_append (script, 1, BL_KEY_FIRE);
          bl_script_append (script, g_rand_int_range (random, 1, 12), 0);
        }
      bl_script_append (script, 1, BL_KEY_PAUSE);
    }
  return script;
}
