/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/sound/paula.h"

#include "core/engine/base/inlining.h"
#include "exporters/amiga/player/system.h"

#define EXEC_OPEN_DEVICE (-444)
#define EXEC_CLOSE_DEVICE (-450)

#define ALL_CHANNELS 0x0f

#define CIA_TIMER_A_BIT 0
#define CIA_TIMER_B_BIT 1
#define CIA_BOTH_TIMERS (1 << CIA_TIMER_A_BIT | 1 << CIA_TIMER_B_BIT)
#define CIA_FILTER_OFF 0x02 /* in port A of CIA A. It also dims the power light */

#define TIMER_START 0x01
#define TIMER_ONE_SHOT 0x08
#define TIMER_LOAD 0x10

#define LEVEL_6_VECTOR 30
#define ADKCON_MODULATION 0x00ff

/* A channel stops only at the end of a word. One that is fetched just then may follow, up to a line later. */
#define RESTART_MARGIN 100
#define SHORTEST_RESTART 480
#define LONGEST_RESTART 4000

/* This is as audio.device has it. */
typedef struct
{
  Node node;
  void *reply_port;
  uint8_t request_and_key[16];
  const uint8_t *channel_choices;
  uint32_t choice_count;
  uint8_t rest[26];
} AudioRequest;

/* paula-interrupt.S has these. It plays the ticks up to `paula_last_tick` itself, and none if that is NULL.
 */
extern volatile BlFar paula_last_tick;
extern void (*paula_full_tick) (void);
extern void (*paula_rom_interrupt) (void);
void paula_interrupt (void);
void (**find_vectors (void)) (void);

static struct
{
  void *cia; /* NULL unless all is open */
  void (**vector) (void);
  uint16_t restart_cycles;
  bool had_filter;
  AudioRequest request;
} paula;

static void
set_timer (int low_register, uint16_t cycles)
{
  CIA_B[low_register] = cycles;
  CIA_B[low_register + CIA_TIMER_A_HIGH - CIA_TIMER_A_LOW] = cycles >> 8;
}

static BL_FLATTEN void
tick (void)
{
  BlSequencer *sequencer = &paula_sequencer;

  /* Hiding the address from gcc keeps it in a register. */
  __asm__("" : "+a"(sequencer));

  uint16_t duration = sequencer->duration;
  uint16_t restarts = bl_sequencer_tick (sequencer);

  if (restarts != 0)
    {
      custom_write (BL_DMACON, restarts);
      CIA_B[CIA_CONTROL_B] = TIMER_LOAD | TIMER_ONE_SHOT | TIMER_START;
    }
  if (sequencer->duration != duration)
    set_timer (CIA_TIMER_A_LOW, sequencer->duration);
  paula_last_tick = bl_sequencer_plays_only_music (sequencer) ? sequencer->end - sizeof (uint16_t) : NULL;
}

static void
restart_channels (void)
{
  custom_write (BL_DMACON, SET_BITS | DMA_AUDIO);
}

/* The ROM calls these while it has the machine. */
static Interrupt tick_handler = { { .type = NODE_INTERRUPT, .name = "Blitloom" }, .code = tick };
static Interrupt restart_handler = { { .type = NODE_INTERRUPT, .name = "Blitloom" },
                                     .code = restart_channels };

/* Opening the device allocates the channels, or fails. At the highest priority nothing can steal them. A boot
 * disk has the machine to itself, and later ROMs start the device only along with AmigaDOS. */
static DOS_ONLY_CODE bool
take_channels (void)
{
  static const uint8_t choice = ALL_CHANNELS;

  /* The device waits at the port while another program gives up channels that it has locked. */
  paula.request =
      (AudioRequest){ { .priority = INT8_MAX }, system_port (), { 0, sizeof (AudioRequest) }, &choice, 1 };
  return (uint8_t) exec_call (EXEC_OPEN_DEVICE, (Arguments){ .a0 = "audio.device", .a1 = &paula.request })
             .number
         == 0;
}

static void
return_channels (void)
{
  if (system_can_quit ())
    exec_call (EXEC_CLOSE_DEVICE, (Arguments){ .a1 = &paula.request });
}

static bool
take_timers (void *cia)
{
  if (cia_add_handler (cia, CIA_TIMER_A_BIT, &tick_handler) != NULL)
    return false;
  if (cia_add_handler (cia, CIA_TIMER_B_BIT, &restart_handler) == NULL)
    return true;
  cia_remove_handler (cia, CIA_TIMER_A_BIT, &tick_handler);
  return false;
}

