/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/script.h"

BlScript *
bl_script_new (void)
{
  return g_memdup2 (&(BlScript){ g_array_new (FALSE, FALSE, sizeof (BlScriptLine)) }, sizeof (BlScript));
}

BlScript *
bl_script_copy (const BlScript *script)
{
  return g_memdup2 (&(BlScript){ g_array_copy (script->lines), script->counts_steps }, sizeof (BlScript));
}

void
bl_script_free (BlScript *script)
{
  if (script == NULL)
    return;
  g_array_unref (script->lines);
  g_free (script);
}

guint
bl_script_count_frames (const BlScript *script)
{
  guint frames = 0;

  for (guint i = 0; i < script->lines->len; i++)
    frames += g_array_index (script->lines, BlScriptLine, i).frames;
  return frames;
}

void
bl_script_cut (BlScript *script, guint frames)
{
  guint kept = 0;

  for (; kept < script->lines->len && frames > 0; kept++)
    {
      BlScriptLine *line = &g_array_index (script->lines, BlScriptLine, kept);

      line->frames = MIN (line->frames, frames);
      frames -= line->frames;
    }
  g_array_set_size (script->lines, kept);
}

void
bl_script_append (BlScript *script, guint frames, guint keys)
{
  BlScriptLine line = { frames, keys };

  if (script->lines->len > 0
      && g_array_index (script->lines, BlScriptLine, script->lines->len - 1).keys == keys)
    g_array_index (script->lines, BlScriptLine, script->lines->len - 1).frames += frames;
  else if (frames > 0)
    g_array_append_val (script->lines, line);
}
