/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/dos.h"

#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/hardware.h"

#include <stddef.h>

enum
{
  RESET_DISKS = 0x0d00,
  SET_VECTOR = 0x2500,
  GET_VERSION = 0x3000,
  CREATE = 0x3c00,
  OPEN_TO_READ = 0x3d00,
  OPEN_TO_WRITE = 0x3d01,
  CLOSE = 0x3e00,
  READ = 0x3f00,
  WRITE = 0x4000,
  SEEK_FROM_START = 0x4200,
  SEEK_FROM_END = 0x4202,
  EXIT = 0x4c00,
};

#define PREFIX_MEMORY_END 0x02
#define PREFIX_ENVIRONMENT 0x2c
#define PREFIX_COMMAND_TAIL 0x80
#define CRITICAL_ERROR_INTERRUPT 0x24
#define STANDARD_OUTPUT 1 /* DOS cannot redirect standard error */
#define SEGMENT_BYTES 0x10000
#define READ_BYTES 0x8000
#define FILE_NAME_BYTES 13

typedef struct
{
  uint16_t ax;
  uint16_t dx;
  bool has_failed;
} Result;

/* This is in runtime.S. */
void critical_error_handler (void);

static BlText folder;
static BlText arguments;
static BlFar variables;
static BlFar free_start;
static BlFar free_end;

static Result
call (uint16_t ax, uint16_t bx, uint16_t cx, uint16_t ds, uint16_t dx)
{
  bool has_failed;

  __asm__ volatile("pushw %%ds\n\tmovw %4, %%ds\n\tint $0x21\n\tpopw %%ds\n\tsetc %%cl"
                   : "+a"(ax), "+b"(bx), "=c"(has_failed), "+d"(dx)
                   : "S"(ds), "c"(cx)
                   : "memory", "cc");
  return (Result){ ax, dx, has_failed };
}

static Result
call_with_buffer (uint16_t function, uint16_t file, uint16_t bytes, BlFar buffer)
{
  return call (function, file, bytes, buffer / BL_DOS_PARAGRAPH, buffer % BL_DOS_PARAGRAPH);
}

/* From DOS 3 on, the program's path follows the environment's strings and a count. */
static void
find_folder (BlFar environment)
{
  uint16_t length = 0;

  if ((call (GET_VERSION, 0, 0, 0, 0).ax & 0xff) < 3)
    return;
  while (bl_far_read16 (environment) != 0)
    environment++;
  environment += 4;
  for (uint16_t i = 0; i < BL_TEXT_BYTES - FILE_NAME_BYTES; i++)
    {
      char letter = (char) bl_far_read16 (environment + i);

      if (letter == '\0')
        break;
      folder.letters[i] = letter;
      if (letter == '\\' || letter == ':')
        length = i + 1;
    }
  folder.length = length;
}

static void
add_capital (BlText *text, char letter)
{
  if (letter != ' ' && letter != '\t')
    bl_text_add (text, (const char[]){ letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter, '\0' });
}

static void
read_arguments (BlFar tail)
{
  for (uint8_t left = bl_far_read16 (tail); left > 0; left--)
    add_capital (&arguments, (char) bl_far_read16 (++tail));
}

BlText
dos_variable (const char *prefix)
{
  for (BlFar next = variables; (char) bl_far_read16 (next) != '\0'; next++)
    {
      BlText text = { 0 };
      bool is_found = false;

      for (char letter; (letter = (char) bl_far_read16 (next)) != '\0'; next++)
        {
          add_capital (&text, letter);
          if (!is_found && bl_text_equal (text.letters, prefix))
            {
              is_found = true;
              text = (BlText){ 0 };
            }
        }
      if (is_found)
        return text;
    }
  return (BlText){ 0 };
}

const char *
dos_arguments (void)
{
  return arguments.letters;
}

