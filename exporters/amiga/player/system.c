/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/system.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/hooks.h"
#include "core/engine/pack/features.h"
#include "core/engine/pack/pack-sound.h"
#include "core/engine/pack/pack.h"
#include "exporters/amiga/player/chipset.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/input.h"

#include <stddef.h>

enum
{
  EXEC_ALLOC_MEM = -198,
  EXEC_FREE_MEM = -210,
  EXEC_FIND_TASK = -294,
  EXEC_PUT_MSG = -366,
  EXEC_GET_MSG = -372,
  EXEC_REPLY_MSG = -378,
  EXEC_WAIT_PORT = -384,
  EXEC_COPY_MEM = -624,
  GRAPHICS_LOAD_VIEW = -222,
  GRAPHICS_WAIT_BLIT = -228,
  GRAPHICS_WAIT_TOF = -270,
  GRAPHICS_OWN_BLITTER = -456,
  GRAPHICS_DISOWN_BLITTER = -462,
  CIA_ADD_ICR_VECTOR = -6,
  CIA_REM_ICR_VECTOR = -12,
  CIA_SET_ICR = -24,
};

/* These are offsets in a library, in ExecBase, in a Process, in GfxBase, and on the way from DOSBase to its
 * list of devices and volumes. */
#define LIBRARY_VERSION 20
#define EXEC_THIS_TASK 276
#define EXEC_TIMER_CLOCK 568
#define TASK_TRAP_CODE 50
#define PROCESS_PORT 92
#define PROCESS_SHELL 172
#define GRAPHICS_ACTIVE_VIEW 34
#define GRAPHICS_FIRST_COPPER_LIST 38
#define GRAPHICS_DISPLAY_FLAGS 206
#define DOS_ROOT 34
#define ROOT_INFO 24
#define INFO_DEVICES 4
#define DEVICE_NEXT 0
#define DEVICE_TYPE 4
#define DEVICE_HANDLER 8

#define FIRST_VERSION_WITH_TIMER_CLOCK 36
#define DISPLAY_IS_PAL 4
#define TYPE_VOLUME 2
#define ACTION_FLUSH 27

/* The key that started the program gets so long to be let go. If the system missed that, the key would
 * repeat. */
#define FRAMES_FOR_RETURN_KEY 25

/* AROS starts to write within two seconds. */
#define FRAMES_FOR_IDLE_WRITING 130

/* They are the directory, the script, the workspace or two kept files, a level's four or what loading
 * takes instead, and two for each sound file. */
#define MAX_ALLOCATIONS (8 + (BL_HAS (SOUND) ? 2 * (1 + BL_MAX_LEVEL_TUNES) : 0))

#define CIA_KEYBOARD_BIT 3
#define CIA_RAISE 0x80

#define SPRITES 8
#define SPRITE_CONTROL(n) (0x142 + 8 * (n))

/* This is AGA's default, with a black border on ECS and AGA. A level's copper list turns it on in BPLCON0. */
#define BPLCON3_BLANK_BORDER 0x0c20

/* This is as dos.library has it. */
typedef struct
{
  Node node;
  void *reply_port;
  uint16_t length;
  struct
  {
    void *message;
    void *reply_port;
    int32_t action;
    int32_t succeeded;
    int32_t error_and_arguments[8];
  } packet;
} PacketMessage;

/* These three are in runtime.S. */
void loading_screen_write (uint16_t *list, int32_t steps);
void *exec_library (void);
_Noreturn void return_to_dos (int32_t code);

void *graphics_library;

static struct
{
  void *cia;
  void *view;
  const Interrupt *keyboard_handler;
  void *workbench_message;
  bool is_under_dos;
  Memory allocations[MAX_ALLOCATIONS];
  BlChipWorkspace *workspace;
  uint16_t dma;
  uint16_t interrupts;
} rom;

BL_COLD const Interrupt *
cia_add_handler (void *cia, int bit, const Interrupt *handler)
{
  return rom_call (cia, CIA_ADD_ICR_VECTOR, (Arguments){ .d0 = bit, .a1 = handler }).pointer;
}

