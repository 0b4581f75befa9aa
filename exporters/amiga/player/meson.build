m68k_gcc = find_program('m68k-linux-gnu-gcc')

# The last three keep gcc from making word accesses at odd addresses, which a 68000 cannot do. Link-time
# optimisation turns the engine's small calls, each some 100 cycles, into one stretch of code.
# Without induction variables, loops get the 68000's cheap (An)+.
m68k_flags = [
  '-m68000',
  '-O2',
  '-flto',
  '-flto-partition=one',
  '-fno-ivopts',
  '-ffreestanding',
  '-fno-pic',
  '-fomit-frame-pointer',
  '-fno-strict-aliasing',
  '-fno-store-merging',
  '-fno-expensive-optimizations',
  '-fno-tree-vectorize',
] + [
  # These passes copy code, which would make the player a tenth larger.
  '-freorder-blocks-algorithm=simple',
  '-fno-inline-functions',
  '-fno-partial-inlining',
  '-fno-thread-jumps',
  '-fno-tree-ch',
  # With all code in one section, a call can be relative.
  '-fno-function-cse',
  '-fno-reorder-functions',
] + player_warnings

m68k_offsets = custom_target(
  input: engine_m68k_offsets,
  output: 'amiga-offsets.inc',
  depfile: 'offsets.d',
  command: [list_offsets, '@OUTPUT@', m68k_gcc, m68k_flags, list_offsets_arguments],
)

m68k_compile = generator(
  m68k_gcc,
  depends: m68k_offsets,
  arguments: m68k_flags + [
    '-Wa,--fatal-warnings',
    '@EXTRA_ARGS@',
    '-I' + meson.project_source_root(),
    '-I' + meson.current_build_dir(),
    '-MD', '-MF', '@DEPFILE@',
    '-c', '@INPUT@',
    '-o', '@OUTPUT@',
  ],
  depfile: '@PLAINNAME@.d',
  output: '@PLAINNAME@.o',
)

# No libgcc: it is 68020 code.
m68k_link_flags = ['-nostdlib', '-static', '-Wl,--build-id=none,-z,noexecstack,--no-warn-rwx-segments']
m68k_link = [m68k_gcc, m68k_flags, m68k_link_flags]
amiga_layout = files('layout.ld')

amiga_player_sources = files(
  'chipset.c',
  'failure.c',
  'frame.c',
  'input.c',
  'loading/disk.c',
  'loading/files.c',
  'loading/level.c',
  'loading/progress.c',
  'main.c',
  'play.c',
  'runtime.S',
  'serial.c',
  'sound/paula-interrupt.S',
  'sound/paula.c',
  'sound/sound.c',
  'start.S',
  'storage.c',
  'system.c',
)

amiga_program_sources = amiga_player_sources + engine_common_sources + engine_amiga_sources + engine_m68k_sources
amiga_program_sources += engine_loader_sources + engine_sequencer_sources
amiga_program_flags = ['-Wl,-q,-n,--gc-sections']
amiga_crash_sources = files('crash.c', 'trap-handler.S') # only for a kit
amiga_boot_source = files('loading/boot-block.S')
# The unpacker that it includes is written for any Motorola assembler.
amiga_boot_flags = ['-Wa,--register-prefix-optional']

amiga_players = []
foreach name, flags : stock_player_flags['AMIGA']
  amiga_players += custom_target(
    input: m68k_compile.process(amiga_program_sources, extra_args: flags),
    output: name,
    command: [m68k_link, '-T', amiga_layout, amiga_program_flags, '@INPUT@', '-o', '@OUTPUT@'],
  )
endforeach

amiga_boot_block = custom_target(
  input: m68k_compile.process(amiga_boot_source, extra_args: amiga_boot_flags),
  output: 'amiga-boot-block.bin',
  command: [m68k_link, '-T', amiga_layout, '-Wl,--oformat=binary', '@INPUT@', '-o', '@OUTPUT@'],
)