void
dos_start (uint16_t prefix_segment)
{
  BlFar prefix = prefix_segment * BL_DOS_PARAGRAPH;

  free_start = bl_far_from_near (NULL) + SEGMENT_BYTES;
  free_end = bl_far_read16 (prefix + PREFIX_MEMORY_END) * BL_DOS_PARAGRAPH;
  variables = bl_far_read16 (prefix + PREFIX_ENVIRONMENT) * BL_DOS_PARAGRAPH;
  find_folder (variables);
  read_arguments (prefix + PREFIX_COMMAND_TAIL);
  /* DOS itself puts this one back. */
  dos_hook (CRITICAL_ERROR_INTERRUPT, critical_error_handler);
}

static int
open_beside_program (uint16_t function, const char *name)
{
  BlText path = folder;

  bl_text_add (&path, name);

  Result result = call_with_buffer (function, 0, 0, bl_far_from_near (path.letters));

  return result.has_failed ? DOS_NO_FILE : result.ax;
}

int
dos_open (const char *name)
{
  return open_beside_program (OPEN_TO_READ, name);
}

int
dos_create (const char *name)
{
  return open_beside_program (CREATE, name);
}

int
dos_append (const char *name)
{
  int file = open_beside_program (OPEN_TO_WRITE, name);

  if (file != DOS_NO_FILE)
    call (SEEK_FROM_END, file, 0, 0, 0);
  return file;
}

uint32_t
dos_file_size (int file)
{
  Result end = call (SEEK_FROM_END, file, 0, 0, 0);

  dos_seek (file, 0);
  return end.has_failed ? 0 : (uint32_t) end.dx << 16 | end.ax;
}

void
dos_seek (int file, uint32_t offset)
{
  call (SEEK_FROM_START, file, offset >> 16, 0, offset);
}

bool
dos_read (int file, BlFar to, uint32_t bytes)
{
  while (bytes > 0)
    {
      uint16_t part = bytes < READ_BYTES ? bytes : READ_BYTES;
      Result result = call_with_buffer (READ, file, part, to);

      if (result.has_failed || result.ax != part)
        return false;
      to += part;
      bytes -= part;
    }
  return true;
}

bool
dos_write_bytes (int file, const void *bytes, uint16_t count)
{
  Result result = call_with_buffer (WRITE, file, count, bl_far_from_near (bytes));

  return !result.has_failed && result.ax == count;
}

void
dos_write (int file, const char *text)
{
  uint16_t length = 0;

  while (text[length] != '\0')
    length++;
  dos_write_bytes (file, text, length);
}

void
dos_close (int file)
{
  call (CLOSE, file, 0, 0, 0);
}

void
dos_flush_disks (void)
{
  call (RESET_DISKS, 0, 0, 0, 0);
}

uint32_t
dos_free_bytes (void)
{
  return free_end - free_start;
}

BlFar
dos_allocate (uint32_t bytes)
{
  BlFar block = free_start;

  free_start += bl_dos_whole_paragraphs (bytes);
  return block;
}

void
dos_free (BlFar block)
{
  free_start = block;
}

DosVector
dos_hook (uint8_t interrupt, void (*handler) (void))
{
  BlFar entry = interrupt * sizeof (DosVector);
  DosVector old = (DosVector) bl_far_read16 (entry + 2) << 16 | bl_far_read16 (entry);
  uint16_t code_segment;

  __asm__("movw %%cs, %0" : "=r"(code_segment));
  call (SET_VECTOR | interrupt, 0, 0, code_segment, (uintptr_t) handler);
  return old;
}

void
dos_unhook (uint8_t interrupt, DosVector vector)
{
  call (SET_VECTOR | interrupt, 0, 0, vector >> 16, vector);
}

void
dos_exit (const char *complaint)
{
  if (complaint != NULL)
    {
      dos_write (STANDARD_OUTPUT, complaint);
      dos_write (STANDARD_OUTPUT, "\r\n");
    }
  call (EXIT | (complaint != NULL), 0, 0, 0, 0);
  __builtin_unreachable ();
}