BL_COLD void
cia_remove_handler (void *cia, int bit, const Interrupt *handler)
{
  rom_call (cia, CIA_REM_ICR_VECTOR, (Arguments){ .d0 = bit, .a1 = handler });
}

BL_COLD void
cia_set_interrupts (void *cia, uint8_t bits)
{
  rom_call (cia, CIA_SET_ICR, (Arguments){ .d0 = bits });
}

void
system_show_bar (int steps)
{
  loading_screen_write (rom.workspace->loading_list, steps);
}

static void
show_black (void)
{
  system_show_bar (BL_BAR_HIDDEN);
  start_copper_list_next_frame (rom.workspace->loading_list);
}

static void *
pointer_in (const void *structure, int offset)
{
  return *(void *const *) (const void *) ((const uint8_t *) structure + offset);
}

static uint16_t
word_in (const void *structure, int offset)
{
  return *(const uint16_t *) (const void *) ((const uint8_t *) structure + offset);
}

static DOS_ONLY_CODE void
wait_frames (int count)
{
  for (int i = 0; i < count; i++)
    graphics_call (GRAPHICS_WAIT_TOF, (Arguments){ 0 });
}

/* AmigaDOS stores an address divided by four. */
static void *
dos_pointer_in (const void *structure, int offset)
{
  return (void *) ((uintptr_t) pointer_in (structure, offset) * 4);
}

/* Returns the port of the file system of the mounted volume with that number, or NULL after the last. */
static DOS_ONLY_CODE void *
find_file_system (const void *dos, int number)
{
  const void *info = dos_pointer_in (pointer_in (dos, DOS_ROOT), ROOT_INFO);
  void *handler = NULL;

  exec_call (EXEC_FORBID, (Arguments){ 0 });
  for (const void *device = dos_pointer_in (info, INFO_DEVICES); device != NULL && handler == NULL;
       device = dos_pointer_in (device, DEVICE_NEXT))
    if ((uintptr_t) pointer_in (device, DEVICE_TYPE) == TYPE_VOLUME
        && pointer_in (device, DEVICE_HANDLER) != NULL && number-- == 0)
      handler = pointer_in (device, DEVICE_HANDLER);
  exec_call (EXEC_PERMIT, (Arguments){ 0 });
  return handler;
}

/* Returns whether every file system did as it was asked. */
static DOS_ONLY_CODE bool
ask_to_flush (const void *dos, void *reply_port)
{
  static __attribute__ ((aligned (4))) PacketMessage message;
  bool is_done = true;
  void *handler;

  for (int i = 0; (handler = find_file_system (dos, i)) != NULL; i++)
    {
      message =
          (PacketMessage){ .node.name = &message.packet, .packet = { &message, reply_port, ACTION_FLUSH } };
      exec_call (EXEC_PUT_MSG, (Arguments){ .a0 = handler, .a1 = &message });
      exec_call (EXEC_WAIT_PORT, (Arguments){ .a0 = reply_port });
      exec_call (EXEC_GET_MSG, (Arguments){ .a0 = reply_port });
      is_done &= message.packet.succeeded != 0;
    }
  return is_done;
}

/* A file system delays its writes, and cannot make them while the game plays, which may end in a reset. A
 * file system without a flush command, such as AROS's, writes once it is left idle, and answers again only
 * when it has finished. */
DOS_ONLY_CODE void
system_flush_disks (void)
{
  void *reply_port = system_port ();
  void *dos = exec_call (EXEC_OPEN_LIBRARY, (Arguments){ .a1 = "dos.library" }).pointer;

  if (!ask_to_flush (dos, reply_port))
    {
      wait_frames (FRAMES_FOR_IDLE_WRITING);
      ask_to_flush (dos, reply_port);
    }
  exec_call (EXEC_CLOSE_LIBRARY, (Arguments){ .a1 = dos });
}

/* The keyboard sends only presses and releases, so the player must also hear those that come while it loads.
 */
static Interrupt own_keyboard_handler = { { .type = NODE_INTERRUPT, .name = "Blitloom" },
                                          .code = bl_input_take_key };

