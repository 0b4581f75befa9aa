# SPDX-License-Identifier: MIT-0
# Written by Blitloom. Each export replaces this file.
# The game on the soft player, which models the machine: as a program for the host, and as a web page.

HOST_CC ?= $(CC)
WEB_CC ?= clang
SANITIZE ?= address,undefined

.PHONY: $(addprefix goal.,host web run-host run-web) host-tools web-tools

goal.host: $(BUILD)/host/game
goal.web: $(addprefix $(BUILD)/web/,index.html player.js module.js game.js)

goal.run-host: goal.host
	@$(BUILD)/host/game $(ARGS)

goal.run-web: goal.web
	@test -n "$$BROWSER" || command -v xdg-open >/dev/null || \
	  $(call complain,Opening the page needs the program xdg-open or a browser in BROWSER. It is $(BUILD)/web/index.html)
	@$${BROWSER:-xdg-open} "$$(realpath $(BUILD)/web/index.html)"

host-tools:
	@sdl2-config --version >/dev/null 2>&1 || $(call complain,The host's program needs SDL 2: install the package libsdl2-dev)

web-tools:
	@command -v $(firstword $(WEB_CC)) >/dev/null || $(call complain,The web page needs the program clang: install the packages clang and lld)
	@command -v "$$($(WEB_CC) -print-prog-name=wasm-ld)" >/dev/null || $(call complain,The web page needs the program wasm-ld: install the package lld)

SOFT_DEFINES = -DBL_FEATURES=$(SOFT_FEATURES)
STRING_HEADER = -I$(KIT)/$(dir $(firstword $(LIBRARY_SOURCES)))

HOST_PARTS = $(call objects,host,$(GAME_SOURCES))
HOST_HOOKS = $(call objects,host,$(call in_kit,$(HOOK_SOURCES)))
HOST_SYSTEM = $(call objects,host,$(call in_kit,$(HOST_SOURCES)))
HOST_ENGINE = $(call objects,host,$(call in_kit,$(SOFT_SOURCES)))
SANITIZERS = $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)

# The sanitizers also watch the kit's functions, which use the game's pointers. Without optimisation a debugger
# sees every line and variable.
$(HOST_PARTS): PART_FLAGS = -ffreestanding $(SANITIZERS) $(STRING_HEADER)
$(HOST_HOOKS): PART_FLAGS = -ffreestanding $(SANITIZERS)
$(HOST_ENGINE): PART_FLAGS = -ffreestanding
$(HOST_SYSTEM): PART_FLAGS = -D_DEFAULT_SOURCE -Wa,-I$(KIT) $$(sdl2-config --cflags)

# This file's name holds the sanitizers that the objects were built with.
SANITIZER_STAMP = $(OBJECTS)/host/sanitize.$(SANITIZE)
$(SANITIZER_STAMP):
	@mkdir -p $(@D)
	@rm -f $(@D)/sanitize.*
	@touch $@

$(HOST_PARTS) $(HOST_HOOKS): $(SANITIZER_STAMP)
$(filter %.S.o,$(HOST_SYSTEM)): $(call in_kit,levels/game-file release/name)

$(OBJECTS)/host/%.o: % $(RULES) $(KIT)/soft.mk | host-tools
	@mkdir -p $(@D)
	@echo "host   $<"
	@$(HOST_CC) $(call flags,$(HOST_FLAGS)) -DKIT_HOST $(SOFT_DEFINES) $(COMPILE) -c -o $@

$(OBJECTS)/host/game.o: $(HOST_PARTS)
	$(call link_game,$(HOST_CC))

$(BUILD)/host/game: $(OBJECTS)/host/game.o $(HOST_HOOKS) $(HOST_ENGINE) $(HOST_SYSTEM)
	@echo "link   $@"
	@mkdir -p $(@D)
	@$(HOST_CC) $(SANITIZERS) $^ $$(sdl2-config --libs) -o $@

WEB_PARTS = $(call objects,web,$(GAME_SOURCES))
WEB_OBJECTS = $(call objects,web,$(call in_kit,$(filter %/string.c,$(LIBRARY_SOURCES)) $(HOOK_SOURCES) $(SOFT_SOURCES) $(WEB_SOURCES)))
OWN_NAMES = $(OBJECTS)/web/own-names.h

# No tool makes the names of a WebAssembly object private. The player's all start with bl_, so any of those
# that the game uses for its own is changed.
$(OWN_NAMES): $(KIT)/sources.mk
	@mkdir -p $(@D)
	@grep -ohE '\<bl_\w+' $(call in_kit,$(HOOK_SOURCES) $(SOFT_SOURCES) $(WEB_SOURCES)) | sort -u | \
	  sed 's/.*/#define & game_&/' >$@

# clang warns even of code that the features have left out.
$(WEB_OBJECTS): PART_FLAGS = -Wno-array-bounds
$(WEB_PARTS): $(OWN_NAMES)
$(WEB_PARTS): PART_FLAGS = -include $(OWN_NAMES) $(STRING_HEADER)

$(OBJECTS)/web/%.o: % $(RULES) $(KIT)/soft.mk | web-tools
	@mkdir -p $(@D)
	@echo "web    $<"
	@$(WEB_CC) $(call flags,$(WEB_FLAGS)) -DKIT_WEB $(SOFT_DEFINES) $(COMPILE) -c -o $@

# The module keeps its functions' names, for the browser's stack traces.
$(OBJECTS)/web/module: $(WEB_PARTS) $(WEB_OBJECTS)
	@echo "link   $@"
	@$(WEB_CC) $(filter --target=%,$(WEB_FLAGS)) $(WEB_LINK_FLAGS) $^ -o $@

# A page that is opened from a file can load only scripts.
define write_as_script
@echo "write  $@"
@mkdir -p $(@D)
@{ printf '// Written by Blitloom.\nwindow.%s = `' $(1) && base64 $< && echo '`;'; } >$@
endef

$(BUILD)/web/module.js: $(OBJECTS)/web/module
	$(call write_as_script,blitloomModule)

$(BUILD)/web/game.js: $(KIT)/levels/game-file
	$(call write_as_script,blitloomGame)

$(BUILD)/web/index.html $(BUILD)/web/player.js: $(BUILD)/web/%: $(KIT)/release/%
	@mkdir -p $(@D)
	@cp $< $@

-include $(patsubst %.o,%.d,$(HOST_PARTS) $(HOST_HOOKS) $(HOST_SYSTEM) $(HOST_ENGINE) $(WEB_PARTS) $(WEB_OBJECTS))
