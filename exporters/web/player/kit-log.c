/* SPDX-License-Identifier: MIT-0 */
/* A kit's log goes to the browser's console. */
#include "core/engine/game/hooks.h"

__attribute__ ((import_module ("page"), import_name ("log"))) void bl_page_log (const char *line);

void
bl_hook_log (const char *line)
{
  bl_page_log (line);
}