static BL_COLD void
replace_keyboard_handler (const Interrupt *old, const Interrupt *new)
{
  cia_remove_handler (rom.cia, CIA_KEYBOARD_BIT, old);
  if (new != NULL)
    cia_add_handler (rom.cia, CIA_KEYBOARD_BIT, new);
}

void *
system_port (void)
{
  return (uint8_t *) exec_call (EXEC_FIND_TASK, (Arguments){ 0 }).pointer + PROCESS_PORT;
}

/* Workbench sends a program a message, and unloads it when that comes back. */
static DOS_ONLY_CODE void
greet_dos (void)
{
  void *port = system_port ();

  if (pointer_in (port, PROCESS_SHELL - PROCESS_PORT) == NULL)
    {
      exec_call (EXEC_WAIT_PORT, (Arguments){ .a0 = port });
      rom.workbench_message = exec_call (EXEC_GET_MSG, (Arguments){ .a0 = port }).pointer;
    }
  system_flush_disks ();
  wait_frames (FRAMES_FOR_RETURN_KEY);
}

static BL_COLD void
open_rom (void)
{
  graphics_library = exec_call (EXEC_OPEN_LIBRARY, (Arguments){ .a1 = "graphics.library" }).pointer;
  rom.cia = exec_call (EXEC_OPEN_RESOURCE, (Arguments){ .a1 = "ciaa.resource" }).pointer;
}

static BL_COLD void
take_keyboard (void)
{
  exec_call (EXEC_FORBID, (Arguments){ 0 });
  rom.keyboard_handler = cia_add_handler (rom.cia, CIA_KEYBOARD_BIT, &own_keyboard_handler);
  if (rom.keyboard_handler != NULL)
    replace_keyboard_handler (rom.keyboard_handler, &own_keyboard_handler);
}

void
system_start_from_boot_block (BlChipWorkspace *workspace)
{
  rom.workspace = workspace;
  open_rom ();
  take_keyboard ();
}

DOS_ONLY_CODE bool
system_start_from_dos (void)
{
  rom.is_under_dos = true;
  open_rom ();
  greet_dos ();
  take_keyboard ();
  rom.view = pointer_in (graphics_library, GRAPHICS_ACTIVE_VIEW);
  rom.workspace = (void *) system_allocate (sizeof (BlChipWorkspace), MEMORY_CHIP | MEMORY_CLEARED).start;
  if (rom.workspace == NULL)
    return false;

  /* This puts later chip sets into the original's modes. An interlaced view takes two frames to end. */
  graphics_call (GRAPHICS_LOAD_VIEW, (Arguments){ 0 });
  wait_frames (2);
  show_black ();
  return true;
}

static void (*spare_trap_handler) (void);

static BL_COLD void
swap_trap_handlers (void)
{
  void (**in_use) (void) =
      (void *) ((uint8_t *) pointer_in (exec_library (), EXEC_THIS_TASK) + TASK_TRAP_CODE);
  void (*old) (void) = *in_use;

  *in_use = spare_trap_handler;
  spare_trap_handler = old;
}

void
system_catch_traps (void (*handler) (void))
{
  spare_trap_handler = handler;
  swap_trap_handlers ();
}

const void *
system_workbench_message (void)
{
  return rom.workbench_message;
}

bool
system_can_quit (void)
{
  return rom.is_under_dos;
}

/* A later machine can show either standard, whatever its crystal. */
bool
system_is_ntsc (void)
{
  if (word_in (exec_library (), LIBRARY_VERSION) >= FIRST_VERSION_WITH_TIMER_CLOCK)
    return (uintptr_t) pointer_in (exec_library (), EXEC_TIMER_CLOCK) > BL_TICK_CLOCK;
  return !(word_in (graphics_library, GRAPHICS_DISPLAY_FLAGS) & DISPLAY_IS_PAL);
}

