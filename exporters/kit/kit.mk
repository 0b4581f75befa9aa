# SPDX-License-Identifier: MIT-0
# Written by Blitloom. Each export replaces this file.

KIT = blitloom
BUILD ?= build
AMIGA_CC ?= m68k-linux-gnu-gcc
DOS_CC ?= $(if $(filter x86_64 i%86,$(shell uname -m)),gcc,i686-linux-gnu-gcc)
FS_UAE ?= fs-uae
DOSBOX ?= dosbox

include $(KIT)/sources.mk $(KIT)/features.mk $(KIT)/levels.mk

# On DOS the engine's segment has no room for these, so they are in the system's.
OUTER_HOOK_SOURCES += tables.c
HOOK_SOURCES += $(OUTER_HOOK_SOURCES)

.PHONY: all amiga dos clean
.DELETE_ON_ERROR:

all: $(MACHINES)
amiga: $(BUILD)/game.adf
dos: $(BUILD)/dos/PLAY.EXE

# The other goals come by a pattern, so that a Makefile which has its own rule for one keeps it.
.PHONY: $(addprefix goal.,hunk run run-amiga run-dos where)
%: goal.% ;

wanted_machines = $(if $(filter amiga hunk run-amiga,$(1)),amiga) $(if $(filter dos run-dos,$(1)),dos)
ifneq ($(filter-out $(MACHINES),$(call wanted_machines,$(MAKECMDGOALS))),)
$(error This kit has levels only for $(MACHINES). Export it again with --machines both)
endif

clean:
	rm -rf $(BUILD)/objects $(BUILD)/dos $(BUILD)/game.adf $(BUILD)/hunk $(BUILD)/host $(BUILD)/web

OBJECTS = $(BUILD)/objects
in_kit = $(addprefix $(KIT)/,$(1))
complain = { echo "$(1)" >&2; exit 1; }
objects = $(patsubst %,$(OBJECTS)/$(1)/%.o,$(2))

AMIGA_PARTS = $(call objects,amiga,$(GAME_SOURCES) $(call in_kit,$(LIBRARY_SOURCES) $(AMIGA_LIBRARY_SOURCES)))
DOS_PARTS = $(call objects,dos,$(GAME_SOURCES) $(call in_kit,$(LIBRARY_SOURCES)))
# The game comes last, since the lines of its dropped functions are left at address 0.
AMIGA_OBJECTS = $(call objects,amiga,$(call in_kit,$(HOOK_SOURCES) $(AMIGA_SOURCES) $(AMIGA_CRASH_SOURCES))) \
  $(OBJECTS)/amiga/game.o
# The end of an object's name says which segment of code it belongs in.
in_segment = $(call objects,dos,$(addsuffix .$(1),$(call in_kit,$(2))))
DOS_OBJECTS = $(OBJECTS)/dos/all.game.o $(call in_segment,system,$(DOS_SYSTEM_SOURCES) $(OUTER_HOOK_SOURCES)) \
  $(call in_segment,engine,$(filter-out $(OUTER_HOOK_SOURCES),$(HOOK_SOURCES)) $(DOS_ENGINE_SOURCES))
BOOT_OBJECT = $(OBJECTS)/amiga/$(KIT)/$(BOOT_SOURCE).o

# A game's warnings do not stop its build, but a function that was never declared does.
flags = $(filter-out -Werror,$(1)) -Werror=implicit-function-declaration
AMIGA_COMPILE = $(AMIGA_CC) $(call flags,$(AMIGA_FLAGS)) -DKIT_AMIGA -DBL_FEATURES=$(AMIGA_FEATURES)
DOS_COMPILE = $(DOS_CC) $(call flags,$(DOS_FLAGS)) -DKIT_DOS -DBL_FEATURES=$(DOS_FEATURES)
AMIGA_LINK = $(AMIGA_CC) $(call flags,$(AMIGA_FLAGS)) -g1 $(AMIGA_LINK_FLAGS) -T $(KIT)/$(AMIGA_LAYOUT)
COMPILE = -DBL_KIT -I$(KIT) $(GAME_CFLAGS) $(PART_FLAGS) -MMD -MP -MT $@ -MF $(@:.o=.d) $<
RULES = Makefile $(KIT)/kit.mk $(KIT)/sources.mk $(KIT)/features.mk

