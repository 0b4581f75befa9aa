/* SPDX-License-Identifier: MIT-0 */
/* The Amiga player's two ways in: from our boot block, for good, and from AmigaDOS, to which it returns. */
#include "core/engine/game/hooks.h"
#include "exporters/amiga/player/crash.h"
#include "exporters/amiga/player/disk.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/files.h"
#include "exporters/amiga/player/play.h"

/* start.S calls these. */
_Noreturn void main_from_boot_block (void *disk_request);
_Noreturn void main_from_dos (const ArchiveHunk *archive);

static void
take_system (bool is_under_dos)
{
  if (BL_HAS_HOOKS)
    system_catch_traps (crash_take_trap);
  if (!system_start (is_under_dos))
    fail ("not enough chip memory");
}

void
main_from_boot_block (void *disk_request)
{
  take_system (false);
  disk_start (disk_request);
  play_game ();
}

void
main_from_dos (const ArchiveHunk *archive)
{
  take_system (true);
  files_use_archive (archive);
  play_game ();
}
