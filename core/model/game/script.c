/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/script.h"

BlScript *
bl_script_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BlScriptLine));
}

void
bl_script_append (BlScript *script, guint frames, guint keys)
{
  BlScriptLine line = { frames, keys };

  if (script->len > 0 && g_array_index (script, BlScriptLine, script->len - 1).keys == keys)
    g_array_index (script, BlScriptLine, script->len - 1).frames += frames;
  else if (frames > 0)
    g_array_append_val (script, line);
}
