/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/storage.h"

#include "core/engine/base/text.h"
#include "exporters/amiga/player/system.h"

#include <stddef.h>

enum
{
  DOS_OPEN = -30,
  DOS_CLOSE = -36,
  DOS_READ = -42,
  DOS_WRITE = -48,
  DOS_LOCK = -84,
  DOS_UNLOCK = -90,
  DOS_INFO = -114,
  DOS_CURRENT_DIR = -126,
};

#define MODE_OLD_FILE 1005
#define MODE_NEW_FILE 1006
#define SHARED_LOCK (-2)
#define DISK_VALIDATED 82
#define NO_REQUESTERS (-1)
#define FIRST_VERSION_WITH_HOME_DIR 36

/* These five are as AmigaDOS has them. A lock, the shell and its command are addresses divided by four. */
typedef struct
{
  uint8_t start[20];
  uint16_t version;
} Library;

typedef struct
{
  uint8_t start[80]; /* from its message port on */
  uint32_t shell;
  uint32_t unused[2];
  int32_t requester_window;
  uint32_t home_dir;
} Process;

typedef struct
{
  uint32_t start[4];
  uint32_t command; /* its length, and its letters */
} Shell;

typedef struct
{
  uint8_t start[36];
  const uint32_t *program_dir;
} WorkbenchMessage;

typedef struct
{
  uint32_t start[2];
  uint32_t state;
  uint32_t rest[6];
} DiskInfo;

/* dos.library takes its arguments in other registers than exec. */
static DOS_ONLY_CODE uint32_t
dos_call (const Library *dos, int32_t offset, uint32_t first, uint32_t second, uint32_t third)
{
  register uint32_t d0 __asm__("d0");
  register uint32_t d1 __asm__("d1") = first;
  register uint32_t d2 __asm__("d2") = second;
  register uint32_t d3 __asm__("d3") = third;
  register const Library *a0 __asm__("a0") = dos;
  register int32_t a1 __asm__("a1") = offset;

  __asm__ volatile("move.l %%a6, -(%%sp)\n\tmove.l %%a0, %%a6\n\tjsr (%%a6,%%a1.l)\n\tmove.l (%%sp)+, %%a6"
                   : "=r"(d0), "+r"(d1), "+r"(d2), "+r"(d3), "+r"(a0), "+r"(a1)
                   :
                   : "memory", "cc");
  return d0;
}

/* Returns the lock that `path` starts from, or 0 for the current directory. Kickstart 1.3 knows a shell
 * command's drawer only if it was typed. */
static uint32_t
find_drawer (const Library *dos, const Process *process, BlText *path)
{
  const WorkbenchMessage *message = system_workbench_message ();

  if (message != NULL)
    return *message->program_dir;

  const uint8_t *command = (const uint8_t *) (((const Shell *) (process->shell * 4))->command * 4);

  for (uint16_t i = 0; command[0] < BL_TEXT_BYTES - BL_SAVE_NAME_BYTES && i < command[0]; i++)
    {
      path->letters[i] = command[1 + i];
      if (path->letters[i] == '/' || path->letters[i] == ':')
        path->length = i + 1;
    }
  path->letters[path->length] = '\0';
  return path->length == 0 && dos->version >= FIRST_VERSION_WITH_HOME_DIR ? process->home_dir : 0;
}

/* Some file systems, such as AROS's, answer a write to a protected disk with a requester of their own, which
 * no program can turn off. */
static bool
is_writable (const Library *dos, const char *drawer)
{
  static __attribute__ ((aligned (4))) DiskInfo info;
  uint32_t lock = dos_call (dos, DOS_LOCK, (uintptr_t) drawer, SHARED_LOCK, 0);

  if (lock == 0)
    return false;

  bool is_known = dos_call (dos, DOS_INFO, lock, (uintptr_t) &info, 0) != 0;

  dos_call (dos, DOS_UNLOCK, lock, 0, 0);
  return !is_known || info.state == DISK_VALIDATED;
}

/* Returns the bytes that were read or written. A requester could not be seen or answered, so a protected,
 * full or missing disk is only a failure. */
static DOS_ONLY_CODE int32_t
transfer (int32_t call, const char *name, const void *bytes, uint16_t count)
{
  const Library *dos = exec_call (EXEC_OPEN_LIBRARY, (Arguments){ .a1 = "dos.library" }).pointer;
  Process *process = system_port ();
  int32_t window = process->requester_window;
  BlText path = { 0 };
  uint32_t drawer = find_drawer (dos, process, &path);
  uint32_t earlier_dir = drawer == 0 ? 0 : dos_call (dos, DOS_CURRENT_DIR, drawer, 0, 0);
  int32_t done = 0;

  process->requester_window = NO_REQUESTERS;

  bool may_open = call == DOS_READ || is_writable (dos, path.letters);
  uint32_t mode = call == DOS_READ ? MODE_OLD_FILE : MODE_NEW_FILE;

  bl_text_add (&path, name);

  uint32_t file = may_open ? dos_call (dos, DOS_OPEN, (uintptr_t) path.letters, mode, 0) : 0;

  if (file != 0)
    {
      done = dos_call (dos, call, file, (uintptr_t) bytes, count);
      dos_call (dos, DOS_CLOSE, file, 0, 0);
    }
  if (file != 0 && call == DOS_WRITE)
    system_flush_disks ();
  process->requester_window = window;
  if (drawer != 0)
    dos_call (dos, DOS_CURRENT_DIR, earlier_dir, 0, 0);
  exec_call (EXEC_CLOSE_LIBRARY, (Arguments){ .a1 = dos });
  return done < 0 ? 0 : done;
}

static uint16_t
read_file (const char *name, void *bytes, uint16_t capacity)
{
  return transfer (DOS_READ, name, bytes, capacity);
}

static bool
write_file (const char *name, const void *bytes, uint16_t count)
{
  return transfer (DOS_WRITE, name, bytes, count) == count;
}

const BlStorage storage_beside_program = { read_file, write_file };