# The game's parts become machine code at once, with a section for each function, so that unused ones can be
# dropped. Neither machine notices when its small stack overflows, so gcc names a function that could do that
# alone. The macro tells gcc's limits.h that there is no C library behind it.
$(AMIGA_PARTS) $(DOS_PARTS): PART_FLAGS = -fno-lto -ffunction-sections -fdata-sections -Wframe-larger-than=2048 \
  -I$(KIT)/$(dir $(firstword $(LIBRARY_SOURCES))) -D_LIBC_LIMITS_H_

$(OBJECTS)/amiga/%.o: % $(RULES)
	@mkdir -p $(@D)
	@echo "amiga  $<"
	@$(AMIGA_COMPILE) -g1 $(COMPILE) -c -o $@

define compile_for_dos
@mkdir -p $(@D)
@echo "dos    $<"
@$(DOS_COMPILE) $(COMPILE) -c -o $@
endef

$(OBJECTS)/dos/%.o: % $(RULES)
	$(compile_for_dos)

$(OBJECTS)/dos/%.engine.o: PART_FLAGS = $(DOS_ENGINE_FLAGS)
$(OBJECTS)/dos/%.engine.o: % $(RULES)
	$(compile_for_dos)

$(call in_segment,system,$(OUTER_HOOK_SOURCES)): PART_FLAGS = $(DOS_ENGINE_FLAGS)
$(OBJECTS)/dos/%.system.o: % $(RULES)
	$(compile_for_dos)

# split-words.c says why a game's C goes through it. A peephole would join instructions and lose their comments.
$(filter %.c.o,$(AMIGA_PARTS)): $(OBJECTS)/amiga/%.o: % $(OBJECTS)/split-words $(RULES)
	@mkdir -p $(@D)
	@echo "amiga  $<"
	@$(AMIGA_COMPILE) -g1 $(COMPILE) -dP -fno-peephole -S -o $(@:.o=.gcc.s)
	@$(OBJECTS)/split-words <$(@:.o=.gcc.s) >$(@:.o=.s)
	@$(AMIGA_COMPILE) $(GAME_CFLAGS) -c $(@:.o=.s) -o $@

# The game is linked by itself first. All its names but the hooks then become private, so that none can clash
# with the player's.
HOOKS = game_start game_frame game_touch
define link_game
@$(1) -fno-lto -nostdlib -r -Wl,-d,--gc-sections,-z,noexecstack $(HOOKS:%=-u %) $^ -o $@
@$$($(1) -print-prog-name=objcopy) $(HOOKS:%=--keep-global-symbol=%) $@
endef

# zero-divisor.S stands in for these.
DIVISIONS = divsi3 udivsi3 modsi3 umodsi3 divdi3 udivdi3 moddi3 umoddi3 divmoddi4 udivmoddi4
CHECK_DIVISORS = $(DIVISIONS:%=-Wl,--wrap=__%)

$(OBJECTS)/amiga/game.o: $(AMIGA_PARTS)
	$(call link_game,$(AMIGA_COMPILE) $(CHECK_DIVISORS))

$(OBJECTS)/dos/all.game.o: $(DOS_PARTS)
	$(call link_game,$(DOS_COMPILE))

$(OBJECTS)/game.elf: $(AMIGA_OBJECTS) $(KIT)/$(AMIGA_LAYOUT)
	@echo "link   $@"
	@$(AMIGA_LINK) $(AMIGA_PROGRAM_FLAGS) $(AMIGA_OBJECTS) -o $@

$(BOOT_OBJECT): PART_FLAGS = $(BOOT_FLAGS)
$(OBJECTS)/boot-block: $(BOOT_OBJECT) $(KIT)/$(AMIGA_LAYOUT)
	@$(AMIGA_LINK) -Wl,--oformat=binary $< -o $@

$(OBJECTS)/make-disk: $(call in_kit,$(DISK_TOOL_SOURCES))
$(OBJECTS)/make-program: $(call in_kit,$(PROGRAM_TOOL_SOURCES))
$(OBJECTS)/split-words: $(call in_kit,$(SPLIT_TOOL_SOURCES))
$(OBJECTS)/make-disk $(OBJECTS)/make-program $(OBJECTS)/split-words: $(KIT)/sources.mk
	@mkdir -p $(@D)
	@$(CC) -std=c11 -I$(KIT) $(filter %.c,$^) -o $@

$(BUILD)/game.adf: $(OBJECTS)/make-disk $(OBJECTS)/boot-block $(OBJECTS)/game.elf \
  $(call in_kit,levels.mk release/label $(AMIGA_FILES))
	@echo "write  $@"
	@$< $@ $(KIT)/release/label $(OBJECTS)/boot-block $(OBJECTS)/game.elf $(AMIGA_ROOM) $(AMIGA_KEPT_BYTES) \
	  $(call in_kit,$(AMIGA_FILES))

