/* SPDX-License-Identifier: MIT-0 */
/* The Amiga player's two ways in: from our boot block, for good, and from AmigaDOS, to which it returns. */
#include "core/engine/game/hooks.h"
#include "exporters/amiga/player/crash.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/loading/disk.h"
#include "exporters/amiga/player/loading/files.h"
#include "exporters/amiga/player/loading/progress.h"
#include "exporters/amiga/player/play.h"

/* start.S calls these. */
_Noreturn void main_from_boot_block (void *disk_request, BlChipWorkspace *workspace,
                                     const BlBootFields *boot);
_Noreturn void main_from_dos (const ArchiveHunk *archive);

static inline void
catch_crashes (void)
{
  if (BL_HAS_HOOKS)
    system_catch_traps (crash_take_trap);
}

void
main_from_boot_block (void *disk_request, BlChipWorkspace *workspace, const BlBootFields *boot)
{
  catch_crashes ();
  system_start_from_boot_block (workspace);
  progress_continue_boot ();
  disk_start (disk_request, boot->archive_start);
  files_start (NULL);
  play_game (boot->keeps_game_over);
}

DOS_ONLY_CODE void
main_from_dos (const ArchiveHunk *archive)
{
  catch_crashes ();
  if (!system_start_from_dos ())
    fail ("not enough chip memory");
  files_start (archive);
  play_game (false);
}