static void
silence (void)
{
  CIA_B[CIA_CONTROL_A] = 0;
  CIA_B[CIA_CONTROL_B] = 0;
  cia_set_interrupts (paula.cia, CIA_BOTH_TIMERS);
  bl_sequencer_start (&paula_sequencer, custom (BL_AUD0LC), false);
  custom_write (BL_DMACON, DMA_AUDIO);
}

static void
start (void)
{
  silence ();
  custom_write (BL_ADKCON, ADKCON_MODULATION);
  /* The requests stay set from a channel's first note on. Without one, it would take a word longer to stop.
   */
  custom_write (BL_INTENA, INTERRUPT_AUDIO);
  paula.had_filter = !(CIA_A[CIA_PORT_A] & CIA_FILTER_OFF);
  CIA_A[CIA_PORT_A] |= CIA_FILTER_OFF;
  paula.vector = find_vectors () + LEVEL_6_VECTOR;
  paula_full_tick = tick;
  set_timer (CIA_TIMER_B_LOW, paula.restart_cycles = SHORTEST_RESTART);
  set_timer (CIA_TIMER_A_LOW, paula_sequencer.duration);
  CIA_B[CIA_CONTROL_A] = TIMER_LOAD | TIMER_START;
}

BL_COLD bool
paula_open (void)
{
  void *cia = exec_call (EXEC_OPEN_RESOURCE, (Arguments){ .a1 = "ciab.resource" }).pointer;

  if (cia == NULL || (system_can_quit () && !take_channels ()))
    return false;
  paula_hold ();
  if (take_timers (cia))
    {
      paula.cia = cia;
      start ();
    }
  paula_release ();
  if (paula.cia == NULL)
    return_channels ();
  return paula.cia != NULL;
}

BL_COLD void
paula_close (void)
{
  if (paula.cia == NULL)
    return;
  paula_hold ();
  silence ();
  cia_remove_handler (paula.cia, CIA_TIMER_A_BIT, &tick_handler);
  cia_remove_handler (paula.cia, CIA_TIMER_B_BIT, &restart_handler);
  paula_release ();
  custom_write (BL_INTREQ, INTERRUPT_AUDIO);
  if (paula.had_filter)
    CIA_A[CIA_PORT_A] &= ~CIA_FILTER_OFF;
  return_channels ();
  paula.cia = NULL;
}

BL_COLD void
paula_take_interrupt (void)
{
  if (paula.cia == NULL)
    return;
  paula_rom_interrupt = *paula.vector;
  *paula.vector = paula_interrupt;
  __asm__ volatile("" ::: "memory");
  custom_write (BL_INTENA, SET_BITS | INTERRUPT_MASTER | INTERRUPT_CIA_B);
}

BL_COLD void
paula_revive (void)
{
  static uintptr_t earlier;
  uintptr_t progress = (uintptr_t) paula_sequencer.tick + paula_sequencer.cues_taken;
  bool has_work = paula_sequencer.tick != NULL || paula_sequencer.cues_taken != paula_sequencer.cues_given;

  if (has_work && progress == earlier)
    (void) CIA_B[CIA_INTERRUPTS];
  earlier = has_work ? progress : UINTPTR_MAX;
}

BL_COLD void
paula_lend_interrupt (void)
{
  if (paula.cia == NULL)
    return;
  disable_interrupts (ALL_BITS);
  *paula.vector = paula_rom_interrupt;
}

BL_COLD void
paula_allow_period (uint16_t period)
{
  uint16_t cycles = 2 * (uint32_t) period / (BL_PERIOD_CLOCK / BL_TICK_CLOCK) + RESTART_MARGIN;

  if (cycles <= paula.restart_cycles)
    return;
  paula.restart_cycles = cycles < LONGEST_RESTART ? cycles : LONGEST_RESTART;
  paula_hold ();
  set_timer (CIA_TIMER_B_LOW, paula.restart_cycles);
  paula_release ();
}

void
paula_take_cues (BlCues *cues)
{
  bl_sequencer_take_cues (&paula_sequencer, cues);
  paula_last_tick = NULL;
}

void
paula_hold (void)
{
  disable_interrupts (INTERRUPT_CIA_B);
}

void
paula_release (void)
{
  paula_last_tick = NULL;
  enable_interrupts (INTERRUPT_CIA_B);
}