ifeq ($(HUNK_FEATURES),$(AMIGA_FEATURES))
# The program is named after the game, which make is not told, so it is written each time.
goal.hunk: $(OBJECTS)/make-program $(OBJECTS)/game.elf
	@mkdir -p $(BUILD)/hunk
	@$< $(BUILD)/hunk $(call in_kit,release/program-name release/icon) $(OBJECTS)/game.elf $(HUNK_ROOM) \
	  $(call in_kit,$(AMIGA_FILES))
else
# A disk cannot save and has no memory to spare, so the program of a game that saves is compiled apart.
goal.hunk:
	@$(MAKE) --no-print-directory -f $(firstword $(MAKEFILE_LIST)) OBJECTS=$(OBJECTS)/hunk AMIGA_FEATURES=$(HUNK_FEATURES) $@
endif

$(OBJECTS)/PLAY.EXE: $(DOS_OBJECTS) $(call in_kit,$(DOS_LAYOUT) $(DOS_LINKER) $(DOS_FAR_CALL) levels.mk)
	@echo "link   $@"
	@sh $(KIT)/$(DOS_LINKER) $@ $(KIT)/$(DOS_LAYOUT) $(DOS_CC) $(call flags,$(DOS_FLAGS)) $(DOS_LINK_FLAGS) \
	  -Wl,--defsym=LEVEL_BYTES=$(DOS_LEVEL_BYTES) $(DOS_OBJECTS)

# A copy that is missing counts as newly made, so the folder is written again.
DOS_COPIES = $(addprefix $(BUILD)/dos/,$(notdir $(DOS_FILES)))
LOST_COPIES = $(filter-out $(wildcard $(DOS_COPIES)),$(DOS_COPIES))
$(LOST_COPIES):

# The player would find a script or a level that an earlier export had. An edited dosbox.conf stays.
$(BUILD)/dos/PLAY.EXE: $(OBJECTS)/PLAY.EXE $(call in_kit,levels.mk $(DOS_FILES)) $(LOST_COPIES)
	@echo "write  $(@D)"
	@mkdir -p $(@D)
	@rm -f $(@D)/SCRIPT.DAT $(@D)/LEVEL*.DAT $(@D)/TUNE*.DAT $(@D)/EFFECTS.DAT $(@D)/SHARED.DAT
	@cp $(call in_kit,$(filter-out %.conf,$(DOS_FILES))) $< $(@D)
	@test -e $(@D)/dosbox.conf || cp $(call in_kit,$(filter %.conf,$(DOS_FILES))) $(@D)

goal.run: goal.run-$(firstword $(MACHINES))

goal.run-amiga: $(BUILD)/game.adf
	@sh $(KIT)/$(EMULATOR_SCRIPT) amiga $< $(KIT)/release/run.fs-uae $(OBJECTS)/fs-uae $(FS_UAE) $(FS_UAE_FLAGS)

goal.run-dos: $(BUILD)/dos/PLAY.EXE
	@sh $(KIT)/$(EMULATOR_SCRIPT) dos $(<D) $(KIT)/release/run.conf $(OBJECTS)/dosbox $(DOSBOX) $(DOSBOX_FLAGS)

DISK_ELF = $(wildcard $(OBJECTS)/game.elf)
HUNK_ELF = $(if $(filter-out $(AMIGA_FEATURES),$(HUNK_FEATURES)),$(wildcard $(OBJECTS)/hunk/game.elf))
find_address = $$($(AMIGA_CC) -dumpmachine)-addr2line -fips -e $(1) "$$ADDRESS"

# This builds nothing, since the address is one in the program that crashed.
goal.where:
	@echo "$$ADDRESS" | grep -qxiE '(0x)?[0-9a-f]+' || \
	  $(call complain,Give the address from the Amiga's screen like this: make where ADDRESS=0a1b2)
	@test -n "$(DISK_ELF)$(HUNK_ELF)" || $(call complain,Build the Amiga program that crashed first: make amiga)
	@$(if $(DISK_ELF),$(if $(HUNK_ELF),printf 'On the disk: ' && )$(call find_address,$(DISK_ELF)))
	@$(if $(HUNK_ELF),printf 'In the hunk program: ' && $(call find_address,$(HUNK_ELF)))

include $(KIT)/soft.mk

-include $(patsubst %.o,%.d,$(AMIGA_PARTS) $(DOS_PARTS) $(AMIGA_OBJECTS) $(DOS_OBJECTS) $(BOOT_OBJECT))