DOS_ONLY_CODE void
system_quit (int32_t code)
{
  if (BL_HAS_HOOKS)
    swap_trap_handlers ();
  replace_keyboard_handler (&own_keyboard_handler, rom.keyboard_handler);
  chipset_restore_standard ();
  graphics_call (GRAPHICS_LOAD_VIEW, (Arguments){ .a1 = rom.view });
  start_copper_list_next_frame (pointer_in (graphics_library, GRAPHICS_FIRST_COPPER_LIST));
  wait_frames (2);
  for (Memory *slot = rom.allocations; slot != rom.allocations + MAX_ALLOCATIONS; slot++)
    system_free (slot);
  exec_call (EXEC_CLOSE_LIBRARY, (Arguments){ .a1 = graphics_library });

  /* Workbench must not run, and unload the program, before it has returned. */
  if (rom.workbench_message != NULL)
    exec_call (EXEC_REPLY_MSG, (Arguments){ .a1 = rom.workbench_message });
  else
    exec_call (EXEC_PERMIT, (Arguments){ 0 });
  return_to_dos (code);
}

BlChipWorkspace *
system_workspace (void)
{
  return rom.workspace;
}

BL_COLD Memory
system_allocate (uint32_t bytes, MemoryKind kind)
{
  Memory memory = { NULL, bytes };

  if (bytes != 0)
    memory.start = exec_call (EXEC_ALLOC_MEM, (Arguments){ .d0 = bytes, .d1 = kind }).pointer;
  if (memory.start == NULL)
    return memory;
  for (Memory *slot = rom.allocations;; slot++)
    if (slot->start == NULL)
      return *slot = memory;
}

BL_COLD void
system_free (Memory *memory)
{
  uint8_t *freed = memory->start;

  if (freed == NULL)
    return;
  exec_call (EXEC_FREE_MEM, (Arguments){ .a1 = freed, .d0 = memory->bytes });
  memory->start = NULL;
  for (Memory *slot = rom.allocations; slot != rom.allocations + MAX_ALLOCATIONS; slot++)
    if (slot->start == freed)
      slot->start = NULL;
}

BL_COLD void
system_copy (void *target, const void *source, uint32_t bytes)
{
  exec_call (EXEC_COPY_MEM, (Arguments){ .a0 = source, .a1 = target, .d0 = bytes });
}

BL_COLD void
system_take (void)
{
  graphics_call (GRAPHICS_OWN_BLITTER, (Arguments){ 0 });
  graphics_call (GRAPHICS_WAIT_BLIT, (Arguments){ 0 });
  /* The sound's DMA may change meanwhile, and is left alone. */
  rom.dma = custom_read (BL_DMACONR) & ~DMA_AUDIO;
  rom.interrupts = custom_read (BL_INTENAR);
  custom_write (BL_INTENA, ALL_BITS);
  custom_write (BL_DMACON, DMA_SPRITES);
  custom_write (BL_DMACON,
                SET_BITS | DMA_MASTER | DMA_BITPLANES | DMA_COPPER | DMA_BLITTER | DMA_BLITTER_PRIORITY);
  custom_write (BL_BPLCON3, BPLCON3_BLANK_BORDER);

  /* A sprite that loses its DMA half-way down would stay, as a stripe. */
  for (int sprite = 0; sprite < SPRITES; sprite++)
    custom_write (SPRITE_CONTROL (sprite), 0);
}

BL_COLD void
system_lend (void)
{
  /* A list with a sprite backdrop writes COP1LC itself, so it must not run on. */
  if (BL_HAS (SPRITE_BACKDROP))
    custom_write (BL_DMACON, DMA_COPPER);
  show_black ();
  if (BL_HAS (SPRITE_BACKDROP))
    {
      /* The list may have been stopped with another of AGA's banks selected. */
      custom_write (BL_BPLCON3, BPLCON3_BLANK_BORDER);
      custom_write (BL_COPJMP1, 0);
      custom_write (BL_DMACON, SET_BITS | DMA_COPPER);
    }
  custom_write (BL_DMACON, ~rom.dma & ALL_BITS & ~DMA_AUDIO);
  custom_write (BL_DMACON, SET_BITS | rom.dma);
  custom_write (BL_INTENA, SET_BITS | rom.interrupts);
  cia_set_interrupts (rom.cia, CIA_RAISE | input_take_missed_interrupts ());
  graphics_call (GRAPHICS_DISOWN_BLITTER, (Arguments){ 0 });
  graphics_call (GRAPHICS_WAIT_TOF, (Arguments){ 0 });
}
